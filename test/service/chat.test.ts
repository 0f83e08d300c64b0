import { describe, expect, test } from "vitest";
import { LIMITS } from "../../wire/limits.ts";
import { lookAway, Phone, sent } from "./push-support.ts";
import { api, ok, refusal, reload, request, restart, skip, Table, territories, until } from "./support.ts";

const say = (table, who, to, text, more = {}) =>
  table.post("/chat", who, { id: crypto.randomUUID(), to, text, ...more });
const read = async (table, who, query = "") => (await ok(table.get(`/chat${query}`, who))).messages;
const texts = async (table, who) => (await read(table, who)).map(({ text, kind }) => kind ?? text);
const moderate = (table, who, body) => api(`${table.path}/chat`, { method: "PUT", token: table.token(who), body });
const live = async (table, who) => JSON.parse((await table.get("", who)).headers.get("Bandeira-Live"));
const help = (table, who) => say(table, who, "officials", "", { kind: "help" });

describe("who reads what", () => {
  test("a team's message reaches its team, and one to all reaches everyone with a token", async () => {
    const table = await reload();
    const { version } = await table.see();
    await ok(say(table, "red1", "team", "Go left"));
    await ok(say(table, "blue2", "all", "<b>Good luck</b>"));
    await ok(say(table, "host", "all", "Enjoy"));
    await restart();
    expect(await texts(table, "red2")).toEqual(["Go left", "<b>Good luck</b>", "Enjoy"]);
    for (const who of ["blue1", "host"]) expect(await texts(table, who)).toEqual(["<b>Good luck</b>", "Enjoy"]);
    expect(await refusal(table.get("/chat"))).toBe("401 token-needed");
    expect(await refusal(say(table, undefined, "all", "Hi"))).toBe("401 token-needed");
    expect(await refusal(say(table, "blue1", "team", "Hi", { seat: "red1" }))).toBe("403 not-your-seat");
    expect(await refusal(say(table, "red1", "officials", "Hi"))).toBe("403 not-allowed");
    expect((await table.see()).version).toBe(version);
    for (const page of [`/m/${table.id}`, `/embed/${table.id}`, `/api${table.path}/export`])
      expect(await (await request(page)).text()).not.toContain("Good luck");
  });

  test("a team and the officials have a thread of their own, which a follower reads and cannot write in", async () => {
    const table = await territories({ judge: "referee" });
    const { token: follower } = await ok(table.get("/follower", "red"));
    await ok(say(table, "red", "officials", "Gate is shut"));
    await ok(say(table, "referee", "officials", "Go round", { side: "red" }));
    await ok(say(table, "red", "team", "Just us"));
    for (const who of ["host", "referee"]) expect(await texts(table, who)).toEqual(["Gate is shut", "Go round"]);
    expect(await texts(table, follower)).toEqual(["Gate is shut", "Go round", "Just us"]);
    expect(await texts(table, "blue")).toEqual([]);
    expect(await refusal(say(table, follower, "all", "Hi"))).toBe("403 not-your-seat");
    expect(await refusal(say(table, "host", "officials", "To whom?"))).toBe("400 bad-request");
    await ok(say(table, "blue", "officials", "Sneaky", { side: "red" }));
    expect(await texts(table, "red")).not.toContain("Sneaky");
  });

  test("changing teams in the lobby opens none of that team's earlier messages", async () => {
    const table = await Table.create("reload-ctf");
    await table.sit("red1");
    await ok(say(table, "red1", "team", "Our plan"));
    await table.sit("red2");
    expect(await texts(table, "red2")).toEqual([]);
  });

  test("a socket that asks gets what it missed and each new message, and a poller sees the mark grow", async () => {
    const table = await reload();
    skip(0);
    await ok(say(table, "red1", "all", "Held already"));
    skip(1000);
    await ok(say(table, "red1", "all", "Missed"));
    const [asking, silent] = [await table.connect("blue1", { chat: Date.now() }), await table.connect("blue2")];
    skip(1000);
    const since = Date.now();
    await ok(say(table, "red1", "all", "New"));
    await asking.next(({ mark }) => mark === 3);
    const chat = ({ frames }) => frames.filter(({ type }) => type === "chat").map(({ messages }) => messages[0].text);
    expect([chat(asking), chat(silent)]).toEqual([["Missed", "New"], []]);
    expect([(await live(table, "blue2")).chat, (await live(table)).chat]).toEqual([3, undefined]);
    expect(await read(table, "blue2", `?since=${since}`)).toMatchObject([{ text: "New", name: "Player red1" }]);
  });

  test("whoever may read a message and is not looking is pushed it", async () => {
    const table = await reload();
    const [mate, rival] = [await Phone.at(table, "red2", { language: "pt" }), await Phone.at(table, "blue1")];
    await lookAway(table);
    await ok(say(table, "red1", "team", "Go left"));
    expect(await mate.next()).toMatchObject({ title: "Player red1, para a tua equipa", body: "Go left" });
    await sent(table);
    expect(await rival.heard()).toEqual([]);
  });

  test("a host who asks for calls for help alone is pushed those, and no other message or claim", async () => {
    const table = await territories({ judge: "referee" });
    const [playing, running] = [await Phone.at(table, "host", { onlyHelp: true }), await Phone.at(table, "host")];
    await lookAway(table);
    await ok(say(table, "red", "officials", "Where is the gate?"));
    for (const action of [{ type: "travel", territory: "t1" }, { type: "begin" }, { type: "report", success: true }])
      await ok(table.act("red", action));
    await ok(say(table, "red", "officials", "", { kind: "help" }));
    expect((await playing.next()).title).toMatch(/we need help$/);
    await until(async () => (await running.heard()).length === 3);
    await sent(table);
    expect(await playing.heard()).toHaveLength(1);
  });
});

