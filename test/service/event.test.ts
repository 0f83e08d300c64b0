import { Validator } from "@cfworker/json-schema";
import { describe, expect, test } from "vitest";
import { bots, CUP, Cup } from "./event-support.ts";
import { api, boardOf, ok, refusal } from "./support.ts";

const finished = ({ status }) => status === "finished";
const statuses = ({ tables }) => tables.map(({ status }) => status);

describe("bots play by themselves", () => {
  test("eight run a knockout to a champion, by the results of their matches", async () => {
    const cup = await Cup.create({ teams: bots(8) });
    const { tables, champions } = await cup.when(finished);
    expect(statuses({ tables })).toEqual(Array(7).fill("finished"));
    for (const table of tables) {
      const match = await ok(api(`/matches/${table.match}`));
      expect(match).toMatchObject({ event: cup.id, status: "finished", score: table.score });
      if (table.result.reason !== "seeding") expect(match.result).toMatchObject(table.result);
      const winner = table[table.result.winners[0]];
      expect(table.next === null ? champions : [tables[table.next].red, tables[table.next].blue]).toContain(winner);
    }
    expect(champions).toHaveLength(1);
  });

  test("three run a round robin, with a bye each", async () => {
    const event = await (await Cup.create({ format: "round-robin", teams: bots(3) })).when(finished);
    expect(statuses(event)).toEqual(["finished", "bye", "finished", "bye", "finished", "bye"]);
    expect(event.standings.map(({ played }) => played)).toEqual([2, 2, 2]);
    expect(event.champions).toContain(event.standings[0].team);
  });

  test("a tie is replayed twice, and then the first listed goes on", async () => {
    const cup = await Cup.create({ game: "territories", options: { board: boardOf(12) }, teams: bots(2) });
    const matches = new Set();
    for (let event = await cup.see(); !finished(event); event = await cup.see()) {
      const [{ match }] = event.tables;
      matches.add(match);
      await ok(api(`/matches/${match}/commands`, { token: cup.keys.host, body: { id: "end", type: "end" } }));
      await cup.when((event) => finished(event) || ![match, null].includes(event.tables[0].match));
    }
    expect(matches.size).toBe(3);
    expect(await cup.see()).toMatchObject({ champions: [0], tables: [{ result: { reason: "seeding" } }] });
  });
});

describe("a table with people", () => {
  test("has no match, and so no clock, until both teams are ready", async () => {
    const cup = await Cup.create({ teams: "1. Ana\r\n\r\n2. Bia\r\n3. Cris\r\n" });
    expect(statuses(await cup.see())).toEqual(["bye", "open", "waiting"]);
    expect(await refusal(cup.ready(0, 1))).toBe("403 not-your-table");
    expect(await refusal(cup.ready(0, 2))).toBe("409 table-not-open");
    await ok(cup.ready(1, 1));
    await ok(cup.ready(1, 1, false));
    expect((await ok(cup.ready(2, 1))).tables[1]).toMatchObject({ status: "open", ready: ["blue"], match: null });

    const { status, match } = (await ok(cup.ready(1, 1))).tables[1];
    expect(status).toBe("playing");
    expect((await ok(cup.ready(1, 1))).tables[1].match).toBe(match);
    const seen = await ok(api(`/matches/${match}`, { token: cup.keys.teams[2] }));
    expect(seen).toMatchObject({ status: "playing", seating: "invite", you: ["blue1", "blue2"], host: false });
    expect(seen.seats.map(({ name }) => name)).toEqual(["Bia", "Cris", "Bia", "Cris"]);
  });

  test("against a bot starts on the one team's word", async () => {
    const cup = await Cup.create({ teams: "Ana\nTin (bot hard)" });
    expect(cup.keys.teams[1]).toBeNull();
    const [{ match }] = (await ok(cup.ready(0, 0))).tables;
    expect((await ok(api(`/matches/${match}`))).seats.map(({ bot }) => bot)).toEqual([null, "hard", null, "hard"]);
  });

  test("takes the organiser as host and as referee", async () => {
    const cup = await Cup.create({ game: "territories", options: { board: boardOf(12), judge: "referee" } });
    const match = await cup.start(0);
    expect((await match.see("host")).host).toBe(true);
    expect((await match.see(cup.keys.referee)).you).toEqual(["referee"]);
    const [red, blue] = cup.keys.teams;
    expect(await ok(match.get("/invitations", "host"))).toEqual({ red, blue, referee: cup.keys.referee });
  });
});

