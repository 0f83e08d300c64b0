import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { newId } from "../../durable/keys.ts";
import { Log } from "../../durable/match/log.ts";
import pictures from "../fixtures/pictures.json";
import { Phone, pass } from "./push-support.ts";
import { boardOf, ok, reload, request, setClock, Table, territories } from "./support.ts";

/** A copy of a match in which `swap` has changed a secret in every stored version, or `rewrite` one in the setup. */
async function twinOf(table, swap, rewrite?) {
  const stored = await table.inside(({ sql }) => {
    const log = Log.open(sql);
    return JSON.stringify([log.header, [...log.between(0, log.head.version)], log.causesAfter(-1)]);
  });
  const [header, entries, causes] = JSON.parse(stored);
  for (const { situation, events } of entries) if (situation.state) swap(situation.state, events);
  rewrite?.(header.setup);
  const twin = new Table(newId(), table.tokens);
  await runInDurableObject(twin.object, (_object, { storage }) => {
    const log = Log.create(storage, { ...header, id: twin.id }, entries[0]);
    for (const entry of entries.slice(1)) log.append(entry, causes[entry.version]);
    log.write();
  });
  return twin;
}

/** Every byte that a viewer can get out of a match, before and while the rival probes it. */
async function everything(table, who, { rival, probes }, time) {
  const { version } = await table.see();
  const lines = [await table.connect(who, { since: 0, steps: true }), await table.connect(who, { deltas: true })];
  const headers = who ? { Authorization: `Bearer ${table.token(who)}` } : {};
  const heard = [];
  setClock(time);
  for (const [index, action] of probes.entries()) {
    const answer = await table.act(rival, action, { id: `probe${index}` });
    if (who) heard.push(answer.text);
  }
  const last = (await table.see()).version;
  expect(last).toBeGreaterThan(version);
  for (const line of lines) await line.next((frame) => frame.version === last);
  const queries = [
    "",
    "?since=0&steps",
    "/export",
    "/options",
    "/pictures/t1",
    "/pictures/h1",
    ...Array.from({ length: last + 1 }, (_, at) => `?at=${at}`),
  ];
  for (const query of queries) {
    const { text, headers } = await table.get(query, who);
    heard.push(`${headers.get("ETag")} ${text}`);
  }
  for (const page of [`/m/${table.id}`, `/fragments/m/${table.id}/lobby`])
    heard.push(await (await request(page, { headers })).text());
  heard.push(JSON.stringify(lines.map(({ frames }) => frames.filter(({ type }) => type !== "live"))));
  // The id is in the text, and drawn in the lobby's QR code.
  return heard.map((text) => text.replaceAll(table.id, "ID").replace(/<svg class="qr".*?<\/svg>/g, ""));
}

async function keptCard(options?) {
  const table = await reload(options);
  const [kept, ...other] = (await table.see("red1")).actions.red1;
  if (other.length === 0) return keptCard(options);
  await ok(table.act("red1", kept));
  const swapped = (value) => JSON.parse(JSON.stringify(value).replaceAll(`"${kept.cards[0]}"`, '"chainsaw"'));
  const swap = (state, events) => {
    state.characters.red1 = swapped(state.characters.red1);
    for (const event of events) if (event.seat === "red1") Object.assign(event, swapped(event));
  };
  const probes = [{ type: "equip", card: "chainsaw" }, (await table.see("blue1")).actions.blue1[0]];
  return { table, swap, owner: "red1", rival: "blue1", probes };
}

async function handOfTrumps(options?) {
  const table = await territories({ deck: { shield: 4 }, ...options });
  const swap = (state, events) => {
    state.teams.red.hand = ["steal"];
    for (const event of events) if (event.type === "drew" && event.team === "red") event.card = "steal";
  };
  const probes = [{ type: "play", card: "steal", territory: "t1" }, (await table.see("blue")).actions.blue[0]];
  return { table, swap, owner: "red", rival: "blue", probes };
}

