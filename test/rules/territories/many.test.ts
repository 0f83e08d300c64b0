import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { territories as game } from "../../../rules/territories/index.ts";
import { as, MINUTE, table } from "./table.ts";

const TWELVE = "red blue green yellow purple orange teal pink brown grey lime navy".split(" ");
const eventsOf = (t, type) => t.events().filter((event) => event.type === type);

describe("set-up for many teams", () => {
  test.each([2, 3, 12])("%i teams take the first so many seats, and have a key each", (teams) => {
    const t = table({ teams });
    const lists = [
      game.sides(t.setup),
      game.seats(t.setup).map(({ seat }) => seat),
      Object.keys(t.view().teams),
      Object.keys(game.score(t.setup, t.state)),
    ];
    expect(lists).toEqual(Array(4).fill(TWELVE.slice(0, teams)));
  });

  test("by default there are two teams, who do not move on, and bots at the speed of people", () => {
    expect(v.parse(game.options, {})).toMatchObject({ teams: 2, moveOn: false, botSpeed: 1 });
  });

  test.each([
    [2, 5, [4, 4, 3, 2]],
    [3, 6, [8, 8, 6, 4]],
    [4, 7, [8, 8, 6, 4]],
    [12, 15, [24, 24, 18, 12]],
  ])("%i teams open %i territories, with the deck once for every two teams", (teams, open, copies) => {
    const t = table({ teams, size: 20, deck: undefined });
    expect([t.neutral().length, Object.values(t.setup.deck)]).toEqual([open, copies]);
    expect(Object.values(t.view().teams).map(({ handSize }) => handSize)).toEqual(Array(teams).fill(1));
    expect(v.parse(game.options, t.setup)).toEqual(t.setup);
  });

  test("a given `open` and `deck` stand, and a card may have 40 copies", () => {
    const { open, deck } = v.parse(game.options, { teams: 6, open: 2, deck: { steal: 40 } });
    expect([open, deck]).toEqual([2, { shield: 0, steal: 40, "second-chance": 0, shuffle: 0 }]);
  });

  test.each([
    { teams: 1 },
    { teams: 13 },
    { teams: 2.5 },
    { teams: "6" },
    { teams: 3, judge: "rival" },
    { botSpeed: 0 },
    { botSpeed: 101 },
    { moveOn: 1 },
  ])("bad options are refused: %j", (options) => expect(v.is(game.options, options)).toBe(false));

  test("two teams swap seats in a rematch, and more keep theirs", () => {
    const next = (teams) => game.seats(table({ teams, judge: "referee" }).setup).map(({ rematchSeat }) => rematchSeat);
    expect([next(2), next(3)]).toEqual([
      ["blue", "red", "referee"],
      ["red", "blue", "green", "referee"],
    ]);
  });

  test("a team that is not in the match cannot be given a territory", () => {
    const t = table({ teams: 3 });
    expect(t.commandRefusal({ type: "correct", territory: "t1", owner: "navy" })).toBe("unknown-team");
  });
});

