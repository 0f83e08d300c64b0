import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { checkSubscription } from "../../durable/push/send.ts";
import worker from "../../worker/index.ts";
import config from "../../wrangler.toml?raw";
import { lookAway, Phone, pass, sent } from "./push-support.ts";
import { api, ORIGIN, ok, refusal, reload, restart, skip, Table, territories, until } from "./support.ts";

const say = (table, text) => ok(table.command("host", { type: "message", text }));

const stored = (table) => table.inside(({ kv }) => [...kv.list({ prefix: "push:" })].length);

/** A race in which red has subscribed, and is not looking. */
async function pocketed() {
  const table = await territories();
  return { table, phone: await Phone.at(table, "red") };
}

describe("subscribing", () => {
  test("the site makes one key pair, and keeps it", async () => {
    const { pushKey } = await ok(api("/settings"));
    expect(pushKey).toMatch(/^B[\w-]{86}$/);
    await restart();
    expect((await env.PUSH_KEYS.getByName("site").pair()).publicKey).toBe(pushKey);
    const off = await worker.fetch(new Request(`${ORIGIN}/api/settings`), { ...env, PUSH_ORIGINS: "" });
    expect((await off.json()).pushKey).toBeNull();
  });

  test("needs a seat's or the host's token, and a real subscription at a listed service", async () => {
    const { table, phone } = await pocketed();
    const follower = (await ok(table.get("/follower", "red"))).token;
    const { keys } = phone.subscription;
    for (const [who, fields, answer] of [
      [undefined, {}, "401 token-needed"],
      ["no-such-token", {}, "401 bad-token"],
      [follower, {}, "403 not-your-seat"],
      ["blue", { endpoint: "https://127.0.0.1:1/unlisted" }, "400 bad-push-origin"],
      ["blue", { endpoint: "nowhere" }, "400 bad-request"],
      ["blue", { keys: { ...keys, auth: "short" } }, "400 bad-request"],
      ["blue", { keys: { ...keys, p256dh: "B".repeat(87) } }, "400 bad-request"],
      ["blue", { language: "la" }, "400 bad-request"],
    ])
      expect(await refusal(phone.subscribe(table, who, fields)), JSON.stringify(fields)).toBe(answer);
    expect(await stored(table)).toBe(1);
    expect((await phone.subscribe(table, "host")).status).toBe(204);
  });

  test("by default only the browsers' own services are accepted", async () => {
    const { keys } = (await Phone.create()).subscription;
    const PUSH_ORIGINS = /^PUSH_ORIGINS = "(.*)"/m.exec(config)[1];
    // This only compares addresses. Nothing is sent.
    const verdict = (endpoint) => checkSubscription({ PUSH_ORIGINS }, { endpoint, keys }).catch(({ code }) => code);
    for (const host of ["fcm.googleapis.com", "web.push.apple.com", "db5p.notify.windows.com"]) {
      expect(await verdict(`https://${host}/a`)).toBeUndefined();
      for (const other of [`http://${host}/a`, `https://${host}.test/a`, `https://${host}@other.test/a`])
        expect(await verdict(other), other).toBe("bad-push-origin");
    }
  });

  test("twice is once, and a token has at most ten devices", async () => {
    const { table, phone } = await pocketed();
    await ok(phone.subscribe(table, "red", { language: "pt" }));
    await say(table, "Olá");
    await sent(table);
    expect(await phone.titles()).toEqual(["Comunicado"]);
    for (let more = 0; more < 9; more++) await Phone.at(table, "red");
    expect(await refusal((await Phone.create()).subscribe(table, "red"))).toBe("429 too-many-subscriptions");
  });

  test("DELETE ends one device's subscription, or all of the token's", async () => {
    const { table, phone } = await pocketed();
    const other = await Phone.at(table, "red");
    const end = (body?) => ok(api(`${table.path}/push`, { method: "DELETE", token: table.tokens.red, body }));
    await end({ endpoint: phone.subscription.endpoint });
    await say(table, "One");
    await other.next();
    await end();
    await say(table, "Two");
    await sent(table);
    expect([(await phone.heard()).length, (await other.heard()).length, await stored(table)]).toEqual([0, 1, 0]);
  });

  test("a subscription goes with its seat", async () => {
    const table = await Table.create("reload-ctf");
    await table.sit("red1");
    const phone = await Phone.at(table, "red1");
    await ok(table.command("host", { type: "free-seat", seat: "red1" }));
    await table.sit("red1");
    await ok(table.post("/start", "host", {}));
    await sent(table);
    expect([await phone.heard(), await stored(table)]).toEqual([[], 0]);
  });
});

