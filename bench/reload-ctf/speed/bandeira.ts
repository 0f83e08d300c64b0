import { randomUUID } from "node:crypto";
import { SEATS, teamOf } from "../../../rules/reload-ctf/seats.ts";
import { seeded } from "../../../rules/seeded.ts";
import { launchBandeira, scratchFolder } from "../../../scripts/launch.ts";
import { Client, newMove, sensibleMove } from "../../client.ts";
import { Line } from "../../line.ts";
import { serveEntry } from "../../meter.ts";
import type { Contender, SeatedMatch } from "./contender.ts";

const random = seeded(1);

/** The lines are in the order of `SEATS`. */
export function seatedOn(players: Line[]): SeatedMatch {
  return {
    players,
    next() {
      const seat = SEATS.find((seat, index) => players[index]?.snapshot.actions[seat]);
      if (!seat) return null;
      const mover = players[SEATS.indexOf(seat)] as Line;
      const move = sensibleMove(mover.snapshot, random);
      const rival = players[SEATS.findIndex((other) => teamOf(other) !== teamOf(seat))] as Line;
      return { send: () => mover.send(move), rival };
    },
  };
}

/** Four people at a real RELOAD match. */
export async function linesAt(url: string): Promise<Line[]> {
  const { id, tokens } = await new Client(url).seat({ game: "reload-ctf" }, SEATS);
  return Promise.all(SEATS.map((seat) => Line.open(url, id, tokens[seat])));
}

export const sitAt = async (url: string): Promise<SeatedMatch> => seatedOn(await linesAt(url));

/** The product as `npm start` serves it. */
export async function bandeira(port: number): Promise<Contender> {
  const { url, kill } = await launchBandeira(port, scratchFolder());
  return { sit: () => sitAt(url), stop: kill };
}

/** What the platform takes before any game is played on it, or with nothing but the rules. */
export async function floor(port: number, entry: string): Promise<Contender> {
  const server = await serveEntry(entry, port);
  const { origin } = await server.ready;
  async function sit(): Promise<SeatedMatch> {
    const id = randomUUID();
    const players = await Promise.all(SEATS.map(() => Line.open(origin, id)));
    const [mover, rival] = players as [Line, Line];
    const move = newMove("red1", 0, { type: "end-turn" });
    return { players, next: () => ({ send: () => mover.send(move), rival }) };
  }
  return { sit, stop: () => server.dispose() };
}
