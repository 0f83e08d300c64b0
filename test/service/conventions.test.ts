import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { EVENT_LIMITS } from "../../wire/event.ts";
import { bots, CUP, Cup } from "./event-support.ts";
import { lookAway, Phone, pass } from "./push-support.ts";
import { api, ok, picture, refusal, request, restart, skip } from "./support.ts";

const MINUTE = 60_000;
const names = (count) => Array.from({ length: count }, (_, team) => `Team ${team}`);
const tokenOf = (name) => `${name}-token`.replaceAll(" ", "").padEnd(22, "x");
const signUp = (cup, name, headers?) => api(`${cup.path}/sign-up`, { body: { name, token: tokenOf(name) }, headers });
const statuses = ({ teams }) => teams.map(({ status }) => status ?? "in");
const open = ({ tables }) => tables.filter(({ status }) => status === "open");
const tableOf = (event, team) => open(event).find(({ red, blue }) => red === team || blue === team);
const keysOf = (cup) => ok(api(`${cup.path}/keys`, { token: cup.hostToken }));

async function settleRound(cup) {
  for (const { table, red, blue } of open(await cup.see())) await ok(cup.settle(table, red < blue ? "red" : "blue"));
  return cup.see();
}

describe("sign-up", () => {
  test("fills the places, then the waiting list, which moves up when a team leaves", async () => {
    const cup = await Cup.create({ teams: [], signUp: { capacity: 2 } });
    expect(await cup.see()).toMatchObject({ status: "gathering", tables: [], champions: [] });
    for (const name of ["Ana", "Ana", "Bia", "Cris"]) await ok(signUp(cup, name));
    await restart();
    expect(statuses(await cup.see())).toEqual(["in", "in", "waiting"]);
    expect(await refusal(api(`${cup.path}/sign-up`, { body: { name: " ana " } }))).toBe("400 duplicate-team");
    expect(statuses(await ok(cup.command({ type: "leave" }, tokenOf("Ana"))))).toEqual(["withdrawn", "in", "in"]);
    expect(await refusal(cup.command({ type: "begin" }, tokenOf("Bia")))).toBe("403 organiser-only");
    const printed = (await keysOf(cup)).teams[1];
    const { tables } = await ok(cup.command({ type: "begin" }));
    expect(tables).toMatchObject([{ red: 1, blue: 2, status: "open" }]);
    expect(await refusal(signUp(cup, "Late"))).toBe("409 sign-up-closed");
    expect((await ok(signUp(cup, "Bia"))).team).toBe(1);
    const match = await cup.start(0);
    for (const token of [tokenOf("Bia"), printed]) expect((await match.see(token)).you).toEqual(["red1", "red2"]);
  });

  test("a full event refuses, and so does a flood from one address", async () => {
    const small = await Cup.create({ signUp: { capacity: 2, waitingList: false } });
    expect(await refusal(signUp(small, "Third"))).toBe("409 event-full");
    const [cup, headers] = [await Cup.create({ teams: undefined }), { "CF-Connecting-IP": "203.0.113.7" }];
    skip(0);
    for (const name of names(EVENT_LIMITS.signUpsPerMinute)) await ok(signUp(cup, name, headers));
    expect(await refusal(signUp(cup, "More", headers))).toBe("429 too-many-sign-ups");
    await ok(signUp(cup, "Team 0", headers));
    await ok(signUp(cup, "Elsewhere"));
  });

  test("a name is public only once it is approved, and only those who check in are paired", async () => {
    const cup = await Cup.create({ teams: [], format: "swiss", signUp: { capacity: 3, approval: true } });
    for (const name of [...names(4), "Rude"]) await ok(signUp(cup, name));
    for (const team of [0, 1, 2, 3]) await ok(cup.command({ type: "admit", team }));
    await ok(cup.command({ type: "withdraw", team: 4 }));
    expect((await api(cup.path)).text).not.toContain("Rude");
    expect((await keysOf(cup)).names[4]).toBe("Rude");
    expect(await refusal(cup.command({ type: "check-in" }, tokenOf("Team 0")))).toBe("409 check-in-closed");
    await ok(cup.command({ type: "edit", checkIn: true }));
    await ok(cup.command({ type: "check-in" }, tokenOf("Team 0")));
    expect(await refusal(cup.command({ type: "begin" }))).toBe("400 too-few-teams");
    expect(await refusal(cup.command({ type: "check-in", team: 1 }, tokenOf("Team 0")))).toBe("403 organiser-only");
    for (const team of [2, 3]) await ok(cup.command({ type: "check-in", team }));
    const event = await ok(cup.command({ type: "begin" }));
    expect([statuses(event), event.seeds, event.rounds]).toEqual([
      ["in", "absent", "in", "in", "withdrawn"],
      [0, 2, 3],
      2,
    ]);
  });
});