describe("many teams on one neutral territory", () => {
  const queue = () => table({ teams: 4, judge: "referee" }).win("green", "t1").win("red", "t1").win("blue", "t1");

  test("the first success takes it, and the others become idle at no cost", () => {
    const t = table({ teams: 4 }).begin("red", "t1").travel("blue", "t1").travel("yellow", "t2").win("green", "t1");
    expect(t.territory("t1")).toMatchObject({ owner: "green", bars: {} });
    expect(["red", "blue", "yellow"].map((team) => t.team(team).doing?.territory)).toEqual([
      undefined,
      undefined,
      "t2",
    ]);
    expect([eventsOf(t, "interrupted").map(({ team }) => team), eventsOf(t, "failed")]).toEqual([["red", "blue"], []]);
    expect(t.refusal("red", { type: "report", territory: "t1", success: true })).toBe("not-neutral");
  });

  test("claims wait oldest first, whatever the order of the teams", () => {
    expect(
      queue()
        .win("yellow", "t2")
        .view()
        .claims.map(({ team }) => team),
    ).toEqual(["green", "red", "blue", "yellow"]);
  });

  test("verdicts given newest first are held, and the oldest accepted claim takes it", () => {
    const t = queue().verdict("referee", "c3", true).verdict("referee", "c2", true);
    expect(t.territory("t1").owner).toBe(null);
    expect(t.verdict("referee", "c1", false).territory("t1").owner).toBe("red");
    expect(t.view().verdicts.map(({ status }) => status)).toEqual(["rejected", "accepted", "void"]);
  });

  test("a claim is judged once, even while its verdict is held", () => {
    const t = queue().verdict("referee", "c2", true);
    expect(t.refusal("referee", { type: "verdict", claim: "c2", success: false })).toBe("already-judged");
    expect(t.refusal("red", { type: "verdict", claim: "c1", success: false })).toBe("not-the-judge");
  });

  test("a host's verdict with `overturn: false` judges a waiting claim, and yields to an earlier verdict", () => {
    const t = queue().verdict("referee", "c2", true);
    const reject = (claim) => ({ type: "verdict", claim, success: false, overturn: false });
    expect(t.commandRefusal(reject("c2"))).toBe("already-judged");
    expect(t.command(reject("c1")).commandRefusal(reject("c2"))).toBe("already-judged");
    expect(t.territory("t1").owner).toBe("red");
  });

  test("overturning a conquest brings back every claim that stood behind it, in order", () => {
    const t = queue().verdict("referee", "c1", true).command({ type: "verdict", claim: "c1", success: false });
    expect(t.view().claims.map(({ id }) => id)).toEqual(["c2", "c3"]);
    expect(t.verdict("referee", "c3", true).verdict("referee", "c2", false).territory("t1").owner).toBe("blue");
  });

  test("bars are lifted only once every team has failed it", () => {
    const t = table({ teams: 3 }).lose("red", "t1").lose("green", "t1");
    expect(Object.keys(t.territory("t1").bars)).toEqual(["red", "green"]);
    expect(t.refusal("red", { type: "travel", territory: "t1" })).toBe("barred");
    expect(t.lose("blue", "t1").territory("t1").bars).toEqual({});
    expect(eventsOf(t, "bar-lifted").map(({ team }) => team)).toEqual(["red", "green"]);
  });
});

describe("Steal among many teams", () => {
  const owned = (options = {}) => {
    const t = table({ teams: 4, red: ["shield"], blue: ["steal"], green: ["steal"], ...options });
    for (const [territory, owner] of [
      ["t1", "red"],
      ["t2", "yellow"],
    ])
      t.command({ type: "correct", territory, owner });
    return t;
  };

  test("takes from any other team, and the log says from which", () => {
    const t = owned();
    expect(
      t
        .actions("blue")
        .filter(({ card }) => card === "steal")
        .map(({ territory }) => territory),
    ).toEqual(["t1", "t2"]);
    expect(t.play("blue", "steal", "t2").win("blue").territory("t2")).toMatchObject({ owner: "blue", locked: true });
    expect(t.events().filter(({ from }) => from)).toMatchObject([
      { type: "played", from: "yellow" },
      { type: "conquered", from: "yellow" },
    ]);
  });

  test("a second thief is refused at every stage, keeps its card, and may follow a failure", () => {
    const t = owned({ judge: "referee" });
    for (const step of [() => t.play("blue", "steal", "t1"), () => t.begin("blue"), () => t.report("blue", true)]) {
      expect([step().playRefusal("green", "steal", "t1"), t.team("green").hand]).toEqual([
        "steal-on-contested",
        ["steal"],
      ]);
    }
    expect(t.verdict("referee", "c1", false).playRefusal("green", "steal", "t1")).toBeUndefined();
  });

  test("the hand says so when every target has its thief", () => {
    const t = owned().play("red", "shield", "t1").play("blue", "steal", "t2");
    expect(t.team("green").obstacles).toEqual({ steal: "steal-on-contested" });
  });

  test("if the owner changes meanwhile, the steal ends and its card comes back", () => {
    const t = owned().play("blue", "steal", "t1").begin("blue");
    t.command({ type: "correct", territory: "t1", owner: "yellow" });
    expect(t.team("blue")).toMatchObject({ doing: null, hand: ["steal"] });
  });

  test("so it does when an earlier thief's rejected claim is overturned", () => {
    const t = owned({ judge: "referee" }).play("blue", "steal", "t1").win("blue").verdict("referee", "c1", false);
    t.play("green", "steal", "t1").command({ type: "verdict", claim: "c1", success: true });
    expect([t.territory("t1").owner, t.team("green").doing, t.team("green").hand]).toEqual(["blue", null, ["steal"]]);
  });

  test("an overturned steal goes back to the team that was robbed", () => {
    const t = owned()
      .play("green", "steal", "t2")
      .win("green")
      .command({ type: "verdict", claim: "c1", success: false });
    expect(t.territory("t2")).toMatchObject({ owner: "yellow", locked: false });
  });

  test("a Shield fails the thief at that territory, and no other", () => {
    const t = owned().play("green", "steal", "t1").play("blue", "steal", "t2").play("red", "shield", "t1");
    expect(eventsOf(t, "failed")).toMatchObject([{ team: "green", cause: "shielded" }]);
    expect([t.team("blue").doing.steal, t.state.discards]).toEqual([true, ["shield", "steal"]]);
  });

  test("a Shield comes too late for any team's claimed steal, and stays in the hand", () => {
    const t = owned({ judge: "referee" }).play("green", "steal", "t1").win("green");
    expect([t.playRefusal("red", "shield", "t1"), t.team("red").hand]).toEqual(["shield-after-claim", ["shield"]]);
  });

  test("only the team that is being robbed is awaited", () => {
    expect(owned().play("green", "steal", "t2").awaited()).toEqual(["yellow"]);
  });
});

