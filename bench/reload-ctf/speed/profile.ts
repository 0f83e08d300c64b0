import { readFile } from "node:fs/promises";
import type { Profiler } from "node:inspector";
import { portAt, scratchFolder } from "../../../scripts/launch.ts";
import { serve } from "../../../scripts/serve.ts";
import { profileOf } from "../../profiler.ts";
import { figure, table } from "../../report.ts";
import { sitAt } from "./bandeira.ts";
import { leave, play } from "./contender.ts";

const MATCHES = 16;
const ACTIONS = 60;

/** A sample goes to the innermost function on its stack that one of these matches, by "file function". */
const STAGES: [name: string, pattern: RegExp][] = [
  ["Deltas: one for the log, one for each side and seat", /^wire\/delta/],
  ["Serialising and sending frames", /^durable\/(sockets\.ts send|match\/(audience|bulletin))/],
  ["Building each side's view and each seat's part", /^(durable\/match\/snapshot|rules\/reload-ctf\/view)/],
  ["Serialising and inserting the row", /^durable\/match\/log/],
  ["Rules: applying the action, listing the next", /^rules\/reload-ctf\/engine/],
  ["Parsing the frame, checking its rights", /^(wire\/requests|durable\/match\/rights)/],
  ["Garbage collection", /\(garbage collector\)/],
];

/** The source file of each line of a bundle, from the comments that esbuild leaves between files. */
function filesOf(bundle: string): string[] {
  let file = "";
  return bundle.split("\n").map((line) => {
    file = /^\/\/ (\S+\.\w+)$/.exec(line)?.[1] ?? file;
    return file;
  });
}

function samplesByStage({ nodes, samples = [] }: Profiler.Profile, files: string[]): Map<string, number> {
  const stages = new Map<number, string>();
  // A parent is listed before its children.
  for (const { id, callFrame, children = [] } of nodes) {
    const place = `${files[callFrame.lineNumber] ?? ""} ${callFrame.functionName}`;
    const stage = STAGES.find(([, pattern]) => pattern.test(place))?.[0] ?? stages.get(id) ?? "The rest";
    for (const node of [id, ...children]) stages.set(node, stage);
    if (/^\((idle|program)\)$/.test(callFrame.functionName)) stages.delete(id);
  }
  const counts = new Map<string, number>();
  for (const stage of samples.flatMap((id) => stages.get(id) ?? [])) counts.set(stage, (counts.get(stage) ?? 0) + 1);
  return counts;
}

/** V8's sampling profile of the product in workerd, over real RELOAD actions. The commit to disk is outside it. */
export async function measureProfile(): Promise<string> {
  const ports = { port: portAt(0), inspectorPort: portAt(1) };
  const server = await serve({ root: ".", host: "127.0.0.1", data: scratchFolder(), unlimited: true, ...ports });
  const { origin } = await server.ready;
  const sittings = await Promise.all(Array.from({ length: MATCHES }, () => sitAt(origin)));
  const playAll = (): Promise<unknown> =>
    Promise.all(sittings.map((seated) => play(seated, ACTIONS, { milliseconds: [], bytes: [] })));
  await playAll();
  const profile = await profileOf(server, "bandeira", playAll);
  await Promise.all(sittings.map(leave));
  await server.dispose();

  const counts = [...samplesByStage(profile, filesOf(await readFile("dist/worker.js", "utf8")))];
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return table([
    ["Our JavaScript in an action", "Share of samples"],
    ...counts.sort((a, b) => b[1] - a[1]).map(([stage, count]) => [stage, `${figure((100 * count) / total)}%`]),
  ]);
}