describe("changes", () => {
  test("before the start, teams are added and seeded, and the game is changed, with no link changing", async () => {
    const cup = await Cup.create({ teams: names(3) });
    for (const _ of [1, 2]) await ok(cup.command({ id: "once", type: "add-team", name: "Late" }));
    await ok(cup.command({ type: "edit", name: "Big Cup" }));
    const put = () => api(`${cup.path}/options`, { method: "PUT", token: cup.hostToken, body: { clock: "daily" } });
    await ok(put());
    const event = await ok(cup.command({ type: "seed", order: [3, 1] }));
    expect(event).toMatchObject({ name: "Big Cup", seeds: [3, 1, 0, 2], options: { clock: "daily" } });
    expect(open(event).map(({ red, blue }) => [red, blue])).toEqual([
      [3, 2],
      [1, 0],
    ]);
    expect((await keysOf(cup)).teams.slice(0, 3)).toEqual(cup.keys.teams);
    await ok(cup.settle(0, "red"));
    expect(await refusal(cup.command({ type: "add-team", name: "Later" }))).toBe("409 no-late-teams");
    for (const late of [
      put(),
      cup.command({ type: "seed", order: [0] }),
      cup.command({ type: "edit", format: "swiss" }),
    ])
      expect(await refusal(late)).toBe("409 event-started");
    expect(await refusal(cup.command({ type: "withdraw", team: 9 }))).toBe("400 no-team");
  });

  test("a new name and a replaced link reach the match in play", async () => {
    const cup = await Cup.create();
    const match = await cup.start(0);
    expect(await refusal(cup.command({ type: "rename-team", team: 0, name: "bia" }))).toBe("400 duplicate-team");
    await ok(cup.command({ type: "rename-team", team: 0, name: "Anabela" }));
    expect((await match.see("red")).seats[0].name).toBe("Anabela");
    for (const _ of [1, 2]) await ok(cup.command({ id: "leak", type: "replace-link", team: 0 }));
    const { teams } = await keysOf(cup);
    expect(teams[1]).toBe(cup.keys.teams[1]);
    expect(await refusal(match.get("", "red"))).toBe("401 bad-token");
    expect(await refusal(cup.ready(0, 0))).toBe("401 bad-event-link");
    expect((await match.see(teams[0])).you).toEqual(["red1", "red2"]);
  });

  test.each(["round-robin", "knockout"])(
    "in a %s, a withdrawn team forfeits its match and all that follow",
    async (format) => {
      const cup = await Cup.create({ format, teams: names(4) });
      const { table, red } = tableOf(await cup.see(), 0);
      const match = await cup.start(table);
      const { tables } = await ok(cup.command({ type: "withdraw", team: 0 }));
      const own = tables.filter(({ red, blue }) => red === 0 || blue === 0);
      expect(own.map((one) => [one.grounds, one[one.result.winners[0]] === 0])).toEqual(
        Array(format === "knockout" ? 1 : 3).fill(["withdrawn", false]),
      );
      expect((await match.see()).result).toMatchObject({ winners: [red === 0 ? "blue" : "red"], reason: "ruling" });
    },
  );
});

