import { describe, expect, test } from "vitest";
import { BLUE_HQ, close, loot, RED_HQ, S, shoot, table, trap, use } from "./table.ts";

const PASS = { type: "pass-flag" };
const DROP = { type: "drop-flag" };
const ACTIVATE = { type: "activate" };
const lying = (at) => ({ red: { at }, blue: { at: BLUE_HQ } });

describe("taking the flag", () => {
  test("[P] Loot takes the rival flag in your hex, and never your own", () => {
    const t = table({ red1: { at: BLUE_HQ }, blue1: { at: BLUE_HQ } }).do(loot("flag"));
    expect(t.view().flags.blue).toEqual({ carrier: "red1" });
    expect(t.red1.assigned).toEqual([{ space: "loot", face: 2 }]);
    expect(table({ red1: { at: RED_HQ } }).why(loot("flag"))).toBe("nothing-to-loot");
  });

  test("[P] the flag fills one hand: with none free, a hand card is stowed at that moment", () => {
    const t = table({ red1: { at: BLUE_HQ, equipped: ["baton", "sickle", "riot-vest"] } });
    expect(t.actions("loot")).toEqual([loot("flag", { stow: "baton" }), loot("flag", { stow: "sickle" })]);
    expect(t.why(loot("flag"))).toBe("ambiguous-action");
    expect(t.why(loot("flag", { stow: "riot-vest" }))).toBe("hands-full");
    t.do(loot("flag", { stow: "sickle" }));
    expect(t.red1).toMatchObject({ equipped: ["baton", "riot-vest"], backpack: ["sickle"] });
  });

  test("[P] if every hand card has a die on it, the flag cannot be taken, by Loot or from a teammate", () => {
    const armed = { red1: { at: BLUE_HQ, equipped: ["bow"] }, blue1: { at: BLUE_HQ, line: [5, 5, 5, 5, 5] } };
    expect(table(armed).do(shoot("bow"), [1, 1]).why(loot("flag"))).toBe("card-has-die");
    const t = table({ ...armed, red2: { at: BLUE_HQ }, carrier: "red2" }).do(shoot("bow"), [1, 1]);
    expect(t.why({ ...PASS, stow: "bow" })).toBe("card-has-die");
  });
});

describe("capturing", () => {
  const home = (more) => table({ carrier: "red1", red1: { at: RED_HQ }, ...more });

  test("[P] Activate on your own HQ returns the flag, frees the hand and scores a Capture token", () => {
    const t = home({ red1: { at: RED_HQ, backpack: ["bow"] } }).do(ACTIVATE);
    expect(t.state.flags.blue).toEqual({ at: BLUE_HQ });
    expect(t.state.fame.red.tokens).toEqual([{ kind: "capture", value: 25 }]);
    expect(t.end(4).why({ type: "equip", card: "bow" })).toBeNull();
  });

  test("[P] only your own HQ captures, and only with the flag", () => {
    expect(home({ red1: { at: BLUE_HQ } }).why(ACTIVATE)).toBe("nothing-to-activate");
    expect(home({ carrier: undefined }).why(ACTIVATE)).toBe("no-flag");
  });

  test("[P] a capture adds a 3-star crate to every village", () => {
    const t = home({ hexes: { "0,1": { terrain: "village", crate: 2 }, "0,-1": "village" } }).do(ACTIVATE);
    expect(t.view().crates.map(({ at, stars }) => `${at}:${stars}`)).toEqual(["0,1:2", "0,-1:3", "0,1:3"]);
  });

  test("[P] two Capture tokens are of the rival's colour, and [H] later ones are general", () => {
    const tokenAfter = (captures) => {
      const tokens = Array(captures).fill({ kind: "capture", value: 25 });
      const fame = { red: { total: captures * 25, tokens }, blue: { total: 0, tokens: [] } };
      return home({ fame }).do(ACTIVATE).event("capture").token;
    };
    expect([0, 1, 2].map(tokenAfter)).toEqual(["blue", "blue", "general"]);
  });

  test("[H] your own flag need not be at home", () => {
    expect(
      home({ carrier: ["red1", "blue1"], blue1: { at: "0,0" } })
        .do(ACTIVATE)
        .tokens("red"),
    ).toEqual(["capture"]);
  });
});

describe("passing", () => {
  const together = (red2 = {}, more = {}) => table({ carrier: "red1", red2: { at: "0,0", ...red2 }, ...more });

  test("[P] once a turn the flag is given or taken, for no die", () => {
    const t = together().do(PASS);
    expect([t.state.flags.blue, t.red1.pool, t.why(PASS)]).toEqual([{ carrier: "red2" }, 5, "once-a-turn"]);
    expect(together({}, { carrier: "red2" }).do(PASS).state.flags.blue).toEqual({ carrier: "red1" });
  });

  test("[H] only in the same hex", () => {
    expect(together({ at: "1,0" }).why(PASS)).toBe("teammate-not-here");
  });

  test("[P] both may then adjust equipment", () => {
    const t = together({ at: "1,0", backpack: ["baton"] }, { red1: { backpack: ["bow"] } })
      .run("1,0")
      .do(PASS);
    expect([t.actions(), t.why({ type: "end-turn" })]).toEqual([[], "teammate-adjusting"]);
    expect(t.why({ type: "run", to: "0,0" }, "red2")).toBe("not-your-turn");
    t.as("red2", { type: "equip", card: "baton" }).as("red2", { type: "done" }).do({ type: "equip", card: "bow" });
    expect([t.red1.equipped, t.red2.equipped]).toEqual([["bow"], ["baton"]]);
  });

  test("[H] the teammate is asked only on public facts: any card in the backpack, even a special one", () => {
    expect(
      together({ equipped: ["baton"] })
        .do(PASS)
        .view().waiting,
    ).toEqual(["red1"]);
    expect(
      together({ backpack: ["grenade"] })
        .do(PASS)
        .view().waiting,
    ).toEqual(["red2"]);
  });

  test("[P] a teammate with full hands stows a card of their choice", () => {
    const t = together({ equipped: ["baton", "sickle"] }).do(PASS);
    expect(t.why({ type: "done" }, "red2")).toBe("hands-full");
    t.as("red2", { type: "unequip", card: "baton" }).as("red2", { type: "done" });
    expect(t.red2.equipped).toEqual(["sickle"]);
    expect(together({ equipped: ["bow"] }).do(PASS).red2).toMatchObject({ equipped: [], backpack: ["bow"] });
  });
});

