import { describe, expect, test } from "vitest";
import { carryOut, legalActions } from "../../../rules/reload-ctf/actions.ts";
import { beforeTurn, chanceOf, MODEL } from "../../../rules/reload-ctf/bot/chance.ts";
import { featuresOf } from "../../../rules/reload-ctf/bot/features.ts";
import { waitingFor } from "../../../rules/reload-ctf/clock.ts";
import { hint } from "../../../rules/reload-ctf/coach/hint.ts";
import { review } from "../../../rules/reload-ctf/coach/review.ts";
import { asSeenBy, suppose } from "../../../rules/reload-ctf/coach/suppose.ts";
import { DEFAULT_MAP } from "../../../rules/reload-ctf/default-map.ts";
import { reloadCtf } from "../../../rules/reload-ctf/index.ts";
import { contextOf } from "../../../rules/reload-ctf/play.ts";
import { SEATS, SEATS_OF } from "../../../rules/reload-ctf/seats.ts";
import { CONTESTANTS, playMatch, setupOf } from "../../../rules/reload-ctf/trial/match.ts";
import { seeded } from "../../../rules/seeded.ts";
import { checkLaws } from "../../../scripts/reload-ctf/laws.ts";
import { BLUE_HQ, close, dealt, fame, RED_HQ, S, table, trap } from "./table.ts";

const hintAt = (t, seat = t.state.active) => hint(t.view(seat), seat, t.actions(null, seat));
const typesOf = ({ steps }) => steps.map(({ action }) => action.type);

describe("the model", () => {
  const redsChance = (position) => 1 - chanceOf(MODEL, beforeTurn(table({ turn: 9, ...position }).view("red1")));

  test("has a weight for every input", () => {
    expect(MODEL.straight).toHaveLength(featuresOf(beforeTurn(table().view())).length);
  });

  test("likes a lead, the rival's flag and a wounded rival", () => {
    const blue1 = { at: "1,0" };
    const level = redsChance({ blue1 });
    expect(redsChance({ blue1, fame: { red: fame(["reload", 20]), blue: fame() } })).toBeGreaterThan(level + 0.05);
    expect(redsChance({ blue1, carrier: "red1" })).toBeGreaterThan(level + 0.05);
    expect(redsChance({ blue1: { ...blue1, injuries: 3 } })).toBeGreaterThan(level);
  });
});

describe("a hint", () => {
  test("gives the whole way to a capture as one route, and says that it captures", () => {
    const given = hintAt(table({ turn: 21, carrier: "red1", red1: { at: "-1,0" }, blue1: { at: "2,0" } }));
    expect(given.steps.slice(0, 2)).toEqual([
      { from: "-1,0", action: { type: "run", via: ["-2,0"], to: RED_HQ }, main: false },
      { from: RED_HQ, action: { type: "activate" }, main: true },
    ]);
    expect(typesOf(given).at(-1)).toBe("end-turn");
    expect(given.reason).toEqual({ kind: "capture" });
    expect(given.chance).toBeGreaterThan(0.5);
  });

  test("names the carrier to stop, with the fight's exact odds", () => {
    const t = table({ carrier: "blue1", blue1: { at: "1,0", injuries: 3, line: [2, 2] }, red2: { at: "-3,1" } });
    expect(hintAt(t).reason).toMatchObject({ kind: "stop", target: "blue1", reload: expect.closeTo(1, 0) });
  });

  test("owns up that a trap's sign is a guess, whichever sign it is", () => {
    const hints = ["rock", "paper"].map((sign) => hintAt(table({ traps: [trap("1,0", "blue1", sign)] }).run("1,0")));
    expect(hints[0].reason).toEqual({ kind: "sign" });
    expect(hints[1]).toEqual(hints[0]);
  });

  test("counts the rival traps on its way, ends a route at one, and minds none of its own", () => {
    const position = { turn: 21, carrier: "red1", red1: { at: "0,0" } };
    const [theirs, ours] = ["blue1", "red2"].map((owner) =>
      hintAt(table({ ...position, traps: [trap("-2,0", owner, "rock")] })),
    );
    expect([theirs.traps, ours.traps]).toEqual([1, 0]);
    expect(theirs.steps.find(({ action }) => action.type === "run").action.to).toBe("-2,0");
  });

  test("does not count a rival's knock-out once for each attack that might bring it", () => {
    const red1 = { at: "-1,0", equipped: ["submachine-gun"] };
    const blue1 = { at: "0,0", injuries: 2, line: [4, 3, 2] };
    const given = hintAt(table({ turn: 9, carrier: "red2", red2: { at: "2,0" }, red1, blue1 }));
    expect(typesOf(given)).toEqual(expect.arrayContaining(["shoot", "close"]));
    expect(given.chance).toBeCloseTo(0.87, 1);
  });

  test("says so when no die is left", () => {
    const t = table({ red1: { at: "0,0", injuries: 3 } });
    expect(hintAt(t.run("1,0").run("2,0")).reason).toEqual({ kind: "spent" });
  });

  test("picks a character in set-up, and is null for a seat with nothing to do", () => {
    expect(hintAt(dealt(), "red1").reason).toEqual({ kind: "character" });
    expect(hintAt(table(), "red2")).toBeNull();
  });

  test("starts with a legal action at every moment of a match", () => {
    const setup = setupOf({ map: DEFAULT_MAP });
    const refused = [];
    playMatch(setup, { red: CONTESTANTS.easy, blue: CONTESTANTS.normal }, 3, ({ state }) => {
      for (const seat of waitingFor(state)) {
        const context = contextOf(setup, state, seat);
        const { steps } = hint(reloadCtf.view(setup, state, { seats: [seat] }), seat, legalActions(context));
        refused.push(typeof carryOut(context, steps[0].action, { now: 0, random: seeded(1) }) === "string");
      }
    });
    expect(new Set(refused)).toEqual(new Set([false]));
  });
});

