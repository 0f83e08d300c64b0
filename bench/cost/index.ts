import { portAt } from "../../scripts/launch.ts";
import { seeded } from "../../scripts/seeded.ts";
import { COST_LINES } from "../games.ts";
import { Meter } from "../meter.ts";
import { figure, table, verdict } from "../report.ts";
import { type Bill, billFor } from "./match.ts";
import { dollars, freeMatches } from "./prices.ts";

function meanOf(bills: Bill[]): Bill {
  const keys = Object.keys(bills[0] as Bill) as (keyof Bill)[];
  const means = keys.map((key) => [key, bills.reduce((sum, bill) => sum + bill[key], 0) / bills.length]);
  return Object.fromEntries(means);
}

function targets(bill: Bill): string {
  const rows = 1.1 * bill.actions + 20;
  const { matches } = freeMatches(bill);
  return table([
    ["Four people on sockets", "Counted", "Target", ""],
    [
      "Rows written in play",
      figure(bill.rowsWritten),
      `${figure(rows)}: 1.1 an action, plus 20`,
      verdict(bill.rowsWritten <= rows),
    ],
    ["KB stored", figure(bill.bytesDeleted / 1000), "300", verdict(bill.bytesDeleted <= 300_000)],
    ["Matches a day, free plan", figure(matches), "400", verdict(matches >= 400)],
  ]);
}

export async function measureCost(): Promise<string> {
  const meter = await Meter.start(portAt(0));
  const random = seeded(1);
  const lines: { label: string; matches: number; bill: Bill }[] = [];
  for (const [name, party, transport, matches] of COST_LINES) {
    const bills: Bill[] = [];
    while (bills.length < matches) bills.push(await billFor(meter, party, transport, random));
    lines.push({ label: `${name}, ${transport}`, matches, bill: meanOf(bills) });
  }
  await meter.stop();
  const counts = table([
    [
      "One match",
      "Mean of",
      "Actions",
      "Minutes",
      "Worker requests",
      "Object requests",
      "Rows read",
      "Rows written",
      "Rows cleaned up",
      "KB stored",
    ],
    ...lines.map(({ label, matches, bill }) => {
      const requests = [bill.workerRequests, bill.objectCalls + bill.socketMessages];
      const storage = [bill.rowsRead, bill.rowsWritten, bill.rowsDeleted, bill.bytesDeleted / 1000];
      return [label, ...[matches, bill.actions, bill.minutes, ...requests, ...storage].map((count) => figure(count))];
    }),
  ]);
  const prices = table([
    ["Local counts at published prices", "Matches a day, free plan", "Limited by", "Dollars per 10,000, paid plan"],
    ...lines.map(({ label, bill }) => {
      const { matches, quota } = freeMatches(bill);
      return [label, figure(matches), quota, figure(dollars(bill) * 10_000, 2)];
    }),
  ]);
  return [counts, prices, targets(lines[0]?.bill as Bill)].join("\n\n");
}