describe("Shuffle among many teams", () => {
  const ready = (options = {}) => table({ teams: 4, size: 20, open: 5, green: ["shuffle"], ...options });
  const chooser = (t) => t.play("green", "shuffle").view().shuffle.chooser;

  test("only your own neutral challenge or claim stops you playing it", () => {
    const t = ready({ judge: "referee" }).begin("red", "t1").win("blue", "t2");
    expect(t.playRefusal("green", "shuffle")).toBeUndefined();
    expect(t.begin("green", "t3").playRefusal("green", "shuffle")).toBe("shuffle-during-challenge");
    expect(t.report("green", true).playRefusal("green", "shuffle")).toBe("shuffle-during-challenge");
    expect(t.team("green").hand).toEqual(["shuffle"]);
  });

  test("the rival with the fewest points picks, and nobody else may or is awaited", () => {
    const t = ready().win("yellow", "t1").win("red", "t2");
    expect([chooser(t), t.awaited()]).toEqual(["blue", ["blue"]]);
    for (const team of ["red", "green"]) expect(t.refusal(team, { type: "keep", territory: "t3" })).toBe("no-shuffle");
  });

  test("of rivals that are level, the first after you picks, round the end of the order", () => {
    expect([chooser(ready()), chooser(ready().win("yellow", "t1"))]).toEqual(["yellow", "red"]);
  });

  test("the chooser stays the chooser when it scores meanwhile", () => {
    expect(ready().play("green", "shuffle").win("yellow", "t1").view().shuffle.chooser).toBe("yellow");
  });

  test("nobody waits for the answer: a challenge begins, and a Second Chance is played", () => {
    const t = ready({ red: ["second-chance"] })
      .play("green", "shuffle")
      .lose("red", "t1")
      .play("red", "second-chance");
    expect([t.team("red").doing.stage, t.view().shuffle.by]).toEqual(["challenge", "green"]);
  });

  test("a Second Chance's window runs on meanwhile", () => {
    const t = ready().lose("red", "t1").wait(0.5).play("green", "shuffle").wait(1);
    expect(t.keep("yellow", "t1").team("red").chance.deadline).toBe(t.now + MINUTE / 2);
    const late = ready().lose("red", "t1").wait(1).play("green", "shuffle").wait(1);
    expect([late.team("red").chance, late.view().shuffle.by]).toEqual([null, "green"]);
  });

  test("territories with a challenge or a claim stay too, and a team that was only travelling picks again", () => {
    const t = ready({ judge: "referee" }).win("red", "t1").play("green", "shuffle");
    t.begin("blue", "t2").travel("green", "t3").keep("yellow", "t4");
    expect(t.neutral()).toEqual(["t1", "t2", "t4", "t6", "t7"]);
    expect(["red", "blue", "green"].map((team) => t.team(team).doing?.stage)).toEqual([
      "verdict",
      "challenge",
      undefined,
    ]);
  });

  test("they stay when the clock chooses too", () => {
    expect(ready().play("green", "shuffle").begin("blue", "t3").wait(2).neutral()).toEqual([
      "t1",
      "t3",
      "t6",
      "t7",
      "t8",
    ]);
  });

  test("a territory conquered before the answer cannot be kept, and another can", () => {
    const t = ready().play("green", "shuffle").win("red", "t1");
    expect(t.refusal("yellow", { type: "keep", territory: "t1" })).toBe("not-neutral");
    expect(t.keep("yellow", "t6").neutral()).toEqual(["t6", "t7", "t8", "t9", "t10"]);
  });

  test("it has no effect if a conquest reveals the last substitute first", () => {
    const t = ready({ size: 6 }).play("green", "shuffle").win("red", "t1");
    expect([t.view().shuffle, eventsOf(t, "shuffled")[0].replaced]).toEqual([null, []]);
  });

  test("one waits at a time, and the second stays in the hand", () => {
    const t = ready({ red: ["shuffle"] }).play("green", "shuffle");
    expect([t.playRefusal("red", "shuffle"), t.team("red").hand]).toEqual(["shuffle-pending", ["shuffle"]]);
  });

  test("these rules still hold when two teams are left", () => {
    const t = ready().resign("blue").resign("yellow").begin("red", "t1").play("green", "shuffle");
    expect(t.keep("red", "t2").team("red").doing.stage).toBe("challenge");
  });
});

