import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Presets, SingleBar } from "cli-progress";
import { MAP_IDS } from "../rules/reload-ctf/maps.ts";
import { audit } from "./simulate/audit.ts";
import { balance, sideMatches } from "./simulate/balance.ts";
import { ladder, RUNGS, type Run } from "./simulate/ladder.ts";
import { setupOf } from "./simulate/match.ts";

const USAGE = `Plays RELOAD bots against each other and prints a table. ✗ marks a missed target.

npm run simulate -- [--ladder | --random] [--matches N] [--map ID_OR_FILE]... [--options JSON] [--seed N]

  (no flag)   the balance of each map between Normal bots
  --ladder    each level of bot against the one below
  --random    random play, checking what the rules must never do
  --matches   for each map or rung (1000)
  --map       ${MAP_IDS.join(", ")}, or a map's JSON file (all six)
  --options   match options, such as '{"superstar":100}'
  --seed      of the first match (1)`;

function count(flag: string, text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${flag} takes a whole number above 0, not "${text}".`);
  return Number(text);
}

function withProgress<Outcome>(total: number, play: (tick: Run["tick"]) => Outcome): Outcome {
  const format = "{bar} {percentage}% · {value} of {total} matches · {eta_formatted} left";
  const bar = new SingleBar({ format, clearOnComplete: true, etaBuffer: 2000 }, Presets.shades_classic);
  bar.start(total, 0);
  try {
    return play(() => bar.increment());
  } finally {
    bar.stop();
  }
}

/** As Markdown, ready for the docs. */
function printTable(rows: Record<string, string>[]): void {
  const headings = Object.keys(rows[0] ?? {});
  const widths = headings.map((heading) => Math.max(heading.length, ...rows.map((row) => row[heading]?.length ?? 0)));
  for (const cells of [headings, widths.map((width) => "-".repeat(width)), ...rows.map(Object.values)]) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`);
  }
}

function randomPlay({ matches, seed, tick }: Run): Record<string, string>[] {
  const seen = new Map<string, number>();
  for (let match = seed; match < seed + matches; match++) {
    try {
      for (const { type } of audit(match, 16, match % 7 === 0)) seen.set(type, (seen.get(type) ?? 0) + 1);
    } catch (error) {
      throw new Error(`Seed ${match}: ${error instanceof Error ? error.stack : error}`);
    }
    tick();
  }
  return [...seen].map(([type, times]) => ({ "Event, with no fault found": type, Times: String(times) }));
}

function simulate(): void {
  const { values } = parseArgs({
    options: {
      ladder: { type: "boolean" },
      random: { type: "boolean" },
      help: { type: "boolean" },
      matches: { type: "string", default: "1000" },
      seed: { type: "string", default: "1" },
      map: { type: "string", multiple: true, default: MAP_IDS },
      options: { type: "string", default: "{}" },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const [matches, seed] = [count("matches", values.matches), count("seed", values.seed)];
  const maps = values.map.map((name) => {
    const map = name.endsWith(".json") ? JSON.parse(readFileSync(name, "utf8")) : name;
    return { name, setup: setupOf({ ...JSON.parse(values.options), map }) };
  });
  const setups = maps.map(({ setup }) => setup);
  if (values.random) printTable(withProgress(matches, (tick) => randomPlay({ matches, seed, tick })));
  else if (values.ladder)
    printTable(withProgress(matches * RUNGS.length, (tick) => ladder(setups, { matches, seed, tick })));
  else {
    const total = maps.length * (matches + 2 * sideMatches(matches));
    const rows = (tick: Run["tick"]): Record<string, string>[] =>
      maps.map(({ name, setup }) => ({ Map: name, ...balance(setup, { matches, seed, tick }) }));
    printTable(withProgress(total, rows));
  }
}

try {
  simulate();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
