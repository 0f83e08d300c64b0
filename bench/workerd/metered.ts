import type { Env } from "../../durable/env.ts";
import product from "../../worker/index.ts";
import { CLOCK_HEADER } from "../tally.ts";
import { books, takeTally } from "./books.ts";
import type { MeteredMatch } from "./metered-match.ts";

export * from "../../worker/index.ts";
export { MeteredMatch as Match } from "./metered-match.ts";

const nextAlarm = (): [id: string, due: number] | undefined => [...books.alarms].sort((a, b) => a[1] - b[1])[0];

async function advance({ MATCHES }: Env, to: number): Promise<void> {
  for (let alarm = nextAlarm(); alarm && alarm[1] <= to; alarm = nextAlarm()) {
    const [id, due] = alarm;
    books.alarms.delete(id);
    books.now = Math.max(books.now ?? due, due);
    await (MATCHES.get(MATCHES.idFromString(id)) as unknown as MeteredMatch).pass("alarm", []);
  }
  books.now = to;
}

/** The product's own Worker with a meter around it. Requests under /api/meter are the benchmark's, and not counted. */
export default {
  async fetch(request, env, ctx): Promise<Response> {
    const now = request.headers.get(CLOCK_HEADER);
    if (now) await advance(env, Number(now));
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/api/meter/tally") return Response.json(takeTally());
    if (pathname === "/api/meter/alarm") return Response.json(nextAlarm()?.[1] ?? null);
    if (pathname === "/api/meter/log") {
      const match = env.MATCHES.getByName(searchParams.get("match") ?? "") as unknown as MeteredMatch;
      return Response.json(await match.stored(Number(searchParams.get("after"))));
    }
    books.tally.workerRequests++;
    return product.fetch(request, env, ctx);
  },
} satisfies ExportedHandler<Env>;
