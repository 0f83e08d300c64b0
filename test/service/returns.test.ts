import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../wire/limits.ts";
import { lookAway, Phone, sent } from "./push-support.ts";
import { api, ok, refusal, reload, restart, skip, territories } from "./support.ts";

const NEW = "a-new-token-of-22-letters";
const ask = (table, seat, token = NEW) => table.post("/returns", undefined, { seat, token });
const codeOf = async (asking) => (await ok(asking)).returning.code;
const answer = (table, who, code, method = "POST") =>
  api(`${table.path}/returns/${code}`, { method, token: table.token(who) });
const live = async (table, who?) => JSON.parse((await table.get("", who)).headers.get("Bandeira-Live"));

describe("coming back", () => {
  test("a teammate lets someone in, who has the seat, its chat and its rematch", async () => {
    const table = await reload();
    await ok(table.post("/chat", "red2", { id: "a", to: "team", text: "Our plan" }));
    const [mate, rival] = [await Phone.at(table, "red2"), await Phone.at(table, "blue1")];
    await lookAway(table);
    const code = await codeOf(ask(table, "red1"));
    expect((await mate.next()).title).toBe("Someone asks to come back as Player red1");
    await sent(table);
    expect(await rival.heard()).toEqual([]);
    await restart();
    expect(await codeOf(ask(table, "red1"))).toBe(code);
    expect((await live(table, "red2")).returns).toEqual([{ seat: "red1", code, time: expect.any(Number) }]);
    expect(await refusal(table.get("", NEW))).toBe("401 bad-token");
    expect(await refusal(answer(table, "blue1", code))).toBe("403 not-allowed");
    expect(await refusal(answer(table, undefined, code))).toBe("401 token-needed");

    await ok(answer(table, "red2", code));
    expect((await table.see(NEW)).view).toEqual((await table.see("red1")).view);
    expect((await table.see(undefined, "?since=0")).events.at(-1)).toMatchObject({ type: "seat-readmitted" });
    expect((await ok(table.get("/chat", NEW))).messages).toMatchObject([{ text: "Our plan" }]);
    expect([(await ok(ask(table, "red1"))).returning, (await live(table)).returns]).toEqual([null, undefined]);
    await ok(table.command("host", { type: "end" }));
    const { rematch } = await ok(table.command(NEW, { type: "rematch" }));
    expect((await ok(api(`/matches/${rematch}`, { token: NEW }))).you).toEqual(["blue1"]);
  });

  test("a team's other phones keep their link, and freeing the seat revokes them all", async () => {
    const table = await territories();
    await ok(answer(table, "host", await codeOf(ask(table, "red"))));
    const { token: follower } = await ok(table.get("/follower", NEW));
    expect([(await table.see("red")).you, (await table.see(follower)).follows]).toEqual([["red"], ["red"]]);
    await ok(table.command("host", { type: "free-seat", seat: "red" }));
    for (const who of ["red", NEW, follower]) expect(await refusal(table.get("", who))).toBe("401 bad-token");
  });

  test("a request lapses when it is withdrawn, a day old, or for a seat that has changed hands", async () => {
    const table = await reload();
    for (const lapse of [
      () => ok(ask(table, null)),
      () => skip(86_400_000),
      () => ok(table.command("host", { type: "free-seat", seat: "red1" })).then(() => table.sit("red1")),
    ]) {
      const code = await codeOf(ask(table, "red1"));
      await lapse();
      expect(await refusal(answer(table, "host", code))).toBe("404 no-return");
    }
  });

  test("a rival's token cannot ask, nobody asks for a bot's seat, and a refusal buys some quiet", async () => {
    const table = await reload({}, ["red1", "blue1"]);
    expect(await refusal(ask(table, "red1", table.token("blue1")))).toBe("403 other-side");
    expect(await refusal(ask(table, "red2"))).toBe("422 seat-free");
    for (let count = 0; count < LIMITS.returnsPerSeat; count++) {
      await ok(answer(table, "host", await codeOf(ask(table, "red1")), "DELETE"));
      expect(await refusal(ask(table, "red1"))).toBe("429 too-many-returns");
      skip(300_000);
    }
    expect(await refusal(ask(table, "red1"))).toBe("429 too-many-returns");
    await ok(ask(table, "blue1"));
  });
});

test("a summary says who is awaited and until when, and makes nobody present", async () => {
  const table = await reload({ clock: "daily" });
  await table.setUp();
  skip(3_600_000);
  const [mine, theirs] = [await ok(table.get("/summary", "red1")), await ok(table.get("/summary", "blue1"))];
  expect(mine).toMatchObject({ awaited: ["red1"], view: null, now: Date.now() });
  expect(Math.round((mine.until - mine.now) / 3_600_000)).toBe(23);
  expect(theirs).toMatchObject({ awaited: [], until: null });
  expect((await live(table)).presence.red1).not.toBe(true);
});

test("a save is kept as it was sent, until it is replaced, deleted or too old", async () => {
  const id = "0123456789abcdef".repeat(2);
  const put = (body) => api(`/saves/${id}`, { method: "PUT", body });
  const get = () => api(`/saves/${id}`);
  expect(await refusal(get())).toBe("404 no-save");
  for (const end of [
    () => api(`/saves/${id}`, { method: "DELETE" }),
    () => runDurableObjectAlarm(env.SAVES.getByName(id)),
  ]) {
    await ok(put("first"));
    await ok(put("second"));
    expect(await refusal(put(new Uint8Array(LIMITS.saveBytes + 1)))).toBe("413 too-large");
    await restart();
    expect((await get()).text).toBe("second");
    await ok(put("second"));
    await end();
    expect(await refusal(get())).toBe("404 no-save");
  }
});
