import { runDurableObjectAlarm } from "cloudflare:test";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Match } from "../../durable/match/object.ts";
import { EVENT_LIMITS } from "../../wire/event.ts";
import { bots, Cup } from "./event-support.ts";
import { api, boardOf, ok, refusal, restart, skip, until } from "./support.ts";

const LEAGUE = { format: "round-robin", teams: ["Ana", "Bia", "Cris"] };
const RACE = { game: "territories", options: { board: boardOf(12) } };
const ANNULLED = { winners: [], reason: "annulled" };

afterEach(() => vi.restoreAllMocks());

async function conquer(match, team) {
  for (const type of ["travel", "begin", "report"]) await match.play(team, type);
}

describe.each([
  ["RELOAD", {}],
  ["Territories", RACE],
])("a ruling on a live table of %s reaches its teams", (_game, fields) => {
  test.each([[["red"]], [["red", "blue"]], [[]]])("as a ruling, with the winners %j", async (winners) => {
    const cup = await Cup.create({ ...LEAGUE, ...fields });
    const match = await cup.start(0);
    const line = await match.connect("blue");
    await ok(cup.settle(0, ...winners));
    const { result, actions } = await line.next(({ status }) => status === "finished");
    expect([result, actions]).toMatchObject([{ winners, reason: "ruling" }, {}]);
  });

  test("as an annulment when it is to be played again, and its old result is not heard", async () => {
    const cup = await Cup.create({ ...LEAGUE, ...fields });
    const match = await cup.start(0);
    await ok(cup.command({ type: "replay", table: 0, match: match.id }));
    expect((await match.see("red")).result).toMatchObject(ANNULLED);
    expect((await cup.see()).tables[0]).toMatchObject({ status: "open", result: null, cleared: "organiser" });
  });

  test("and so does its correction, after the end", async () => {
    const cup = await Cup.create(fields);
    const match = await cup.start(0);
    await ok(match.command("red", { type: "resign" }));
    await cup.when(({ status }) => status === "finished");
    for (const side of ["red", "blue", "red"]) {
      const { champions, tables } = await ok(cup.settle(0, side));
      expect(champions).toEqual([tables[0][side]]);
      expect((await match.see()).result).toMatchObject({ winners: [side], reason: "ruling" });
    }
  });
});

test("a ruling that its match missed arrives by alarm after a restart", async () => {
  const cup = await Cup.create();
  const match = await cup.start(0);
  vi.spyOn(Match.prototype, "rule").mockResolvedValueOnce({ failure: { status: 503, error: { code: "not-saved" } } });
  await ok(cup.settle(0, "blue"));
  expect((await match.see()).status).toBe("playing");
  await restart();
  skip(60_000);
  await runDurableObjectAlarm(cup.object);
  await until(async () => (await match.see()).result);
  expect((await match.see()).result).toMatchObject({ winners: ["blue"], reason: "ruling" });
});

test("an overturned lead does not count in the standings, and counts again once restored", async () => {
  const cup = await Cup.create({ ...LEAGUE, ...RACE });
  const match = await cup.start(0);
  await conquer(match, "red");
  const { score } = await ok(match.command("host", { type: "end" }));
  await cup.when(({ tables }) => tables[0].result);
  expect((await ok(cup.settle(0, "blue"))).tables[0].score).toBeNull();
  expect((await ok(cup.settle(0, "red"))).tables[0].score).toEqual(score);
});

test("a correction to a match after its end corrects the event's champion", async () => {
  const cup = await Cup.create(RACE);
  const match = await cup.start(0);
  for (const team of ["red", "blue", "red"]) await conquer(match, team);
  const { view } = await ok(match.command("host", { type: "end" }));
  const { tables } = await cup.when(({ champions }) => champions.length > 0);
  for (const { id } of view.territories.filter(({ owner }) => owner === "red")) {
    await ok(match.command("host", { type: "correct", territory: id, owner: null }));
  }
  expect((await cup.when(({ tables }) => `${tables[0].result.winners}` === "blue")).champions).toEqual([
    tables[0].blue,
  ]);
});

