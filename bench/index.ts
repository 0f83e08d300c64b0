import { availableParallelism, cpus, loadavg } from "node:os";
import { measureCost } from "./cost/index.ts";
import { measureLoad } from "./load/index.ts";
import { measureReach } from "./reach.ts";
import { measureEvent } from "./reload-ctf/event.ts";
import { measureIdle } from "./reload-ctf/idle.ts";
import { reportRules } from "./reload-ctf/rules.ts";
import { measureSpeed } from "./reload-ctf/speed/index.ts";
import { measureProfile } from "./reload-ctf/speed/profile.ts";
import { measureWatchers } from "./reload-ctf/watchers.ts";
import { measureTap } from "./tap/index.ts";
import { measureCpu } from "./territories/cpu/index.ts";
import { measureHost } from "./territories/host.ts";
import { measureScale } from "./territories/scale.ts";
import { measureTeams } from "./territories/teams.ts";

/** Each part gives Markdown for docs/performance.md. They run one at a time, so that none disturbs another's timing. */
const PARTS = new Map<string, () => Promise<string> | string>([
  ["speed", measureSpeed],
  ["profile", measureProfile],
  ["idle", measureIdle],
  ["scale", measureScale],
  ["host", measureHost],
  ["cost", measureCost],
  ["reach", measureReach],
  ["cpu", measureCpu],
  ["teams", measureTeams],
  ["event", measureEvent],
  ["watchers", measureWatchers],
  ["load", measureLoad],
  ["tap", measureTap],
  ["rules", reportRules],
]);

const PATIENCE_MS = 900_000;

const asked = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const unknown = asked.find((name) => !PARTS.has(name));
if (unknown) {
  console.error(`There is no part called "${unknown}". Choose from: ${[...PARTS.keys()].join(", ")}.`);
  process.exit(1);
}

const load = loadavg()[0]?.toFixed(1);
console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, load ${load} at the start.`,
);
for (const name of asked) {
  const began = performance.now();
  const patience = setTimeout(() => {
    throw new Error(`"${name}" is stuck.`);
  }, PATIENCE_MS);
  const report = await PARTS.get(name)?.();
  clearTimeout(patience);
  console.log(`\n## ${name} (${Math.round((performance.now() - began) / 1000)} s)\n\n${report}`);
}
process.exit(0);