describe("the organiser", () => {
  test("settles no-shows and a shared win, and corrects them", async () => {
    const cup = await Cup.create({ format: "round-robin", teams: ["Ana", "Bia", "Cris"] });
    expect(await refusal(cup.settle(1, "red"))).toBe("409 table-not-open");
    await ok(cup.settle(0, "blue", "red"));
    await ok(cup.settle(2));
    const points = ({ standings }) => Object.fromEntries(standings.map(({ team, points }) => [team, points]));
    const ended = await ok(cup.settle(4, "red"));
    expect([ended.champions, points(ended)]).toEqual([[0], { 0: 3, 1: 1, 2: 1 }]);
    expect((await ok(cup.settle(4, "red"))).version).toBe(ended.version);
    expect((await ok(cup.settle(4, "blue"))).champions).toEqual([1]);
    const reopened = await ok(cup.command({ type: "replay", table: 4, match: null }));
    expect(reopened).toMatchObject({ status: "playing", champions: [] });
  });

  test("decides a knockout's tie, or has it played again", async () => {
    const cup = await Cup.create({ game: "territories", options: { board: boardOf(12) } });
    const first = await cup.start(0);
    await ok(first.command("host", { type: "end" }));
    await cup.when(({ tables }) => tables[0].status === "tied");
    expect(await refusal(cup.settle(0, "red", "blue"))).toBe("422 one-goes-on");
    const replay = { type: "replay", table: 0, match: first.id };
    expect((await ok(cup.command(replay))).tables[0]).toMatchObject({ status: "open", match: null, result: null });
    const second = await cup.start(0);
    expect((await ok(cup.command(replay))).tables[0].match).toBe(second.id);
    expect((await ok(cup.settle(0, "blue"))).champions).toEqual([1]);
  });

  test("ends a match by settling it, and cannot change it once the next has started", async () => {
    const cup = await Cup.create({ teams: ["Ana", "Bia", "Cris"] });
    const match = await cup.start(1);
    await ok(cup.settle(1, "red"));
    expect((await match.see()).result.winners).toEqual(["red"]);
    await ok(cup.ready(1, 2));
    const corrected = await ok(cup.settle(1, "blue"));
    expect(corrected.tables[1]).toMatchObject({ score: null, result: { winners: ["blue"], reason: "organiser" } });
    expect(corrected.tables[2]).toMatchObject({ red: 0, blue: 2, ready: [] });
    await cup.start(2);
    expect(await refusal(cup.settle(1, "red"))).toBe("409 result-stands");
  });
});

test.each([
  [{ teams: "Ana\n\n" }, "400 too-few-teams", /list has 1/],
  [{ teams: ["Ana", "Bia", " ana "] }, "400 duplicate-team", /"ana"/],
  [{ teams: bots(65) }, "400 too-many-teams", /limit is 64/],
  [{ teams: bots(17), format: "round-robin" }, "400 too-many-teams", /limit is 16/],
  [{ teams: ["Ana", "x".repeat(41)] }, "413 name-too-long", /xxx/],
  [{ teams: "x\n".repeat(10_000) }, "400 bad-request", /16384/],
  [{ teams: ["Ana", 7] }, "400 bad-request", /teams\.1/],
  [{ name: " " }, "400 bad-request", /name/],
  [{ format: "ladder" }, "400 bad-request", /format/],
  [{ game: "constructor" }, "400 unknown-game", /game/],
  [{ options: { map: "moon" } }, "400 bad-options", /map/],
])("creation %# is refused, and says why", async (fields, code, cause) => {
  const answer = await api("/events", { body: { ...CUP, ...fields } });
  expect(await refusal(answer)).toBe(code);
  expect(answer.json.error.message).toMatch(cause);
});

test("real requests and answers fit the OpenAPI document", async () => {
  const { paths } = await ok(api("/openapi.json"));
  const faults = ({ schema = {} }, value) => new Validator(schema, "2020-12").validate(value).errors;
  const cup = await Cup.create({ teams: "Ana\nBia\nCris" });
  await cup.start(1);
  const calls = [
    ["", { ...CUP, teams: "Ana\nBia" }],
    ["", { ...CUP, teams: ["Ana", { name: "Tin", bot: "easy" }] }],
    ["/{id}"],
    ["/{id}/commands", { type: "settle", table: 1, winners: ["red"] }],
    ["/{id}/team", undefined, cup.keys.teams[0]],
    ...["keys", "export", "standings.csv", "tables.csv"].map((route) => [`/{id}/${route}`]),
  ];
  for (const [route, body, token = cup.hostToken] of calls) {
    const { requestBody, responses } = paths[`/api/events${route}`][body ? "post" : "get"];
    if (body) expect(faults(requestBody.content["application/json"], body), route).toEqual([]);
    const { status, headers, json } = await api(`/events${route.replace("{id}", cup.id)}`, { body, token });
    expect(faults(responses[status].content[headers.get("Content-Type").split(";")[0]], json), route).toEqual([]);
  }
});