describe("a Swiss event", () => {
  test("pairs each round when the last is over, takes a late team, and ends with its top cut", async () => {
    const cup = await Cup.create({ format: "swiss", teams: names(5), topCut: 2 });
    expect(await cup.see()).toMatchObject({
      rounds: 3,
      tables: [{ number: 1 }, { number: 2 }, { status: "bye", red: 4 }],
    });
    await ok(cup.settle(0, "red"));
    expect((await ok(cup.command({ type: "add-team", name: "Late" }))).tables).toHaveLength(3);
    expect(tableOf(await settleRound(cup), 5).round).toBe(2);
    await restart();
    await settleRound(cup);
    expect(await refusal(cup.command({ type: "add-team", name: "Too late" }))).toBe("409 no-late-teams");
    const { standings, ...event } = await settleRound(cup);
    const [final] = open(event);
    expect(final).toMatchObject({ cut: true, round: 4, red: standings[0].team, blue: standings[1].team });
    expect(await refusal(cup.settle(final.table, "red", "blue"))).toBe("422 one-goes-on");
    const end = await ok(cup.settle(final.table, "blue"));
    expect([end.status, end.champions, end.standings[0].team]).toEqual(["finished", [final.blue], final.blue]);
  });

  test("ends when every team has withdrawn", async () => {
    const cup = await Cup.create({ format: "swiss", teams: names(4) });
    for (const team of [0, 1, 2, 3]) await ok(cup.command({ type: "withdraw", team }));
    expect(await cup.see()).toMatchObject({ status: "finished", champions: [] });
  });

  test("of 128 bots plays itself out", async () => {
    const cup = await Cup.create({ format: "swiss", teams: bots(128), rounds: 2, topCut: 8 });
    expect((await cup.when(({ status }) => status === "finished")).tables).toHaveLength(135);
  });

  test.each([
    [{ teams: names(4), rounds: 4 }, "400 too-many-rounds"],
    [{ teams: [], signUp: { capacity: 6 }, rounds: 6 }, "400 too-many-rounds"],
    [{ teams: names(129) }, "400 too-many-teams"],
    [{ timetable: { graceMinutes: 10 } }, "400 bad-request"],
    [{ topCut: 3 }, "400 bad-request"],
    [{ timetable: { startsAt: 1 } }, "422 start-in-past"],
  ])("is refused with %j", async (fields, answer) => {
    expect(await refusal(api("/events", { body: { ...CUP, format: "swiss", ...fields } }))).toBe(answer);
  });
});

describe("a timetable", () => {
  test("keeps every table shut until its time, tells the teams, and forfeits a no-show", async () => {
    skip(0);
    const timetable = { startsAt: Date.now() + 100 * 1440 * MINUTE, roundMinutes: 30, graceMinutes: 10 };
    const cup = await Cup.create({ format: "swiss", teams: names(4), timetable });
    const phone = await Phone.at(cup, cup.keys.teams[0]);
    await lookAway(cup);
    for (const early of [cup.ready(0, 0), cup.command({ type: "start", table: 0 })])
      expect(await refusal(early)).toBe("409 too-early");
    await pass(cup, timetable.startsAt - Date.now());
    expect(await phone.titles()).toEqual(["Your table against Team 2 is open"]);
    await ok(cup.ready(0, 0));
    await ok(cup.settle(1, "red"));
    await restart();
    skip(10 * MINUTE);
    const { tables } = await cup.see();
    expect(tables[0]).toMatchObject({ grounds: "no-show", result: { winners: ["red"] } });
    expect(tables.slice(2).map(({ status }) => status)).toEqual(["waiting", "waiting"]);
    skip(20 * MINUTE);
    expect(open(await cup.see()).map(({ forfeitAt }) => forfeitAt)).toEqual(Array(2).fill(Date.now() + 10 * MINUTE));
  });

  test.each([
    [2, "playing"],
    [1, "gathering"],
  ])("at its start, an event with %i signed up is %s", async (count, status) => {
    const cup = await Cup.create({ teams: [], timetable: { startsAt: Date.now() + 60 * MINUTE } });
    for (const name of names(count)) await ok(signUp(cup, name));
    skip(61 * MINUTE);
    await runDurableObjectAlarm(cup.object);
    expect(await cup.see()).toMatchObject({ status, signUp: null });
    expect(await refusal(signUp(cup, "Late"))).toBe("409 sign-up-closed");
  });

  test("a cardboard table takes the score that both teams give, or the organiser's", async () => {
    const cup = await Cup.create({ teams: names(4), cardboard: true });
    const score = (who, table, red, blue) =>
      cup.command({ type: "score", table, score: { red, blue } }, cup.keys.teams[who]);
    for (const team of [0, 3]) await ok(cup.ready(team, 0));
    expect((await ok(score(0, 0, 9, 4))).tables[0]).toMatchObject({ status: "playing", match: null, cardboard: true });
    expect((await ok(score(3, 0, 4, 9))).tables[0].result).toBeNull();
    expect(await refusal(score(1, 0, 9, 4))).toBe("403 not-your-table");
    expect(await refusal(score(3, 0, 4, 4))).toBe("422 one-goes-on");
    expect((await ok(score(3, 0, 9, 4))).tables[0]).toMatchObject({
      grounds: "agreed",
      score: { red: 9, blue: 4 },
      result: { winners: ["red"] },
    });
    expect(await refusal(score(3, 0, 0, 4))).toBe("409 table-not-open");
    expect((await ok(score("organiser", 1, 1, 2))).tables[2]).toMatchObject({ red: 0, blue: 2, status: "open" });
  });
});

