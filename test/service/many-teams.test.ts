import { describe, expect, test } from "vitest";
import { api, ok, refusal, Table, territories, until } from "./support.ts";

async function claim(table, team, territory) {
  for (const action of [{ type: "travel", territory }, { type: "begin" }, { type: "report", success: true }]) {
    await ok(table.act(team, action));
  }
}

const verdict = (claim, success) => ({ type: "verdict", claim, success });

describe("Territories for many teams", () => {
  test.each([
    [{ teams: 13 }, /teams: A match has 2 to 12 teams/],
    [{ teams: 3, judge: "rival" }, /judge: The "rival" judge needs exactly two teams/],
  ])("%j gets a 400 that says why", async (options, sentence) => {
    const { status, json } = await api("/matches", { body: { game: "territories", options } });
    expect([status, json.error.message]).toEqual([400, expect.stringMatching(sentence)]);
  });

  test("referees who saw the same queue each judge a claim, and a claim is judged once", async () => {
    const table = await territories({ teams: 3, judge: "referee" });
    for (const [team, territory] of [
      ["green", "t1"],
      ["red", "t2"],
      ["blue", "t3"],
    ])
      await claim(table, team, territory);
    const { version: seen, view } = await table.see("referee");
    expect(view.claims.map(({ team }) => team)).toEqual(["green", "red", "blue"]);

    const judge = (id, success) => table.act("referee", verdict(id, success), { seen });
    await Promise.all([ok(judge("c2", true)), ok(judge("c1", true))]);
    expect(await refusal(judge("c1", false))).toBe("422 already-judged");
    expect(await refusal(table.command("host", { ...verdict("c2", false), overturn: false }))).toBe(
      "422 already-judged",
    );
    const rivals = await Promise.all([judge("c3", false), judge("c3", false)]);
    expect(rivals.map(({ status }) => status).sort()).toEqual([200, 422]);

    const { score, events } = await table.see("referee", `?since=${seen}`);
    expect(score).toEqual({ red: 1, blue: 0, green: 1 });
    expect(events.filter(({ type }) => type === "judged")).toHaveLength(3);
  });

  test("a verdict does not spoil the walk that a team picked before hearing of it", async () => {
    const table = await territories({ teams: 3, judge: "referee", moveOn: true });
    await claim(table, "green", "t1");
    const { version: seen } = await table.see();
    await ok(table.act("referee", verdict("c1", true)));
    const { view } = await ok(table.act("green", { type: "travel", territory: "t2" }, { seen }));
    expect(view.teams.green.doing).toMatchObject({ territory: "t2", stage: "travel" });
  });

  test("nobody moves for a team that is not in the match", async () => {
    const table = await territories({ teams: 3 });
    expect((await table.act("navy", { type: "travel", territory: "t1" }, { who: "red" })).status).toBe(403);
  });

  test("of two Steals sent together one is refused, and stays in its hand", async () => {
    const table = await territories({ teams: 3, deck: { steal: 4 } });
    await claim(table, "red", "t1");
    const { version: seen } = await table.see();
    const steal = (team) => table.act(team, { type: "play", card: "steal", territory: "t1" }, { seen });
    await ok(steal("green"));
    expect(await refusal(steal("blue"))).toBe("422 steal-on-contested");
    expect((await table.see("blue")).view.teams.blue.hand).toEqual(["steal"]);
  });

  test("twelve bots rehearse a whole board, in a few hundred versions", async () => {
    const clocks = { barMinutes: 0.01, closingMinutes: 0.01 };
    const table = await territories({ teams: 12, board: "sofa", botSpeed: 100, ...clocks }, []);
    await until(async () => (await table.see()).status === "finished");
    const { result, version } = await table.see();
    expect([result.reason, result.ranking.flat().length]).toEqual(["settled", 12]);
    expect(version).toBeLessThan(500);
  });

  test("teams leave until one is left, and a rematch keeps each in its seat", async () => {
    const table = await territories({ teams: 3 });
    await claim(table, "blue", "t1");
    expect(await refusal(table.command("red", { type: "take-out", team: "blue" }))).toBe("403 not-allowed");
    const { status, sides } = await ok(table.command("blue", { type: "resign" }));
    expect([status, sides.filter(({ out }) => out)]).toMatchObject(["playing", [{ id: "blue" }]]);
    const { result } = await ok(table.command("host", { type: "take-out", team: "red" }));
    expect(result).toEqual({ winners: ["green"], reason: "resigned", ranking: [["green"], ["blue"], ["red"]] });

    const { rematch } = await ok(table.command("host", { type: "rematch" }));
    const again = new Table(rematch, table.tokens);
    for (const team of ["red", "blue", "green"]) expect((await again.see(team)).you).toEqual([team]);
  });
});
