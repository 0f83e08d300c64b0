import { setTimeout as sleep } from "node:timers/promises";
import { portAt } from "../scripts/launch.ts";
import { billedRows } from "./cost/prices.ts";
import type { Crowd } from "./crowd.ts";
import { CROWDS } from "./games.ts";
import { Meter } from "./meter.ts";
import { figure, table, verdict } from "./report.ts";

export const MOST = { rows: 5000, bytes: 60e6 };

const YEAR_MS = 365 * 86_400_000;
/** An object's call to another is not awaited by its alarm, and needs real time. */
const JOBS_MS = 20;

/** All the rows written and bytes stored by a crowd of bots, from the request for it to its clean-up. */
export async function reachOf(meter: Meter, [, match, event]: Crowd): Promise<typeof MOST> {
  const began = meter.now ?? Date.now();
  await meter.advance(began);
  await meter.tally();
  if (event) {
    const teams = Array.from({ length: event.bots }, (_, index) => ({ name: `Bot ${index}`, bot: "normal" }));
    await meter.call("/api/events", { body: { ...match, name: "Bots", format: event.format, teams } });
  } else await meter.seat(match, []);
  for (let step = 60_000, due: number | null = began; due !== null && due < began + YEAR_MS; step *= 1.2) {
    await sleep(JOBS_MS);
    due = await meter.advance(Math.round(Math.max(due, meter.now as number) + step));
  }
  const tally = await meter.tally();
  if (tally.rowsDeleted === 0) throw new Error("It was never cleaned up.");
  return { rows: billedRows(tally), bytes: tally.bytesDeleted };
}

export async function measureReach(): Promise<string> {
  const meter = await Meter.start(portAt(0));
  const lines = [["What one request sets going", "Rows written", "MB stored", "At most 5,000 and 60"]];
  for (const crowd of CROWDS) {
    const { rows, bytes } = await reachOf(meter, crowd);
    lines.push([crowd[0], figure(rows), figure(bytes / 1e6, 1), verdict(rows <= MOST.rows && bytes <= MOST.bytes)]);
  }
  await meter.stop();
  return table(lines);
}