describe("limits", () => {
  test("a message sent twice is kept once, and one that is empty or too long is refused", async () => {
    const table = await reload();
    for (const _ of [1, 2]) await ok(say(table, "red1", "all", "🙂".repeat(LIMITS.messageLength), { id: "same" }));
    expect(await texts(table, "red1")).toHaveLength(1);
    expect(await refusal(say(table, "red1", "all", "a".repeat(LIMITS.messageLength + 1)))).toBe("413 message-too-long");
    expect(await refusal(say(table, "red1", "all", " \u200b "))).toBe("400 bad-request");
  });

  test("a flood meets the rate and then the total, and stops neither a rival nor a call for help", async () => {
    const table = await territories();
    for (let count = 0; count < LIMITS.messagesPerSeat; count++) {
      if (count === LIMITS.messagesPerMinute)
        expect(await refusal(say(table, "red", "all", "More"))).toBe("429 chat-too-fast");
      if (count % LIMITS.messagesPerMinute === 0) skip(60_000);
      await ok(say(table, "red", "all", `${count}`));
    }
    skip(60_000);
    await restart();
    expect(await refusal(say(table, "red", "all", "More"))).toBe("429 too-many-messages");
    await ok(say(table, "blue", "all", "Hello"));
    await ok(help(table, "red"));
    expect(await texts(table, "host")).toEqual([...Array(LIMITS.messagesPerSeat).keys(), "Hello", "help"].map(String));
  });

  test("the host mutes a seat or turns chat off, and a team can still call for help, once until answered", async () => {
    const table = await territories();
    expect(await refusal(moderate(table, "red", { off: true }))).toBe("403 host-only");
    await ok(moderate(table, "host", { muted: { red: true } }));
    expect(await refusal(say(table, "red", "all", "Hi"))).toBe("403 muted");
    await ok(moderate(table, "host", { off: true }));
    await restart();
    expect(await refusal(say(table, "blue", "team", "Hi"))).toBe("403 chat-off");
    expect(await ok(table.get("/chat", "blue"))).toEqual({ mark: 2, messages: [], off: true, muted: ["red"] });
    await ok(help(table, "red"));
    await ok(help(table, "red"));
    await ok(say(table, "host", "officials", "", { side: "red", kind: "coming" }));
    await ok(say(table, "red", "officials", "An insult", { kind: "help" }));
    expect(await texts(table, "host")).toEqual(["help", "coming", "help"]);
    expect((await read(table, "host")).at(-1).text).toBe("");
    await ok(moderate(table, "host", { off: false, muted: { red: false } }));
    await ok(say(table, "red", "all", "Sorry"));
  });
});

describe("a position", () => {
  const share = (table, seat, at) => table.post("/signals", seat, { seat, signal: { kind: "position", at } });
  const positions = async (table, who) => (await live(table, who)).signals.map(({ at }) => at);

  test("reaches only the officials, is never stored, and ends with the match", async () => {
    const table = await territories({ judge: "referee" });
    await ok(share(table, "red", [1, 1]));
    await ok(share(table, "red", [38.71391, -9.1394]));
    for (const who of ["host", "referee"]) expect(await positions(table, who)).toEqual([[38.71391, -9.1394]]);
    for (const who of ["red", "blue", undefined]) expect(await positions(table, who)).toEqual([]);
    await restart();
    expect(await positions(table, "host")).toEqual([]);
    await ok(share(table, "blue", [2, 2]));
    await ok(table.command("host", { type: "end" }));
    expect(await positions(table, "host")).toEqual([]);
    expect(await refusal(share(table, "red", [1, 1]))).toBe("409 match-over");
  });

  test("is refused off the globe, and in a game with no officials to tell", async () => {
    expect(await refusal(share(await territories(), "red", [91, 0]))).toBe("400 bad-request");
    expect(await refusal(share(await reload(), "red1", [1, 1]))).toBe("403 not-allowed");
  });
});