describe("the end for many teams", () => {
  /** Green has two points, red and yellow one each, and blue none. */
  const scored = (options = {}) =>
    table({ teams: 4, ...options })
      .win("green", "t1")
      .win("green", "t2")
      .win("red", "t3")
      .win("yellow", "t4");

  test("teams rank by points, and those that are level share a place", () => {
    const t = scored().wait(120);
    expect([t.result().winners, t.ranking()]).toEqual([["green"], [["green"], ["red", "yellow"], ["blue"]]]);
  });

  test("locked territories separate teams level on points", () => {
    const t = scored({ yellow: ["shield"] })
      .play("yellow", "shield", "t4")
      .wait(120);
    expect(t.ranking()).toEqual([["green"], ["yellow"], ["red"], ["blue"]]);
  });

  test("the winners are all who share the first place", () => {
    expect(scored().win("yellow", "t5").wait(120).result().winners).toEqual(["green", "yellow"]);
  });

  test("a correction after the end ranks them again", () => {
    const t = scored().wait(120).command({ type: "correct", territory: "t4", owner: "blue" });
    expect(t.ranking()).toEqual([["green"], ["red", "blue"], ["yellow"]]);
    t.command({ type: "correct", territory: "t1", owner: "blue" });
    expect([t.result().winners, t.ranking()]).toEqual([["blue"], [["blue"], ["red", "green"], ["yellow"]]]);
  });

  test("a ruling's winners share the first place, and the board ranks the rest", () => {
    const t = scored().rule({ winners: ["red", "blue"], reason: "ruling" });
    expect(t.ranking()).toEqual([["red", "blue"], ["green"], ["yellow"]]);
  });
});

test("a drawn card is told to its own team and to none of the other eleven", () => {
  const t = table({ teams: 12, deck: undefined });
  for (const team of TWELVE) {
    const known = t
      .told(as(team))
      .flat()
      .filter(({ card }) => card);
    expect(known.map((event) => event.team)).toEqual([team]);
  }
});
