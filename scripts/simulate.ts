import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { BOT_LEVELS, type BotLevel } from "../rules/game.ts";
import { MAP_IDS } from "../rules/reload-ctf/maps.ts";
import { setupOf } from "../rules/reload-ctf/trial/match.ts";
import { matchesIn, survey } from "../rules/reload-ctf/trial/survey.ts";
import type { Series } from "../rules/series.ts";
import { randomPlay } from "./reload-ctf/audit.ts";
import { balanceRow, HEAT_KEY, heatMap, roomRow } from "./reload-ctf/balance.ts";
import { ladder, RUNGS } from "./reload-ctf/ladder.ts";
import { printTable, withProgress } from "./simulation/terminal.ts";
import { TEAM_COUNTS, territoriesRow } from "./territories/simulate.ts";

const USAGE = `Plays bots against each other and prints tables. ✗ marks a missed target.

npm run simulate -- [--territories | --ladder | --random] [--matches N] [--map ID_OR_FILE]... [--level LEVEL] [--teams N]... [--options JSON] [--seed N]

  (no flag)      RELOAD's balance, room and heat on each map, then Territories' unless --map or --options is given
  --territories  only Territories' balance and length
  --ladder       each level of RELOAD's bot against the one below
  --random       random play of RELOAD, checking what the rules must never do
  --matches      for each map, rung or number of teams (1000)
  --map          ${MAP_IDS.join(", ")}, or a map's JSON file (every built-in one)
  --level        of RELOAD's bots: ${BOT_LEVELS.join(", ")} (normal)
  --teams        in a match of Territories (${TEAM_COUNTS.join(", ")})
  --options      match options, such as '{"superstar":100}'
  --seed         of the first match (1)`;

function count(flag: string, text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${flag} takes a whole number above 0, not "${text}".`);
  return Number(text);
}

function levelOf(text: string): BotLevel {
  const level = BOT_LEVELS.find((one) => one === text);
  if (!level) throw new Error(`--level takes one of ${BOT_LEVELS.join(", ")}, not "${text}".`);
  return level;
}

function simulate(): void {
  const { values } = parseArgs({
    options: {
      territories: { type: "boolean" },
      ladder: { type: "boolean" },
      random: { type: "boolean" },
      help: { type: "boolean" },
      matches: { type: "string", default: "1000" },
      seed: { type: "string", default: "1" },
      map: { type: "string", multiple: true },
      teams: { type: "string", multiple: true, default: TEAM_COUNTS.map(String) },
      level: { type: "string", default: "normal" },
      options: { type: "string" },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const [matches, seed] = [count("matches", values.matches), count("seed", values.seed)];
  const options = JSON.parse(values.options ?? "{}");
  const teamCounts = values.teams.map((text) => count("teams", text));
  const printTerritories = (): void => {
    const rows = (tick: Series["tick"]): Record<string, string>[] =>
      teamCounts.map((teams) => territoriesRow(teams, options, { matches, seed, tick }));
    printTable(withProgress(matches * teamCounts.length, rows));
  };
  const maps = (values.territories ? [] : (values.map ?? MAP_IDS)).map((name) => {
    const map = name.endsWith(".json") ? JSON.parse(readFileSync(name, "utf8")) : name;
    return { name, setup: setupOf({ ...options, map }) };
  });
  const setups = maps.map(({ setup }) => setup);
  if (values.territories) printTerritories();
  else if (values.random) printTable(withProgress(matches, (tick) => randomPlay({ matches, seed, tick })));
  else if (values.ladder)
    printTable(withProgress(matches * RUNGS.length, (tick) => ladder(setups, { matches, seed, tick })));
  else {
    const level = levelOf(values.level);
    const surveys = withProgress(maps.length * matchesIn(matches), (tick) =>
      maps.map(({ name, setup }) => ({ name, setup, found: survey(setup, level, { matches, seed, tick }) })),
    );
    for (const row of [balanceRow, roomRow]) {
      printTable(surveys.map(({ name, found }) => ({ Map: name, ...row(found) })));
      console.log();
    }
    console.log(HEAT_KEY);
    for (const { name, setup, found } of surveys) console.log(`\n${name}\n${heatMap(setup.map, found)}`);
    if (values.map || values.options) return;
    console.log();
    printTerritories();
  }
}

try {
  simulate();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
