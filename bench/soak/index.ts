import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { launchBandeira, portAt, scratchFolder } from "../../scripts/launch.ts";
import { Client } from "../client.ts";
import { Meter } from "../meter.ts";
import { soakEvent } from "./event.ts";
import { SoakedMatch } from "./match.ts";
import type { World } from "./player.ts";
import { Weather } from "./weather.ts";

/** Between kills, each match gets this many moves in on average. */
const MOVES_A_LIFE = 2;
const LONGEST_LIFE_MS = 300_000;
const LONGEST_SOAK_MS = 30 * 60_000;

const { values } = parseArgs({
  options: { matches: { type: "string", default: "200" }, kills: { type: "string", default: "20" } },
});
const [lanes, kills] = [Number(values.matches), Number(values.kills)];
if (!Number.isInteger(lanes) || lanes < 1 || !Number.isInteger(kills) || kills < 0) {
  console.error("Usage: npm run soak -- [--matches N] [--kills N], with whole numbers and at least one match");
  process.exit(1);
}
setTimeout(() => {
  throw new Error("The soak ran out of time.");
}, LONGEST_SOAK_MS);

const began = Date.now();
const data = scratchFolder();
let server = await launchBandeira(portAt(0), data);
const world: World = {
  client: new Client(server.url),
  weather: new Weather(),
  faults: [],
  acknowledged: 0,
  refused: 0,
};
const matches: SoakedMatch[] = [];

/** A match that ends is replaced, so that there are always as many in play. */
async function keepPlaying(lane: number): Promise<void> {
  const checks: Promise<void>[] = [];
  while (!world.weather.calm) {
    await world.weather.pause();
    const match = await SoakedMatch.start(world, lane);
    if (!match) continue;
    matches.push(match);
    await Promise.all(match.players.map((player) => player.play()));
    checks.push(match.checkClients());
  }
  await Promise.all(checks);
}

let events = 0;
async function keepRunningEvents(): Promise<void> {
  for (; !world.weather.calm; events++) await soakEvent(world);
}

async function letLive(): Promise<void> {
  const [wanted, deadline] = [world.acknowledged + lanes * MOVES_A_LIFE, Date.now() + LONGEST_LIFE_MS];
  while (world.acknowledged < wanted || matches.length < lanes) {
    if (Date.now() > deadline) throw new Error(`Play has stalled. ${world.faults.slice(0, 10).join("\n")}`);
    await sleep(20);
  }
}

const playing = Promise.all([keepRunningEvents(), ...Array.from({ length: lanes }, (_, lane) => keepPlaying(lane))]);
for (let kill = 1; kill <= kills; kill++) {
  await letLive();
  await server.kill();
  console.log(`Kill ${kill} of ${kills}, after ${world.acknowledged} acknowledged moves`);
  server = await launchBandeira(server.port, data);
}
await letLive();
world.weather.calm = true;
await playing;
await server.kill();

const meter = await Meter.start(portAt(0), data);
for (const match of matches) await match.checkLog(meter);
await meter.stop();

const clients = matches.flatMap(({ players }) => players).length;
console.log(`
${matches.length} matches, ${lanes} at a time, and ${events} events, with ${clients} clients and ${kills} kills, in ${Math.round((Date.now() - began) / 1000)} s.
Moves: ${world.acknowledged} acknowledged, ${world.refused} refused as stale or no longer legal.
Messages: ${[...world.weather.counts].map(([mishap, count]) => `${count} ${mishap}`).join(", ")}.`);
console.log(
  world.faults.length === 0
    ? "No acknowledged move was lost, none was applied twice, and every client ended on the server's state."
    : `${world.faults.length} faults:\n${world.faults.slice(0, 50).join("\n")}`,
);
process.exit(world.faults.length === 0 ? 0 : 1);
