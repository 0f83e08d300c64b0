import { portAt } from "../../../scripts/launch.ts";
import { figure, median, table, verdict } from "../../report.ts";
import { bandeira, floor } from "./bandeira.ts";
import { boardgame, STATE } from "./boardgame.ts";
import { type Contender, leave, play, type Samples, type SeatedMatch } from "./contender.ts";
import { recorded } from "./recorded.ts";

const MATCHES_AT_ONCE = 32;
const ACTIONS = { warming: 120, alone: 120, together: 35 };
/** A match is long enough for three rounds together, so the tables are filled several times. */
const ROUNDS = { alone: 25, together: 3, fillings: 3 };

interface Runner extends Samples {
  name: string;
  contender: Contender;
  sittings: SeatedMatch[];
  rates: number[];
}

const fill = ({ sit }: Contender): Promise<SeatedMatch[]> => Promise.all(Array.from({ length: MATCHES_AT_ONCE }, sit));

async function actionsASecond(sittings: SeatedMatch[], actions: number): Promise<number> {
  const samples: Samples = { milliseconds: [], bytes: [] };
  const began = performance.now();
  await Promise.all(sittings.map((seated) => play(seated, actions, samples)));
  return samples.milliseconds.length / ((performance.now() - began) / 1000);
}

function targets([ours, files, , , empty]: [Runner, Runner, Runner, Runner, Runner]): string {
  const time = median(ours.milliseconds) / median(empty.milliseconds);
  const [ofEmpty, ofFiles] = [median(ours.rates) / median(empty.rates), median(ours.rates) / median(files.rates)];
  const bytes = median(ours.bytes);
  return table([
    ["Bandeira", "Measured", "Target", ""],
    ["Time, against the empty move", `${figure(time, 2)}×`, "at most 1.5×", verdict(time <= 1.5)],
    ["Actions a second, against the empty move", `${figure(100 * ofEmpty)}%`, "at least 80%", verdict(ofEmpty >= 0.8)],
    ["Actions a second, against FlatFile", `${figure(ofFiles, 2)}×`, "at least 2×", verdict(ofFiles >= 2)],
    ["Bytes per action per client", figure(bytes), "at most 600", verdict(bytes <= 600)],
  ]);
}

export async function measureSpeed(): Promise<string> {
  const starting = {
    "Bandeira, real RELOAD actions": bandeira(portAt(0)),
    "boardgame.io, FlatFile": boardgame(portAt(1), { store: "flat-file", game: "whole" }),
    "boardgame.io, in memory": boardgame(portAt(2), { store: "memory", game: "whole" }),
    "boardgame.io, in memory, with its deltas": boardgame(portAt(3), { store: "memory", game: "deltas" }),
    "An empty durable move in workerd": floor(portAt(4), "bench/workerd/floor.ts"),
    "The same, with RELOAD's rules and no views": floor(portAt(5), "bench/reload-ctf/workerd/rules-floor.ts"),
    "The same, sending recorded frames to real clients": recorded(portAt(6), portAt(7)),
  };
  const runners: Runner[] = [];
  for (const [name, started] of Object.entries(starting)) {
    const contender = await started;
    // V8 takes thousands of actions to finish compiling a server.
    const warming = await fill(contender);
    await actionsASecond(warming, ACTIONS.warming);
    await Promise.all(warming.map(leave));
    runners.push({ name, contender, sittings: [], milliseconds: [], bytes: [], rates: [] });
  }
  // The contenders take turns, so that a busy moment falls on all alike.
  for (let filling = 0; filling < ROUNDS.fillings; filling++) {
    for (const runner of runners) runner.sittings = await fill(runner.contender);
    for (let round = 0; round < ROUNDS.together; round++) {
      for (const { sittings, rates } of runners) rates.push(await actionsASecond(sittings, ACTIONS.together));
    }
    await Promise.all(runners.flatMap(({ sittings }) => sittings.map(leave)));
  }
  for (let round = 0; round < ROUNDS.alone; round++) {
    for (const runner of runners) {
      const seated = await runner.contender.sit();
      await play(seated, ACTIONS.alone, runner);
      await leave(seated);
    }
  }
  for (const { contender } of runners) await contender.stop();
  const figures = table([
    [
      `A state of ${figure(JSON.stringify(STATE).length)} bytes`,
      "To the rival, p50, ms",
      `Actions a second, ${MATCHES_AT_ONCE} matches`,
      "Bytes per action per client, median",
    ],
    ...runners.map(({ name, milliseconds, rates, bytes }) => [
      name,
      figure(median(milliseconds), 2),
      figure(median(rates)),
      figure(median(bytes)),
    ]),
  ]);
  return `${figures}\n\n${targets(runners as [Runner, Runner, Runner, Runner, Runner])}`;
}
