import { Hono } from "hono";
import type { Save } from "../durable/saves.ts";
import { refuse } from "../wire/errors.ts";
import { LIMITS } from "../wire/limits.ts";
import { type App, atMost, type Ctx, countCreation } from "./http.ts";

const ID = "/:id{[0-9a-f]{32}}";

const saveOf = (c: Ctx): Save => c.env.SAVES.getByName(c.req.param("id") as string) as unknown as Save;

/** An id is a hash of its link's key, so knowing it is the right to use it. */
export const saves = new Hono<App>()
  .put(ID, atMost(LIMITS.saveBytes), async (c) => {
    const bytes = await c.req.arrayBuffer();
    // Players who joined by link do not know the passphrase, and must still be able to save their seats.
    await countCreation(c, bytes.byteLength > LIMITS.freeSaveBytes);
    await saveOf(c).write(bytes);
    return c.body(null, 204);
  })
  .get(ID, async (c) => {
    const bytes = await saveOf(c).read();
    if (!bytes) throw refuse("no-save");
    return c.body(bytes, 200, { "Content-Type": "application/octet-stream" });
  })
  .delete(ID, async (c) => {
    await saveOf(c).erase();
    return c.body(null, 204);
  });
