import { setTimeout as sleep } from "node:timers/promises";
import { SEATS } from "../../rules/reload-ctf/seats.ts";
import { seeded } from "../../rules/seeded.ts";
import { portAt } from "../../scripts/launch.ts";
import { PING } from "../../wire/frames.ts";
import { sensibleMove, sightOf } from "../client.ts";
import { Line } from "../line.ts";
import { Meter } from "../meter.ts";
import { table, verdict } from "../report.ts";

const PINGS = 3;
const PING_EVERY_MS = 5000;

/** On the real clock: four sockets that only ping, more often than our page does, and then one action. */
export async function measureIdle(): Promise<string> {
  const meter = await Meter.start(portAt(0));
  const { id, tokens } = await meter.seat({ game: "reload-ctf" }, SEATS);
  const lines = await Promise.all(Object.values(tokens).map((token) => Line.open(meter.url, id, token)));
  await meter.tally();
  for (let round = 0; round < PINGS; round++) {
    for (const line of lines) line.socket.send(PING);
    await sleep(PING_EVERY_MS);
  }
  const idle = await meter.tally();
  const requests = idle.workerRequests + idle.objectCalls + idle.socketMessages;
  const pongs = lines.reduce((sum, line) => sum + line.pongs, 0);

  const mover = lines.find((line) => sightOf(line.snapshot)) as Line;
  const { version } = mover.snapshot;
  mover.send(sensibleMove(mover.snapshot, seeded(1)));
  await Promise.all(lines.map((line) => line.progress.reach(version + 1)));
  const { wakes } = await meter.tally();
  await Promise.all(lines.map((line) => line.close()));
  await meter.stop();
  return table([
    [`Four sockets, idle for ${(PINGS * PING_EVERY_MS) / 1000} s`, "Counted", "Target", ""],
    [`Requests, with ${pongs} pings answered`, String(requests), "0", verdict(requests === 0)],
    [
      "Rows read or written",
      String(idle.rowsRead + idle.rowsWritten),
      "0",
      verdict(idle.rowsRead + idle.rowsWritten === 0),
    ],
    ["Hibernated, and woke for the next action", wakes === 1 ? "yes" : "no", "yes", verdict(wakes === 1)],
  ]);
}