/** Red has scanned its way into t1, and paid for the hint. Blue only walks there. */
async function challenge() {
  const secrets = (word, kind) => ({
    challenge: `Find the ${word}`,
    picture: `data:image/${kind};base64,${pictures[kind]}`,
    hint: `Under the ${word}`,
    choices: [word, `No ${word}`],
    answers: [word],
    tries: word.length,
  });
  const places = boardOf(12).territories.map((place) => ({ ...place, ...secrets("oak", "jpeg"), qr: true }));
  const table = await territories({ board: { name: "Yard", territories: places } });
  await ok(table.act("red", { type: "scan", code: (await table.see("host")).view.territories[0].code }));
  await table.play("red", "hint");
  const rewrite = ({ board }) => {
    for (const place of board.territories) {
      Object.assign(place, secrets("willow", "png"), { code: [...place.code].reverse().join("") });
    }
  };
  const probes = [
    { type: "travel", territory: "t1" },
    { type: "begin" },
    { type: "hint" },
    { type: "answer", text: "oak" },
    { type: "scan", code: "AAAAAAAA" },
  ];
  return { table, swap() {}, rewrite, owner: "red", rival: "blue", probes };
}

test.each([
  ["the card kept in RELOAD", keptCard],
  ["a hand in Territories", handOfTrumps],
  ["their challenges' pictures, hints, choices, tries and codes", challenge],
])(
  "matches that differ only in %s give the rival and a spectator the same bytes on every channel",
  async (_secret, arrange) => {
    const scene = await arrange();
    const { table, swap, rewrite, owner, rival } = scene;
    const time = Date.now() + 60_000;
    for (const who of [rival, undefined]) {
      const [plain, altered] = [await twinOf(table, () => {}), await twinOf(table, swap, rewrite)];
      expect((await altered.see(owner)).view).not.toEqual((await plain.see(owner)).view);
      expect(await everything(altered, who, scene, time)).toEqual(await everything(plain, who, scene, time));
    }
  },
);

test.each([
  ["the card kept in RELOAD", () => keptCard({ clock: "live" }), 45_000],
  ["a hand in Territories", () => handOfTrumps({ minutes: 10 }), 360_000],
])("matches that differ only in %s push the rival and the host the same bytes", async (_secret, arrange, warning) => {
  const { table, swap, rival } = await arrange();
  const time = Date.now();
  async function pushes(twin) {
    setClock(time);
    const phones = [await Phone.at(twin, rival), await Phone.at(twin, "host")];
    await pass(twin, warning);
    await ok(twin.command("host", { type: "end" }));
    await pass(twin, 10_000);
    const heard = await Promise.all(phones.map((phone) => phone.heard()));
    expect(heard[0]).toHaveLength(2);
    return heard.flat().map(({ text, bytes, headers }) => [text.replaceAll(twin.id, "ID"), bytes, headers.ttl]);
  }
  expect(await pushes(await twinOf(table, swap))).toEqual(await pushes(await twinOf(table, () => {})));
});

test("a team's chat, its call for help and its position change no byte that the rival or a spectator gets", async () => {
  const table = await territories();
  const time = Date.now() + 60_000;
  async function heardBy(who, redTalks) {
    const twin = await twinOf(table, () => {});
    setClock(time);
    const phone = who && (await Phone.at(twin, who));
    await pass(twin, 10_000);
    const line = await twin.connect(who, { chat: 0, hidden: true });
    setClock(time + 20_000);
    if (redTalks) {
      await ok(twin.post("/chat", "red", { id: "a", to: "team", text: "Steal the mill" }));
      await ok(twin.post("/chat", "red", { id: "b", to: "officials", kind: "help" }));
      await ok(twin.post("/chat", "host", { id: "c", to: "officials", side: "red", text: "Where are you?" }));
      await ok(twin.post("/signals", "red", { seat: "red", signal: { kind: "position", at: [38.7, -9.1] } }));
    }
    await ok(twin.post("/chat", "red", { id: "d", to: "all", text: "Good luck" }));
    await pass(twin, 10_000);
    const { version } = await ok(twin.command("host", { type: "pause" }));
    await line.next((frame) => frame.version === version);
    setClock(time + 40_000);
    const answers = [await twin.get("/chat", who), await twin.get("", who), await twin.get("/summary", who)];
    const pushes = phone ? (await phone.heard()).map(({ text }) => text) : [];
    const all = [line.frames, pushes, answers.map(({ text, headers }) => [text, headers.get("Bandeira-Live")])];
    return JSON.stringify(all).replaceAll(twin.id, "ID");
  }
  for (const who of ["blue", undefined]) {
    const quiet = await heardBy(who, false);
    expect(quiet.includes("Good luck")).toBe(who === "blue");
    expect(await heardBy(who, true)).toBe(quiet);
  }
  expect(await heardBy("host", true)).toMatch(/position.*we need help/);
});