/** Reviews red's play from a position. `moves` are each an action and its dice. */
function reviewed(position, moves, seats = SEATS_OF.red) {
  const t = table(position);
  const moments = [{ view: t.view(...seats), events: [] }];
  for (const [action, dice] of moves)
    moments.push({ view: t.do(action, dice).view(...seats), events: t.told(...seats) });
  Object.assign(t, reloadCtf.resign(t.setup, t.state, "blue", { now: 0 }));
  moments.push({ view: t.view(...seats), events: t.told(...seats) });
  return review(moments, "red", SEATS_OF.red, () => {});
}

describe("a review", () => {
  const END = [{ type: "end-turn" }];
  const brawl = { red1: { at: "0,0" }, blue1: { at: "0,0", line: [4, 3, 2, 2] }, blue2: { at: BLUE_HQ } };

  test("finds the capture that was missed, and plays it out", () => {
    const { lessons } = reviewed({ turn: 21, carrier: "red1", red1: { at: "-1,0" }, blue1: { at: "0,0" } }, [END]);
    expect(lessons).toMatchObject([{ turn: 21, seat: "red1", luck: 0, branch: 0, purpose: { kind: "capture" } }]);
    expect(lessons[0].cost).toBeGreaterThan(0.05);
    expect(lessons[0].better.flatMap(({ events }) => events.map(({ type }) => type))).toContain("capture");
    expect(lessons[0].better.at(-1).view.turn).toBe(22);
  });

  test("charges the same choice the same however its dice fall, and calls the difference luck", () => {
    const [good] = reviewed(brawl, [[close(), [S, S, S, S, S, 1]], END]).turns;
    const [bad] = reviewed(brawl, [[close(), [1, 1, 1, 1, 1, 5]]]).turns;
    expect(good.luck).toBeGreaterThan(0.02);
    expect(bad.luck).toBeLessThan(-0.02);
    expect(good.cost).toBeCloseTo(bad.cost, 10);
  });

  test("is the same whatever the rival had hidden, even for a reader who could see it", () => {
    const hiding = (card, sign) => ({
      ...brawl,
      blue1: { ...brawl.blue1, backpack: [card] },
      traps: [trap("1,0", "blue1", sign)],
    });
    const [one, other] = [hiding("grenade", "rock"), hiding("painkiller", "paper")].map((position) =>
      reviewed(position, [END], SEATS),
    );
    expect(other).toEqual(one);
  });

  test("charges Expert nothing and Easy something, over a whole match", () => {
    const setup = setupOf({ map: "meadow", superstar: 60 });
    const costOf = (team) => {
      const [moments, viewer] = [[], { seats: SEATS_OF[team] }];
      playMatch(setup, { red: CONTESTANTS.expert, blue: CONTESTANTS.easy }, 1, ({ state, events }) =>
        moments.push({
          view: reloadCtf.view(setup, state, viewer),
          events: events.map((one) => reloadCtf.tell(one, viewer)),
        }),
      );
      return review(moments, team, SEATS_OF[team], () => {}).turns.reduce((sum, { cost }) => sum + cost, 0);
    };
    expect(costOf("red")).toBeCloseTo(0, 10);
    expect(costOf("blue")).toBeGreaterThan(0.02);
  });
});

test("a supposed position is lawful, and looks to its team exactly like the real one", () => {
  const setup = setupOf({ map: DEFAULT_MAP });
  const seen = (state) => reloadCtf.view(setup, state, { seats: SEATS_OF.red });
  for (const seed of [1, 2]) {
    playMatch(setup, { red: CONTESTANTS.normal, blue: CONTESTANTS.normal }, seed, ({ state }) => {
      if (state.turn === 0) return;
      const supposed = suppose(asSeenBy("red", reloadCtf.view(setup, state, { seats: SEATS })), seeded(state.turn));
      checkLaws(setup, supposed.state);
      expect(seen(supposed.state)).toEqual(seen(state));
    });
  }
});