test("a wrong ruling can be put right when bots meet next: they play again", async () => {
  const cup = await Cup.create({ teams: [{ name: "Ana" }, ...bots(3)] });
  const wrong = (await ok(cup.settle(0, "blue"))).tables[0];
  const { tables } = await cup.when(({ status }) => status === "finished");
  expect(tables[0].settleable).toBe(true);
  const right = await ok(cup.settle(0, "red"));
  expect(right).toMatchObject({ status: "playing", champions: [] });
  expect(right.tables[2]).toMatchObject({ status: "open", red: wrong.red, cleared: "earlier-result" });
  expect((await ok(api(`/matches/${tables[2].match}`))).result).toMatchObject(ANNULLED);
});

test("a later table that people began is cleared only with the organiser's consent", async () => {
  const cup = await Cup.create({ teams: ["Ana", "Bia", "Cris", "Dora"] });
  for (const table of [0, 1]) await ok(cup.settle(table, "red"));
  const final = await cup.start(2);
  expect(await refusal(cup.settle(0, "blue"))).toBe("409 result-stands");
  const { tables } = await ok(cup.command({ type: "settle", table: 0, winners: ["blue"], clearLater: true }));
  expect(tables[2]).toMatchObject({ status: "open", red: tables[0].blue, match: null });
  expect((await final.see()).result).toMatchObject(ANNULLED);
});

test("a command repeated after a later one does not undo it", async () => {
  const cup = await Cup.create();
  const first = { type: "settle", table: 0, winners: ["red"], id: "first" };
  await ok(cup.command(first));
  await ok(cup.settle(0, "blue"));
  expect((await ok(cup.command(first))).tables[0].result.winners).toEqual(["blue"]);
});

describe("a table whose match is deleted", () => {
  const remove = (match) => ok(api(match.path, { method: "DELETE", token: match.tokens.host }));

  test("is open again, and can be started", async () => {
    const cup = await Cup.create();
    const match = await cup.start(0);
    await remove(match);
    expect((await cup.see()).tables[0]).toMatchObject({ status: "open", match: null, cleared: "deleted" });
    expect((await (await cup.start(0)).see()).status).toBe("playing");
  });

  test("keeps its result, with no link to a dead page", async () => {
    const cup = await Cup.create();
    const match = await cup.start(0);
    await ok(match.command("red", { type: "resign" }));
    await remove(match);
    expect((await cup.see()).tables[0]).toMatchObject({ match: null, result: { winners: ["blue"] } });
  });
});

test("ready and settle sent together leave a table that replay clears, and no match in play", async () => {
  const creations = vi.spyOn(Match.prototype, "create");
  for (let attempt = 0; attempt < 6; attempt++) {
    const cup = await Cup.create();
    await ok(cup.ready(0, 0));
    const racing = [() => cup.ready(1, 0), () => cup.settle(0, "red")];
    await Promise.all((attempt % 2 ? racing.toReversed() : racing).map((send) => send()));
    const { match } = (await cup.see()).tables[0];
    const { tables } = await ok(cup.command({ type: "replay", table: 0, match }));
    expect(tables[0]).toMatchObject({ status: "open", result: null });
  }
  expect(creations).toHaveBeenCalled();
  for (const [{ id }] of creations.mock.calls) await until(async () => (await ok(api(`/matches/${id}`))).result);
});

test("a team cannot change its mind without end, and can still play", async () => {
  const cup = await Cup.create();
  for (let times = 0; times < EVENT_LIMITS.takeBacks; times++) {
    for (const ready of [true, false]) await ok(cup.ready(0, 0, ready));
  }
  await ok(cup.ready(0, 0));
  expect(await refusal(cup.ready(0, 0, false))).toBe("409 too-many-changes");
  expect((await ok(cup.ready(1, 0))).tables[0].status).toBe("playing");
});