describe("dropping", () => {
  test("[P] once a turn the flag is dropped on your hex, and equipment may be adjusted until the next die", () => {
    const t = table({ carrier: "red1", red1: { backpack: ["baton", "sickle"] } })
      .run("1,0")
      .do(DROP);
    expect(t.state.flags.blue).toEqual({ at: "1,0" });
    t.do({ type: "equip", card: "baton" }).do(loot("flag"));
    expect([t.why(DROP), t.why({ type: "equip", card: "sickle" })]).toEqual(["once-a-turn", "not-adjusting"]);
  });
});

describe("[P] a flag that nobody carries goes home when it shares a hex with its team", () => {
  test("by a run", () => {
    const t = table({ flags: lying("1,0") }).run("1,0");
    expect(t.state.flags.red).toEqual({ at: RED_HQ });
    expect(t.event("flag-returned")).toMatchObject({ seat: "red1", flag: "red", from: "1,0" });
  });

  test("by a respawn", () => {
    const t = table({ flags: { red: { at: RED_HQ }, blue: { at: "2,0" } } }).end();
    expect(t.do({ type: "respawn", at: "2,0" }).state.flags.blue).toEqual({ at: BLUE_HQ });
  });

  test("by a drop", () => {
    expect(table({ carrier: "red1", blue2: { at: "0,0" } }).do(DROP).state.flags.blue).toEqual({ at: BLUE_HQ });
  });

  test("by a teleport", () => {
    const t = table({ flags: lying("2,0"), red1: { backpack: ["personal-portal"] } });
    expect(t.do(use("personal-portal", { at: "2,0" })).state.flags.red).toEqual({ at: RED_HQ });
  });

  test("and not while a rival carries it", () => {
    const t = table({ carrier: "blue1", blue1: { at: "1,0" } }).run("1,0");
    expect(t.state.flags.red).toEqual({ carrier: "blue1" });
  });

  test("[H] before a trap springs", () => {
    const t = table({ flags: lying("1,0"), traps: [trap("1,0")] }).run("1,0");
    expect([t.state.flags.red, t.state.phase]).toEqual([{ at: RED_HQ }, "sign"]);
  });
});

describe("a RELOADed carrier", () => {
  const sniped = (more) =>
    table({
      carrier: "blue1",
      red1: { equipped: ["sniper-rifle"] },
      blue1: { at: "2,0", injuries: 3, line: [2, 2] },
      ...more,
    }).do(shoot("sniper-rifle"), [S, 5]);

  test("[P] drops the flag on its hex when no defender is there", () => {
    const t = sniped({ blue2: { at: "2,0" } });
    expect([t.state.flags.red, t.blue1.at]).toEqual([{ at: "2,0" }, null]);
  });

  test("[P] sends the flag home when a defender is there", () => {
    expect(sniped({ red2: { at: "2,0" } }).state.flags.red).toEqual({ at: RED_HQ });
  });

  test("[H] when both sides fall in one close fight, both leave before any flag falls", () => {
    const t = table({
      carrier: ["red1", "blue1"],
      red1: { at: "1,0", injuries: 3 },
      blue1: { at: "0,0", injuries: 3, line: [3, 2] },
    });
    t.run("0,0").do(close(), [1]);
    expect(t.state.flags).toEqual({ red: { at: "0,0" }, blue: { at: "0,0" } });
  });
});

describe("[P] no teleport starts or ends on an HQ", () => {
  test("by portal", () => {
    const hexes = { "0,0": { portal: true }, [RED_HQ]: { terrain: "hq", team: "red", portal: true } };
    expect(table({ hexes }).why({ type: "run", to: RED_HQ })).toBe("not-adjacent");
    expect(table({ hexes, red1: { at: RED_HQ } }).why({ type: "run", to: "0,0" })).toBe("not-adjacent");
  });

  test("by card", () => {
    const from = (at) => table({ red1: { at, backpack: ["personal-portal"] } });
    expect(from("0,0").why(use("personal-portal", { at: RED_HQ }))).toBe("no-teleport-at-hq");
    expect(from(BLUE_HQ).why(use("personal-portal", { at: "0,0" }))).toBe("no-teleport-at-hq");
  });

  test("by weapon", () => {
    const shotAt = (at) =>
      table({ red1: { at, equipped: ["translocator"] }, blue1: { at, line: [5, 5, 5, 5, 5] } }).do(
        shoot("translocator"),
        [3, 1, 1],
      ).blue1.at;
    expect(shotAt(BLUE_HQ)).toBe(BLUE_HQ);
    // The first hex two away from here, in the map's order, would be the red HQ.
    expect(shotAt("-1,0")).toBe("-3,1");
  });
});
