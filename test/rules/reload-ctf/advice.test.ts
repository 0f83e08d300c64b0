import { describe, expect, test } from "vitest";
import { odds, preview, routes, whyNot } from "../../../rules/reload-ctf/advice.ts";
import { FACES } from "../../../rules/reload-ctf/dice.ts";
import { build, close, dealt, loot, RED_HQ, shoot, table, trap, use } from "./table.ts";

const runTo = (to) => ({ type: "run", to });

test("whyNot gives the refusal's code from a view", () => {
  const view = table({ neutralWalls: [["0,0", "1,0"]] }).view("red1");
  expect([runTo("1,0"), runTo("0,1")].map((action) => whyNot(view, "red1", action))).toEqual(["wall-in-the-way", null]);
});

describe("preview", () => {
  const previewed = (position, action) => preview(table(position).view("red1"), "red1", action);

  test("gives the dice that a route costs and the defence that it leaves", () => {
    expect(previewed({ hexes: { "-2,0": "mountain" }, red1: { at: "-1,0" } }, [runTo("-2,0"), runTo(RED_HQ)])).toEqual({
      dice: [4, 3, 2].map((face) => ({ space: "run", face })),
      line: [4, 3],
      pool: 3,
    });
  });

  test("leaves a die that is yet to be rolled blank", () => {
    expect(previewed({ red1: { injuries: 2 } }, { type: "heal", target: "red1" })).toEqual({
      dice: [{ space: "heal", face: null }],
      line: [],
      pool: 4,
    });
  });

  test.each([
    ["an HQ", { red1: { at: "-2,0" }, blue1: { at: RED_HQ } }, RED_HQ, 4],
    ["a hideout", { hideouts: [{ at: "1,0", owner: "red2" }], blue1: { at: "1,0" } }, "1,0", 4],
    ["Dax", { red1: { id: "dax" }, blue1: { at: "1,0" } }, "1,0", 4],
    ["Kaiser", { red1: { id: "kaiser", injuries: 1 }, blue1: { at: "1,0" } }, "1,0", 3],
  ])("gives the dice that a close fight is fought with, untouched by %s until the End", (_, position, to, pool) => {
    const t = table(position).run(to);
    expect(preview(t.view("red1"), "red1", close())).toMatchObject({ line: [4], pool });
    expect(t.do(close()).event("fight").rolls.attacker).toHaveLength(pool);
  });

  test("shows a shot's die, and nothing for an illegal action", () => {
    const position = { red1: { equipped: ["bow"] }, blue1: { at: "0,0" } };
    expect(previewed(position, shoot("bow"))).toMatchObject({ line: [2], pool: 4 });
    expect(previewed(position, runTo("2,0"))).toBeNull();
  });
});

test("routes takes the fewest dice to each hex, and goes to a rival trap but not through it", () => {
  const hexes = { "1,0": "mountain", "-1,1": "water", "0,-1": "water" };
  const found = routes(table({ hexes, traps: [trap("-1,0")] }).view("red1"), "red1");
  const path = (to) => found.get(to)?.map((run) => run.to);
  expect([path("1,1"), path("-1,0"), path("-2,0"), path("0,0")]).toEqual([
    ["0,1", "1,1"],
    ["-1,0"],
    undefined,
    undefined,
  ]);
  expect(path("2,0")).toHaveLength(2);
});

test("odds count every card and ability, as playing out each roll does", () => {
  const start = () =>
    table({
      red1: { at: "2,0", injuries: 1, equipped: ["machete", "riot-vest"] },
      blue1: { at: "0,0", injuries: 1, line: [4, 3, 2], equipped: ["sickle", "military-helmet"] },
    }).run("1,0", "0,0");
  const side = () => ({ injuries: [0, 0, 0, 0, 0], reload: 0 });
  const counted = { of: 216, attacker: side(), target: side() };
  for (const dice of FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])))) {
    for (const [who, harm] of Object.entries(start().do(close(), dice).event("fight").harm)) {
      counted[who].injuries[harm.injuries]++;
      counted[who].reload += Number(harm.reload);
    }
  }
  expect(odds(start().view("red1"), "red1", close())).toEqual(counted);
});

describe("undo", () => {
  const position = {
    hexes: { "0,0": { terrain: "village", crate: 2 } },
    red1: { injuries: 1, equipped: ["sniper-rifle"], backpack: ["grenade", "riot-vest"] },
    blue1: { at: "1,0", line: [4] },
    traps: [trap("0,1")],
  };

  test.each([
    [runTo("0,1"), true],
    [{ type: "equip", card: "riot-vest" }, true],
    [build("trap", { sign: "rock" }), true],
    [{ type: "end-turn" }, true],
    [loot("crate"), false],
    [{ type: "activate" }, false],
    [{ type: "heal", target: "red1" }, false],
    [shoot("sniper-rifle"), false],
    [use("grenade"), false],
  ])("after %j: %s", (action, undoable) => {
    expect(table(position).do(action).undoable).toBe(undoable);
  });

  test("not after keeping a card, in set-up or in a turn, since the discard is public", () => {
    for (const [t, seat] of [
      [dealt(), "blue2"],
      [table(position).do(loot("crate")), "red1"],
    ]) {
      expect(t.as(seat, t.actions("keep", seat)[0]).undoable).toBe(false);
    }
  });

  test("not after a trap's sign is shown, nor an End that draws the next seat's cards", () => {
    expect(table(position).run("0,1").do({ type: "disarm", sign: "paper" }).undoable).toBe(false);
    expect(table({ blue1: { reloaded: true } }).end().undoable).toBe(false);
  });
});
