import { describe, expect, test } from "vitest";
import { territories as game } from "../../../rules/territories/index.ts";
import { table } from "./table.ts";

const four = (options = {}) => table({ teams: 4, ...options });

describe.each([
  ["resigns", (t, team) => t.resign(team), false],
  ["is taken out", (t, team) => t.takeOut(team), true],
])("a team that %s", (_how, leave, takenOut) => {
  test("stops playing, and the others play on", () => {
    const t = leave(four().begin("blue", "t1"), "blue");
    expect(t.events().at(-1)).toEqual({ type: "left", team: "blue", takenOut });
    expect([t.result(), game.out(t.state), t.actions("blue")]).toEqual([null, ["blue"], []]);
    expect(t.team("blue")).toMatchObject({ out: true, doing: null });
    expect(t.refusal("blue", { type: "travel", territory: "t2" })).toBe("team-out");
  });

  test("can be brought back, once, with its territories and without its trumps", () => {
    const t = leave(four({ red: ["shield"] }).win("red", "t1"), "red").command({ type: "bring-back", team: "red" });
    expect(t.events().at(-1)).toEqual({ type: "came-back", team: "red" });
    expect([t.team("red"), t.ranking()[0]]).toMatchObject([{ out: false, score: 1, hand: [] }, ["red"]]);
    expect(t.commandRefusal({ type: "bring-back", team: "red" })).toBe("team-playing");
    expect(t.win("red", "t2").territory("t2").owner).toBe("red");
  });

  test("ranks last whatever its points", () => {
    const t = leave(four().win("red", "t1"), "red").wait(120);
    expect([t.team("red").score, t.ranking()]).toEqual([1, [["blue", "green", "yellow"], ["red"]]]);
    expect(t.result()).toEqual({ winners: ["blue", "green", "yellow"], reason: "time" });
  });

  test("keeps its territories, which can be stolen", () => {
    const t = leave(four({ blue: ["steal"] }).win("red", "t1"), "red").play("blue", "steal", "t1");
    expect([t.territory("t1").owner, t.awaited()]).toEqual(["red", []]);
    expect(t.win("blue").territory("t1").owner).toBe("blue");
  });

  test("ends the match if it leaves one team", () => {
    const t = leave(four().win("green", "t1").resign("green").resign("red"), "yellow");
    expect(t.result()).toEqual({ winners: ["blue"], reason: "resigned" });
    expect(t.ranking()).toEqual([["blue"], ["green"], ["red", "yellow"]]);
  });

  test("gives the match to its rival when there are two", () => {
    expect(leave(table().win("red", "t1"), "red").result()).toEqual({ winners: ["blue"], reason: "resigned" });
  });
});

describe("what a team leaves behind", () => {
  test("between two teams, resigning logs only the result and puts nobody out", () => {
    const t = table().resign("red");
    expect([t.log.at(-1).events.map(({ type }) => type), game.out(t.state)]).toEqual([["finished"], []]);
  });

  test("its hand and its Steal are discarded, and the territory is free for another thief", () => {
    const t = four({ blue: ["steal", "shield"], green: ["steal"] })
      .win("red", "t1")
      .play("blue", "steal", "t1");
    expect([t.resign("blue").state.discards, t.team("blue").hand]).toEqual([["steal", "shield"], []]);
    expect(t.playRefusal("green", "steal", "t1")).toBeUndefined();
  });

  test("its claim is dropped, and a verdict held behind it stands", () => {
    const t = four({ judge: "referee" })
      .win("red", "t1")
      .win("blue", "t1")
      .verdict("referee", "c2", true)
      .resign("red");
    expect([t.territory("t1").owner, t.view().claims]).toEqual(["blue", []]);
    expect(t.command({ type: "verdict", claim: "c2", success: false }).view().claims).toEqual([]);
  });

  test("an overturned conquest does not bring its claim back", () => {
    const t = four({ judge: "referee" })
      .win("red", "t1")
      .win("blue", "t1")
      .verdict("referee", "c1", true)
      .resign("blue");
    expect(t.command({ type: "verdict", claim: "c1", success: false }).view().claims).toEqual([]);
  });

  test("a match that waited only for its claim ends", () => {
    const t = four({ judge: "referee" }).win("red", "t1").wait(120).takeOut("red");
    expect(t.result()).toEqual({ winners: ["blue", "green", "yellow"], reason: "time" });
  });

  test("bars are lifted once every team still playing has failed", () => {
    const t = four().resign("yellow").lose("red", "t1").lose("blue", "t1").lose("green", "t1");
    expect(t.territory("t1").bars).toEqual({});
  });

  test("and when the only team that had not failed leaves", () => {
    const t = four().lose("red", "t1").lose("blue", "t1").lose("green", "t1").resign("green");
    expect(Object.keys(t.territory("t1").bars)).toEqual(["red", "blue"]);
    expect(t.resign("yellow").territory("t1").bars).toEqual({});
  });

  test("it never picks for a Shuffle, and a pick that it owed passes on", () => {
    const t = four({ red: ["shuffle"] })
      .resign("blue")
      .play("red", "shuffle");
    expect([t.view().shuffle.chooser, t.resign("green").view().shuffle.chooser]).toEqual(["green", "yellow"]);
  });

  test("a Shuffle that it played is still answered", () => {
    const t = four({ red: ["shuffle"] })
      .play("red", "shuffle")
      .resign("red")
      .keep("blue", "t1");
    expect([t.view().aside, t.state.discards]).toEqual([5, ["shuffle"]]);
  });

  test("a territory given to it afterwards draws it no trump", () => {
    const t = four({ red: ["shield"] })
      .resign("red")
      .command({ type: "correct", territory: "t1", owner: "red" });
    expect(t.team("red")).toMatchObject({ score: 1, hand: [] });
  });

  test("the host can take a team out during a pause, but not twice, a stranger, or after the end", () => {
    const t = four().command({ type: "pause" }).takeOut("red");
    const refusal = (team) => t.commandRefusal({ type: "take-out", team });
    expect([refusal("red"), refusal("navy")]).toEqual(["team-out", "unknown-team"]);
    t.command({ type: "end" });
    expect(refusal("blue")).toBe("match-over");
  });
});
