import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { launchBandeira, portAt, scratchFolder } from "../../scripts/launch.ts";
import { Client } from "../client.ts";
import { figure, table, verdict } from "../report.ts";
import { SLOW_PHONE } from "./network.ts";
import { firstVisit, type Load } from "./visit.ts";
import { arrangeVisits, LOCALES, TARGETS } from "./visits.ts";

const RUNS = Number(process.env.LOAD_RUNS ?? 3);

/** What a load's bytes and two round trips need. */
const leastMs = ({ bytes }: Load): number => bytes / SLOW_PHONE.bytesPerMs + 2 * SLOW_PHONE.roundTripMs;

function waterfall({ exchanges, ms }: Load): string {
  const start = exchanges[0]?.began ?? 0;
  const lines = exchanges.map(({ began, ended = 0, bytes, path }) =>
    [began - start, ended - start, bytes, ` ${path}`].map((cell) => String(cell).padStart(7)).join(""),
  );
  return [...lines, `${String(ms).padStart(14)} ms`].join("\n");
}

/** `LOAD_ONLY=text` measures the visits whose names hold the text, and prints each one's requests. */
export async function measureLoad(): Promise<string> {
  const only = process.env.LOAD_ONLY;
  const server = await launchBandeira(portAt(0), scratchFolder());
  const browser = await chromium.launch(chromiumOptions());
  const rows = [["First visit", "Language", "Requests", "Chain", "KB", "Seconds", "Times the least", ""]];
  for (const [name, visit] of Object.entries(await arrangeVisits(new Client(server.url)))) {
    for (const locale of name.includes(only ?? "") ? LOCALES : []) {
      const loads: Load[] = [];
      const phone = { speed: SLOW_PHONE, slowdown: 4, locale };
      while (loads.length < RUNS) loads.push(await firstVisit(browser, server.port, visit, phone));
      const load = loads.toSorted((a, b) => a.ms - b.ms)[Math.floor(RUNS / 2)] as Load;
      const { requests, depth, bytes, ms } = load;
      const ratio = ms / leastMs(load);
      const met = requests <= TARGETS.requests && bytes <= TARGETS.bytes && ratio <= TARGETS.ratio;
      const figures = [figure(requests), figure(depth), figure(bytes / 1000), figure(ms / 1000, 2), figure(ratio, 2)];
      rows.push([name, locale.slice(0, 2), ...figures, verdict(met)]);
      if (only !== undefined) console.log(`${name}, ${locale}\n${waterfall(load)}`);
    }
  }
  await browser.close();
  await server.kill();
  return table(rows);
}
