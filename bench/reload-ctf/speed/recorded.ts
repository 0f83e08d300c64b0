import { randomUUID } from "node:crypto";
import { launchBandeira, scratchFolder } from "../../../scripts/launch.ts";
import { Client } from "../../client.ts";
import { Line } from "../../line.ts";
import { serveEntry } from "../../meter.ts";
import { linesAt, seatedOn } from "./bandeira.ts";
import { type Contender, leave, play, type SeatedMatch } from "./contender.ts";

const RECORDINGS = 16;

/** What each seat of a real match is sent: its snapshot, and then every delta. */
async function record(url: string): Promise<string[][]> {
  const lines = await linesAt(url);
  const frames = lines.map(({ socket, snapshot }) => {
    const heard = [JSON.stringify(snapshot)];
    socket.on("message", (data) => String(data).includes('"type":"delta"') && heard.push(String(data)));
    return heard;
  });
  const seated = seatedOn(lines);
  await play(seated, Infinity, { milliseconds: [], bytes: [] });
  await leave(seated);
  return frames;
}

/**
 * The best that the product could do if its checks, views and deltas took no time at all. The clients work as they do
 * with the product, and whatever they choose, they are sent the next frames of a recorded match.
 */
export async function recorded(port: number, productPort: number): Promise<Contender> {
  const product = await launchBandeira(productPort, scratchFolder());
  const recordings = await Promise.all(Array.from({ length: RECORDINGS }, () => record(product.url)));
  await product.kill();
  const server = await serveEntry("bench/reload-ctf/workerd/recorded-floor.ts", port);
  const { origin } = await server.ready;
  let sittings = 0;
  async function sit(): Promise<SeatedMatch> {
    const id = randomUUID();
    const frames = recordings[sittings++ % RECORDINGS] as string[][];
    await new Client(origin).call(`/api/matches/${id}/socket`, { body: frames });
    const lines: Line[] = [];
    for (const _ of frames) lines.push(await Line.open(origin, id));
    return seatedOn(lines);
  }
  return { sit, stop: () => server.dispose() };
}
