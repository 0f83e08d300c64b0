import type { Env } from "../../durable/env.ts";
import product from "../../worker/index.ts";
import { CLOCK_HEADER } from "../tally.ts";
import { books, takeTally } from "./books.ts";
import type { Match, Metered } from "./metered-objects.ts";

export * from "../../worker/index.ts";
export { Match, Tournament } from "./metered-objects.ts";

const nextAlarm = (): [id: string, due: number] | undefined => [...books.alarms].sort((a, b) => a[1] - b[1])[0];

async function advance(env: Env, to: number): Promise<void> {
  for (let alarm = nextAlarm(); alarm && alarm[1] <= to; alarm = nextAlarm()) {
    const [id, due] = alarm;
    books.alarms.delete(id);
    books.now = Math.max(books.now ?? due, due);
    const objects = env[books.bindings.get(id) as "MATCHES" | "EVENTS"];
    await (objects.get(objects.idFromString(id)) as unknown as Metered).pass("alarm", []);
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
      const match = env.MATCHES.getByName(searchParams.get("match") ?? "") as unknown as Match;
      return Response.json(await match.stored(Number(searchParams.get("after"))));
    }
    books.tally.workerRequests++;
    return product.fetch(request, env, ctx);
  },
} satisfies ExportedHandler<Env>;
