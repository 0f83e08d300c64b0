import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { CONTESTANTS, playMatch, setupOf } from "../../../rules/reload-ctf/trial/match.ts";
import { launch, scratchFolder } from "../../../scripts/launch.ts";
import { Client } from "../../client.ts";
import { Progress } from "../../progress.ts";
import type { Contender, Player, SeatedMatch } from "./contender.ts";

/** The little that is used of socket.io-client, typed here since the normal install does not have it. */
interface Channel {
  io: { engine: { transport: { ws: { _socket: Socket } } } };
  on<Values extends unknown[]>(event: string, listener: (...values: Values) => void): void;
  emit(event: string, ...values: unknown[]): void;
  close(): void;
}

interface Versioned {
  _stateID: number;
}

export interface Variant {
  store: "memory" | "flat-file";
  game: "whole" | "deltas";
}

const PLAYER_IDS = ["0", "1", "2", "3"];

/** A real RELOAD state, without the map, which we store apart. */
export const STATE = playMatch(setupOf({}), { red: CONTESTANTS.normal, blue: CONTESTANTS.normal }, 1);

/** Speaks boardgame.io's socket protocol directly, which spares it the time its own client spends in Redux. */
export async function boardgame(port: number, { store, game }: Variant): Promise<Contender> {
  const { io }: { io(url: string, options: object): Channel } = createRequire(import.meta.url)("socket.io-client");
  const flags = [String(port), ...(store === "flat-file" ? [scratchFolder()] : [])];
  const { url, kill } = await launch(process.execPath, [
    "--import",
    "tsx",
    "bench/reload-ctf/speed/boardgame-server.ts",
    ...flags,
  ]);
  const client = new Client(url);
  const post = <Answer>(path: string, body: object): Promise<Answer> =>
    client.call(`/games/${game}/${path}`, { body, headers: { "Content-Type": "application/json" } });

  async function join(matchID: string, playerID: string): Promise<Player & { move(): void }> {
    const joined = await post<{ playerCredentials: string }>(`${matchID}/join`, { playerID, playerName: "Mariana" });
    const credentials = joined.playerCredentials;
    const channel = io(`${url}/${game}`, { transports: ["websocket"], forceNew: true, perMessageDeflate: false });
    const progress = new Progress();
    channel.on("connect_error", (error: Error) => progress.fail(error));
    channel.on("sync", (_id: string, { state }: { state: Versioned }) => progress.arrive(state._stateID));
    channel.on("update", (_id: string, state: Versioned) => progress.arrive(state._stateID));
    channel.on("patch", (_id: string, _before: number, after: number) => progress.arrive(after));
    channel.emit("sync", matchID, playerID, credentials, PLAYER_IDS.length);
    await progress.reach(0);
    const wire = channel.io.engine.transport.ws._socket;
    const action = { type: "MAKE_MOVE", payload: { type: "count", args: [], playerID, credentials } };
    return {
      progress,
      get bytes() {
        return wire.bytesRead;
      },
      close: () => channel.close(),
      move: () => channel.emit("update", action, progress.version, matchID, playerID),
    };
  }

  async function sit(): Promise<SeatedMatch> {
    const { matchID } = await post<{ matchID: string }>("create", { numPlayers: PLAYER_IDS.length, setupData: STATE });
    const mover = await join(matchID, "0");
    const players: Player[] = [mover];
    for (const playerID of PLAYER_IDS.slice(1)) players.push(await join(matchID, playerID));
    return { players, next: () => ({ send: mover.move, rival: players[1] as Player }) };
  }
  return { sit, stop: kill };
}
