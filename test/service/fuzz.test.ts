import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { api, BRIDGE, boardOf, ok, reload, territories, until } from "./support.ts";

const RUNS = { seed: 8, numRuns: 150 };

const WORDS = [
  "__proto__",
  "constructor",
  "toString",
  "red",
  "red1",
  "blue",
  "referee",
  "0,0",
  "1,0",
  "t1",
  "bow",
  "shield",
  "",
];
const junk = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -1, max: 12 }),
  fc.constant(undefined),
);

/** A valid value with one part, at any depth, replaced by junk: that gets much further in than junk alone. */
function damaged(value) {
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return junk;
  const inner = fc
    .constantFrom(...Object.keys(value))
    .chain((key) => damaged(value[key]).map((part) => Object.assign(structuredClone(value), { [key]: part })));
  return fc.oneof({ weight: 1, arbitrary: junk }, { weight: 9, arbitrary: inner });
}

const anyDamaged = (values) => fc.constantFrom(...values).chain(damaged);

function expectAnswered({ status, json, text }) {
  expect(status, text).toBeLessThan(500);
  if (status >= 400) expect(json.error).toEqual({ code: expect.any(String), message: expect.any(String) });
}

test("damaged options are refused, or give a match that starts", async () => {
  const creations = [
    {
      game: "reload-ctf",
      options: { map: { ...BRIDGE, walls: [["0,0", "1,0"]] }, fame: { capture: 9 }, superstar: 10, clock: "live" },
    },
    { game: "territories", seating: "invite", options: { board: boardOf(3), deck: { steal: 1 }, open: 2, minutes: 5 } },
  ];
  const property = fc.asyncProperty(anyDamaged(creations), async (body) => {
    const answer = await api("/matches", { method: "POST", body });
    expectAnswered(answer);
    if (answer.status !== 201) return;
    await ok(api(`/matches/${answer.json.id}/start`, { token: answer.json.hostToken, body: {} }));
    await ok(api(`/matches/${answer.json.id}`, { token: answer.json.hostToken, method: "DELETE" }));
  });
  await fc.assert(property, RUNS);
});

describe.each([
  ["RELOAD", "red1", async () => reload().then(async (table) => (await table.setUp()) && table)],
  ["Territories", "red", () => territories({ startingCards: 5 })],
])("in a match of %s", (_game, seat, begin) => {
  test("no damaged request gets a 5xx, and a refusal makes no version", async () => {
    const table = await begin();
    const { actions } = await table.see(seat);
    const requests = [
      ...actions[seat].map((action) => ["/actions", seat, { id: "a", seat, seen: 0, action }]),
      ["/seats", "host", { seats: [seat], name: "Ana", token: "x".repeat(22) }],
      ["/start", "host", { bots: "easy" }],
      ["/signals", seat, { seat, signal: { kind: "ping", at: "0,0" } }],
      ...["undo", "lend-seat", "reclaim-seat", "play-on"].map((type) => [
        "/commands",
        seat,
        { id: "c", type, seat: "blue1" },
      ]),
      ["/commands", "host", { id: "c", type: "correct", territory: "t1", owner: "red", locked: true }],
      ["/commands", "host", { id: "c", type: "verdict", claim: "c1", success: true }],
      ["/commands", "host", { id: "c", type: "extend", minutes: 1 }],
    ];
    const anyRequest = fc
      .constantFrom(...requests)
      .chain(([path, who, body]) => fc.tuple(fc.constant(path), fc.constant(who), damaged(body)));
    const property = fc.asyncProperty(anyRequest, async ([path, who, body]) => {
      const { version } = await table.see();
      const fresh = {
        ...(body?.seen === 0 && { seen: version }),
        ...(["a", "c"].includes(body?.id) && { id: crypto.randomUUID() }),
      };
      const answer = await table.post(path, who, body?.id ? { ...body, ...fresh } : (body ?? ""));
      expectAnswered(answer);
      if (answer.status >= 400) expect((await table.see()).version).toBe(version);
    });
    await fc.assert(property, RUNS);
  });

  test("every damaged frame is answered, and none with a 5xx", async () => {
    const table = await begin();
    const { actions, version: seen } = await table.see(seat);
    const frames = [
      { type: "hello", token: table.tokens[seat], since: 0, deltas: true, steps: true },
      { type: "signal", seat, signal: { kind: "phrase", phrase: "hello" } },
      ...actions[seat].map((action) => ({ type: "action", id: "a", seat, seen, action })),
    ];
    const anyFrame = fc.oneof(
      anyDamaged(frames).map((frame) => JSON.stringify(frame) ?? ""),
      fc.string(),
      fc.uint8Array(),
    );
    const property = fc.asyncProperty(anyFrame, async (frame) => {
      const line = await table.connect(seat);
      line.frames.length = 0;
      line.socket.send(frame);
      await until(() => line.frames.length > 0);
      expect(line.frames.filter(({ status }) => status >= 500)).toEqual([]);
      line.socket.close();
    });
    await fc.assert(property, { ...RUNS, numRuns: 80 });
  });
});
