import type { Typed } from "../../rules/game.ts";
import type { Move } from "../../wire/requests.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import { TIMED, type Trial } from "../games.ts";
import { Line } from "./line.ts";
import { Finding, type Site } from "./site.ts";

const MOVES = 8;
const NAME = "bandeira verify";

interface Seated {
  path: string;
  host: string;
  /** Holds every team's seats. */
  token: string;
}

async function seated(site: Site, { game, options }: Trial): Promise<Seated> {
  const { path, host } = await site.create("matches", { game, options });
  const seats = (await site.call<Snapshot>(path)).seats.filter(({ side }) => side).map(({ seat }) => seat);
  const { token } = await site.call<{ token: string }>(`${path}/seats`, { body: { seats, name: NAME } });
  return { path, host, token };
}

const start = (site: Site, { path, host }: Seated): Promise<Snapshot> =>
  site.call(`${path}/start`, { token: host, body: {} });

/** One way of following a match. Each function resolves once its viewer has the news. */
interface Transport {
  player(version: number): Promise<Snapshot>;
  watcher(version: number): Promise<Snapshot>;
  move(move: Omit<Move, "action"> & { action: Typed }): Promise<Snapshot>;
}

async function play(site: Site, match: Seated, { avoids = [] }: Trial, transport: Transport): Promise<void> {
  let seen = await transport.player((await start(site, match)).version);
  for (let count = 0; count < MOVES && seen.status === "playing"; count++) {
    const [choice] = Object.entries(seen.actions).flatMap(([seat, actions]) =>
      actions.filter(({ type }) => !avoids.includes(type)).map((action) => ({ seat, action })),
    );
    if (!choice) throw new Finding("The match started, but offered no move to make.");
    seen = await transport.move({ id: `move-${count}`, seen: seen.version, ...choice });
    await transport.watcher(seen.version);
  }
  const ended = await site.call<Snapshot>(`${match.path}/commands`, {
    token: match.host,
    body: { id: "end", type: "end" },
  });
  if (!(await transport.watcher(ended.version)).result) throw new Finding("The match was ended, but shows no result.");
}

export async function playOnSocket(site: Site, trial: Trial): Promise<void> {
  const match = await seated(site, trial);
  const [player, watcher] = [new Line(site, match.path, match.token), new Line(site, match.path)];
  try {
    await play(site, match, trial, {
      player: (wanted) => player.until(({ version }) => version >= wanted),
      watcher: (wanted) => watcher.until(({ version }) => version >= wanted),
      move(move) {
        player.send({ type: "action", ...move });
        return player.until(({ ack }) => ack === move.id);
      },
    });
  } finally {
    player.close();
    watcher.close();
  }
}

export async function playByPolling(site: Site, trial: Trial): Promise<void> {
  const match = await seated(site, trial);
  const { path, token } = match;
  let etag = "";
  async function poll(wanted: number, token?: string): Promise<Snapshot> {
    const { status, headers, text } = await site.get(path, { token, headers: etag ? { "If-None-Match": etag } : {} });
    const snapshot: Snapshot | null = status === 304 ? null : JSON.parse(text);
    if (!snapshot || snapshot.version < wanted)
      throw new Finding(
        "A move was made, but the match was still shown as before it. A cache is keeping answers under /api/.",
      );
    etag = headers.get("ETag") ?? "";
    return snapshot;
  }
  await play(site, match, trial, {
    player: (wanted) => poll(wanted, token),
    watcher: (wanted) => poll(wanted),
    move: (body) => site.call(`${path}/actions`, { token, body }),
  });
  if ((await site.get(path, { headers: { "If-None-Match": etag } })).status !== 304)
    throw new Finding(
      "An unchanged match is sent again whole at every poll. Something in between drops the ETag header.",
    );
}

/** Any request would wake the match and end it, so after the start this only listens. */
export async function awaitAlarm(site: Site): Promise<void> {
  const match = await seated(site, TIMED);
  const line = new Line(site, match.path);
  try {
    await line.until(() => true);
    await start(site, match);
    const late = new Finding(
      "A match's time ran out, but nothing woke it. Clocks and bots will stand still until somebody acts.",
    );
    await line.until(({ status }) => status === "finished", late, 3000 + site.patienceMs);
  } finally {
    line.close();
  }
}

/** Events are another class of object, which a deployment could lack. */
export async function holdEvent(site: Site, { game, options }: Trial): Promise<void> {
  const { path } = await site.create("events", { name: NAME, game, options, format: "knockout", teams: ["A", "B"] });
  await site.call(path);
}
