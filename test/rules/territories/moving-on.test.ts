import { describe, expect, test } from "vitest";
import { table } from "./table.ts";

describe.each([2, 6])("moving on, with %i teams", (teams) => {
  const claimed = (options = {}) =>
    table({ teams, size: 20, judge: "referee", moveOn: true, ...options }).win("red", "t1");
  const walking = (options = {}) => claimed(options).travel("red", "t2");
  const AT_T2 = { heading: null, doing: { territory: "t2", stage: "travel", steal: false } };

  test("is off by default", () => {
    expect(claimed({ moveOn: undefined }).refusal("red", { type: "travel", territory: "t2" })).toBe("claim-waiting");
  });

  test("a team whose claim waits picks its next territory, in everyone's sight", () => {
    expect(walking().view().teams.red).toMatchObject({ heading: "t2", doing: { territory: "t1", stage: "verdict" } });
  });

  test("it begins nothing until the verdict, not even a steal", () => {
    const t = walking({ red: ["steal"] }).command({ type: "correct", territory: "t3", owner: "blue" });
    expect(t.refusal("red", { type: "begin", territory: "t2" })).toBe("claim-waiting");
    expect(t.playRefusal("red", "steal", "t3")).toBe("steal-during-challenge");
    expect(new Set(t.actions("red").map(({ type }) => type))).toEqual(new Set(["travel", "cancel"]));
  });

  test("it cannot head for its claim's territory, an owned one or one that bars it", () => {
    const t = table({ teams, judge: "referee", moveOn: true }).lose("red", "t2").win("red", "t1");
    t.command({ type: "correct", territory: "t3", owner: "blue" });
    const refusals = ["t1", "t3", "t2"].map((territory) => t.refusal("red", { type: "travel", territory }));
    expect(refusals).toEqual(["claim-waiting", "not-neutral", "barred"]);
  });

  test("it changes its mind or turns back for free, and its claim stands", () => {
    const t = walking().travel("red", "t3");
    expect(t.refusal("red", { type: "cancel", territory: "t2" })).toBe("claim-waiting");
    t.act("red", { type: "cancel", territory: "t3", free: true });
    expect([t.team("red").heading, t.view().claims.length]).toEqual([null, 1]);
    expect(t.refusal("red", { type: "cancel" })).toBe("claim-waiting");
  });

  test("turning back does not give up a claimed steal", () => {
    const t = table({ teams, judge: "referee", moveOn: true, red: ["steal"] });
    t.command({ type: "correct", territory: "t1", owner: "blue" }).play("red", "steal", "t1").win("red");
    t.travel("red", "t2").act("red", { type: "cancel" }).verdict("referee", "c1", true);
    expect(t.territory("t1").owner).toBe("red");
  });

  test.each([true, false])("after a verdict of %s it is travelling there, and may begin", (success) => {
    const t = walking().verdict("referee", "c1", success);
    expect(t.team("red")).toMatchObject(AT_T2);
    expect(t.begin("red").team("red").doing.stage).toBe("challenge");
  });

  test("so it is when an earlier claim takes the territory", () => {
    const t = table({ teams, judge: "referee", moveOn: true }).win("blue", "t1").win("red", "t1").travel("red", "t2");
    expect(t.verdict("referee", "c1", true).team("red")).toMatchObject(AT_T2);
  });

  test("the walk does not close its Second Chance window", () => {
    const t = walking({ red: ["second-chance"] })
      .wait(10)
      .verdict("referee", "c1", false)
      .play("red", "second-chance");
    expect(t.team("red").doing).toMatchObject({ territory: "t1", stage: "challenge", secondChance: true });
  });

  test.each([
    ["beginning there", (t) => t.begin("red")],
    ["picking another territory after the verdict", (t) => t.travel("red", "t3")],
    ["its two minutes", (t) => t.wait(2)],
  ])("%s does", (_what, close) => {
    const t = close(walking({ red: ["second-chance"] }).verdict("referee", "c1", false));
    expect(t.playRefusal("red", "second-chance")).toBe("second-chance-too-late");
  });

  test("if another team takes where it was heading, it picks again and its claim stands", () => {
    const t = walking().win("blue", "t2").verdict("referee", "c2", true);
    expect(t.team("red")).toMatchObject({ heading: null, doing: { territory: "t1", stage: "verdict" } });
    expect(t.events()).toContainEqual(expect.objectContaining({ type: "interrupted", team: "red", territory: "t2" }));
  });

  test("when time is up the walk ends, and the verdict ends the match", () => {
    const t = walking().wait(120);
    expect([t.team("red").heading, t.refusal("red", { type: "travel", territory: "t3" })]).toEqual([
      null,
      "match-ending",
    ]);
    expect(t.verdict("referee", "c1", true).result()).toEqual({ winners: ["red"], reason: "time" });
  });
});

test("a Shuffle replaces where a team was heading, but not where its claim waits", () => {
  const t = table({ teams: 3, size: 20, judge: "referee", moveOn: true, blue: ["shuffle"] }).win("red", "t1");
  t.travel("red", "t2").play("blue", "shuffle").keep("green", "t3");
  expect([t.team("red").heading, t.neutral().slice(0, 3)]).toEqual([null, ["t1", "t3", "t7"]]);
});
