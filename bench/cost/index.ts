import { seeded } from "../../rules/seeded.ts";
import { portAt } from "../../scripts/launch.ts";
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

interface Counted {
  label: string;
  matches: number;
  target: number | undefined;
  bill: Bill;
}

function targets(lines: Counted[]): string {
  const { label, bill } = lines[0] as Counted;
  const rows = 1.1 * bill.actions + 20;
  return table([
    ["Target", "Of", "Counted", "Allowed", ""],
    ...lines.flatMap(({ label, bill, target }) => {
      const { matches } = freeMatches(bill);
      return target
        ? [["Free matches a day", label, figure(matches), `at least ${figure(target)}`, verdict(matches >= target)]]
        : [];
    }),
    [
      "Rows written in play",
      label,
      figure(bill.rowsWritten),
      `${figure(rows)}: 1.1 an action, plus 20`,
      verdict(bill.rowsWritten <= rows),
    ],
    ["KB stored", label, figure(bill.bytesDeleted / 1000), "300", verdict(bill.bytesDeleted <= 300_000)],
  ]);
}

export async function measureCost(): Promise<string> {
  const meter = await Meter.start(portAt(0));
  const random = seeded(1);
  const lines: Counted[] = [];
  for (const [name, party, transport, matches] of COST_LINES) {
    const bills: Bill[] = [];
    while (bills.length < matches) bills.push(await billFor(meter, party, transport, random));
    const target = transport === "sockets" ? party.target : undefined;
    lines.push({ label: `${name}, ${transport}`, matches, target, bill: meanOf(bills) });
  }
  await meter.stop();
  const counts = table([
    [
      "One match",
      "Mean of",
      "Actions",
      "Moves sent",
      "Photos",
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
      const play = [matches, bill.actions, bill.sent, bill.photos, bill.minutes];
      return [label, ...[...play, ...requests, ...storage].map((count) => figure(count))];
    }),
  ]);
  const prices = table([
    [
      "Local counts at published prices",
      "Matches a day, free plan",
      "Limited by",
      "If pings are billed",
      "Dollars per 10,000, paid plan",
    ],
    ...lines.map(({ label, bill }) => {
      const { matches, quota } = freeMatches(bill);
      const pinged = freeMatches({ ...bill, socketMessages: bill.socketMessages + bill.pings });
      return [label, figure(matches), quota, figure(pinged.matches), figure(dollars(bill) * 10_000, 2)];
    }),
  ]);
  return [counts, prices, targets(lines)].join("\n\n");
}
