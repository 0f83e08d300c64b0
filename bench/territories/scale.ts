import type { Typed } from "../../rules/game.ts";
import { teamsOf } from "../../rules/territories/teams.ts";
import { portAt } from "../../scripts/launch.ts";
import { newMove } from "../client.ts";
import { Line } from "../line.ts";
import { Meter } from "../meter.ts";
import { figure, median, table } from "../report.ts";

interface Size {
  versions: number;
  sockets: number;
  territories: number;
}

/** Territories, since a RELOAD match has a fixed number of turns and at most 61 hexes. */
const USUAL: Size = { versions: 150, sockets: 24, territories: 20 };
const SIZES: Record<string, Size> = {
  Usual: USUAL,
  "Ten times as long": { ...USUAL, versions: USUAL.versions * 10 },
  "Ten times the audience": { ...USUAL, sockets: USUAL.sockets * 10 },
  "Ten times the board": { ...USUAL, territories: USUAL.territories * 10 },
};

/** A multiple of how often the log stores a whole version, so that every distance from one is sampled alike. */
const SAMPLES = 64;
/** Long enough to hibernate. */
const NAP_MS = 11_000;

const boardOf = (count: number): object => ({
  name: "A long walk",
  territories: Array.from({ length: count }, (_, index) => ({
    name: `Square ${index}`,
    challenge: "Find the oldest date carved in stone, and act out what the square was like in that year. ".repeat(2),
    lat: 38.7 + index / 1000,
    lon: -9.1 - index / 1000,
  })),
});

/** Sets off and turns back by turns, which can go on for any length. Gives the time until every socket has it. */
async function act(lines: Line[]): Promise<number> {
  const mover = lines[0] as Line;
  const { version, actions } = mover.snapshot;
  const action = actions.red?.find(({ type }) => type === "travel" || type === "cancel") as Typed;
  const sentAt = performance.now();
  mover.send(newMove("red", version, action));
  await Promise.all(lines.map(({ progress }) => progress.reach(version + 1)));
  return performance.now() - sentAt;
}

/** Half of the sockets are the teams' phones, and half are spectators. */
async function prepare(meter: Meter, { versions, sockets, territories }: Size): Promise<Line[]> {
  const options = { board: boardOf(territories), minutes: 24 * 60 };
  const { id, tokens } = await meter.seat({ game: "territories", options }, teamsOf({ teams: 2 }));
  const mover = await Line.open(meter.url, id, tokens.red);
  while (mover.snapshot.version < versions) await act([mover]);
  const lines = [mover];
  const viewers = [tokens.red, tokens.blue, undefined, undefined];
  while (lines.length < sockets) lines.push(await Line.open(meter.url, id, viewers[lines.length % viewers.length]));
  return lines;
}

async function sample(
  meter: Meter,
  lines: Line[],
  pause: number,
): Promise<Record<"time" | "read" | "written", string>> {
  const times: number[] = [];
  await act(lines);
  await meter.tally();
  while (times.length < SAMPLES) {
    await meter.advance((meter.now as number) + pause);
    times.push(await act(lines));
  }
  const { rowsRead, rowsWritten, wakes } = await meter.tally();
  if (pause === NAP_MS && wakes !== SAMPLES) throw new Error(`The match woke ${wakes} times, not ${SAMPLES}.`);
  return {
    time: figure(median(times), 2),
    read: figure(rowsRead / SAMPLES),
    written: figure(rowsWritten / SAMPLES, 1),
  };
}

export async function measureScale(): Promise<string> {
  const meter = await Meter.start(portAt(0));
  await meter.advance(Date.now());
  const matches: [name: string, lines: Line[]][] = [];
  // Preparing them all first also warms the compiler up.
  for (const [name, size] of Object.entries(SIZES)) {
    matches.push([
      `${name}: ${Object.values(size)
        .map((count) => figure(count))
        .join(" / ")}`,
      await prepare(meter, size),
    ]);
  }
  const rows: string[][] = [];
  for (const [name, lines] of matches) {
    const mover = lines[0] as Line;
    const awake = await sample(meter, lines, 0);
    const before = mover.bytes;
    const waking = await sample(meter, lines, NAP_MS);
    const bytes = figure((mover.bytes - before) / (SAMPLES + 1));
    rows.push([name, awake.time, awake.written, bytes, waking.time, waking.read]);
    await Promise.all(lines.map((line) => line.close()));
  }
  await meter.stop();
  const heading = ["Action, ms", "Rows written", "Bytes per client", "Waking and action, ms", "Rows read to wake"];
  return table([["Versions / sockets / territories", ...heading], ...rows]);
}