describe("a score given before anyone has said that they are ready", () => {
  const SCORE = { red: 9, blue: 4 };
  const give = (cup, table, team, score = SCORE) => cup.command({ type: "score", table, score }, cup.keys.teams[team]);

  test("keeps its pairing when a late team is added", async () => {
    const cup = await Cup.create({ format: "swiss", teams: names(5), cardboard: true });
    const { tables, started } = await ok(give(cup, 0, (await cup.see()).tables[0].red));
    expect([started, tables[0].claimed]).toEqual([true, { red: SCORE }]);
    expect((await ok(cup.command({ type: "add-team", name: "Late" }))).tables).toEqual(tables);
  });

  test("keeps the top cut when an earlier result is corrected", async () => {
    const cup = await Cup.create({ format: "swiss", teams: names(4), rounds: 1, topCut: 2 });
    const [final] = open(await settleRound(cup));
    const { tables } = await ok(give(cup, final.table, final.red));
    expect((await ok(cup.settle(0, tables[0].result.winners[0] === "red" ? "blue" : "red"))).tables[2]).toEqual(
      tables[2],
    );
  });

  test("is not handed to another team by a correction in a knockout", async () => {
    const cup = await Cup.create({ teams: names(4) });
    const [final] = open(await settleRound(cup));
    await ok(give(cup, final.table, final.red));
    expect(await refusal(cup.settle(0, "blue"))).toBe("409 result-stands");
    const { tables } = await ok(cup.command({ type: "settle", table: 0, winners: ["blue"], clearLater: true }));
    expect([tables[2].red, tables[2].claimed, tables[2].ready]).toEqual([3, undefined, []]);
  });

  test.each([
    ["another score", false, (cup) => give(cup, 0, 1, { red: 4, blue: 9 }), true],
    ["its word, on cardboard", true, (cup) => cup.ready(1, 0), true],
    ["its word, on screen", false, (cup) => cup.ready(1, 0), undefined],
  ])("begins the table once the rival gives %s", async (_, cardboard, answer, isCardboard) => {
    const cup = await Cup.create({ cardboard });
    await ok(give(cup, 0, 0));
    const [table] = (await ok(answer(cup))).tables;
    expect([table.status, table.cardboard, table.claimed?.red]).toEqual(["playing", isCardboard, isCardboard && SCORE]);
  });

  test("goes when its team is not ready after all", async () => {
    const cup = await Cup.create();
    await ok(give(cup, 0, 0));
    const { tables, started } = await ok(cup.ready(0, 0, false));
    expect([started, tables[0].ready, tables[0].claimed]).toEqual([false, [], undefined]);
  });
});

test("a logo and a description reach the link's preview, and only a picture with no script is taken", async () => {
  const cup = await Cup.create({ look: { description: 'Play "all" day', sponsor: "With Acme", banner: "#123456" } });
  const put = (body, token = cup.hostToken) => api(`${cup.path}/logo`, { method: "PUT", token, body });
  expect(await refusal(put('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="alert(1)"/>'))).toBe(
    "415 bad-logo",
  );
  expect(await refusal(put(new Uint8Array(EVENT_LIMITS.logoBytes + 1)))).toBe("413 too-large");
  expect(await refusal(put(picture("png"), cup.keys.teams[0]))).toBe("403 organiser-only");
  const { logo } = await ok(put(picture("png")));
  const page = await (await request(`/e/${cup.id}`)).text();
  for (const part of [`/e/${cup.id}/logo?v=${logo}"`, "Play &quot;all&quot; day · With Acme", "#123456"])
    expect(page).toContain(part);
  const served = await request(`/e/${cup.id}/logo`);
  expect([served.headers.get("Content-Type"), new Uint8Array(await served.arrayBuffer())]).toEqual([
    "image/png",
    picture("png"),
  ]);
});