describe("sending", () => {
  test("a push is signed, encrypted and small, and holds no token", async () => {
    const table = await territories();
    const phone = await Phone.at(table, "red", { label: "mine" });
    await restart();
    await say(table, "<b>Lunch</b> 🥪");
    expect(await phone.next()).toMatchObject({ body: "<b>Lunch</b> 🥪", url: `/m/${table.id}?as=mine`, quiet: false });
    const [{ headers, claims, text, bytes }] = await phone.heard();
    expect(headers).toMatchObject({ "content-encoding": "aes128gcm", ttl: "86400", urgency: "high" });
    expect(headers.topic).toMatch(/^[\w-]{1,32}$/);
    expect(claims.sub).toBe(ORIGIN);
    expect(bytes).toBeLessThan(1000);
    for (const token of Object.values(table.tokens)) expect(JSON.stringify([headers, text])).not.toContain(token);
  });

  test.each([429, 503])(
    "a push refused with %i is tried again, later each time and across a restart",
    async (status) => {
      vi.spyOn(console, "error").mockImplementation(() => {});
      const { table, phone } = await pocketed();
      await phone.answer(status);
      skip(0);
      await say(table, "Lunch");
      const tries = [];
      for (const wait of [4000, 1000, 9000, 1000]) {
        await pass(table, wait);
        tries.push((await phone.heard()).length);
      }
      expect(tries).toEqual([1, 2, 2, 3]);
      await phone.answer(201);
      await restart();
      await pass(table, 20_000);
      await pass(table, 3_600_000 / 4);
      expect((await phone.heard()).map(({ answer }) => answer)).toEqual([status, status, status, 201]);
    },
  );

  test("a push that can never be accepted is not repeated, and the subscription stays", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const { table, phone } = await pocketed();
    await phone.answer(400);
    await say(table, "Lunch");
    await pass(table, 60_000);
    expect([(await phone.heard()).length, await stored(table)]).toEqual([1, 1]);
  });

  test.each([404, 410])("a subscription that the service has forgotten (%i) goes", async (status) => {
    const { table, phone } = await pocketed();
    await phone.answer(status);
    await say(table, "One");
    await sent(table);
    await say(table, "Two");
    await pass(table, 60_000);
    expect([(await phone.heard()).length, await stored(table)]).toEqual([1, 0]);
  });

  test("a service that hangs holds up no move and no other phone, and gets only the latest once it is back", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const { table, phone } = await pocketed();
    const other = await Phone.at(table, "red");
    await phone.answer("hang");
    await say(table, "One");
    await Promise.all([phone.next(), other.next()]);
    await table.play("blue", "travel");
    await say(table, "Two");
    expect((await other.next()).body).toBe("Two");
    expect(await phone.heard()).toHaveLength(1);
    await phone.answer(201);
    await pass(table, 60_000);
    expect((await phone.heard()).map(({ text }) => JSON.parse(text).body)).toEqual(["One", "Two"]);
  });

  test("a match deleted while its push hangs stays deleted", async () => {
    const { table, phone } = await pocketed();
    await phone.answer("hang");
    await say(table, "One");
    await phone.next();
    await ok(api(table.path, { method: "DELETE", token: table.tokens.host }));
    await phone.answer(201);
    expect(await refusal(table.get(""))).toBe("404 no-match");
    expect(await table.inside((storage) => storage.getAlarm())).toBeNull();
  });

  test("any part of the service can tell some readers a message, which makes no version", async () => {
    const { table, phone } = await pocketed();
    const rival = await Phone.at(table, "blue");
    const { version } = await table.see();
    await runInDurableObject(table.object, (object) =>
      object.visit(({ audience }) =>
        audience.notices.tell(({ you }) => you.includes("red"), { tag: "chat", title: "Ana", body: "🥪".repeat(500) }),
      ),
    );
    expect(await phone.next()).toMatchObject({ title: "Ana", body: `${"🥪".repeat(239)}…`, lasting: true });
    expect([await rival.heard(), (await table.see()).version]).toEqual([[], version]);
  });
});

describe("someone who is looking", () => {
  async function sight(line, hidden) {
    const before = line.frames.length;
    line.send({ type: "sight", hidden });
    await until(() => line.frames.length > before);
  }

  test("is not pushed until their page is out of sight or closed, and never what they saw", async () => {
    const { table, phone } = await pocketed();
    const line = await table.connect("red");
    expect(line.frames.at(-1).subscribed).toBe(true);
    await say(table, "Seen");
    await sight(line, true);
    await say(table, "In the pocket");
    expect((await phone.next()).body).toBe("In the pocket");
    await sight(line, false);
    await say(table, "Seen too");
    line.socket.close(1000);
    await until(() => line.closed);
    await say(table, "Gone");
    expect((await phone.next()).body).toBe("Gone");
  });

  test("by polling is not pushed, even if the object sleeps between polls", async () => {
    const { table, phone } = await pocketed();
    skip(300_000);
    await table.see("red");
    await restart();
    await say(table, "Seen");
    await table.see("red");
    await lookAway(table);
    await table.see("red", "?hidden");
    await say(table, "Missed");
    await sent(table);
    expect((await phone.heard()).map(({ text }) => JSON.parse(text).body)).toEqual(["Missed"]);
  });

  test("is pushed after all if their socket has fallen silent", async () => {
    const table = await reload({ clock: "daily" });
    await table.setUp();
    const phone = await Phone.at(table, "blue1");
    const line = await table.connect("blue1");
    line.send("ping");
    await line.next((frame) => frame === "pong");
    skip(1000);
    await table.play("red1", "end-turn");
    await pass(table, 60_000);
    expect(await phone.heard()).toEqual([]);
    await pass(table, 31_000);
    expect(await phone.titles()).toEqual(["Your turn"]);
  });

  test("costs a live match no write and no alarm", async () => {
    async function costOf(subscribed) {
      const table = await reload({ clock: "live" });
      await table.setUp();
      const seats = ["red1", "blue1", "red2", "blue2"];
      const phones = subscribed ? await Promise.all(seats.map((seat) => Phone.at(table, seat))) : [];
      for (const line of await Promise.all(seats.map((seat) => table.connect(seat)))) {
        line.send("ping");
        await line.next((frame) => frame === "pong");
      }
      const spies = await table.inside((storage) => [vi.spyOn(storage.kv, "put"), vi.spyOn(storage, "setAlarm")]);
      for (const seat of seats) {
        if (seat !== "red1") await table.play(seat, "respawn");
        await table.play(seat, "end-turn");
      }
      for (const phone of phones) expect(await phone.heard()).toEqual([]);
      const cost = spies.map(({ mock }) => mock.calls.length);
      await Phone.at(table, "host");
      expect(spies[0].mock.calls.length, "the spy sees a write").toBeGreaterThan(cost[0]);
      return cost;
    }
    expect(await costOf(true)).toEqual(await costOf(false));
  });
});
