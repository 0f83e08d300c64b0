import { describe, expect, test } from "vitest";
import { odds } from "../../../rules/reload-ctf/advice.ts";
import { close, loot, S, shoot, table } from "./table.ts";

const facing = (weapon, blue1, red1 = {}) =>
  table({ red1: { equipped: [weapon], ...red1 }, blue1: { at: "0,0", ...blue1 } });
const charging = (blue1, red1 = {}, more = {}) =>
  table({ red1: { at: "1,0", ...red1 }, blue1: { at: "0,0", ...blue1 }, ...more }).run("0,0");

describe("the examples", () => {
  test("shots 5, 2, S at line 4, 3, 2 rolling 1, 3: three injuries, line 3, 3", () => {
    const t = facing("combat-shotgun", { line: [4, 3, 2] }).do(shoot("combat-shotgun"), [5, 2, S, 1, 3]);
    expect(t.blue1).toMatchObject({ injuries: 3, line: [3, 3], pool: 0 });
    expect(t.event("fight")).toMatchObject({
      kind: "ranged",
      attacker: "red1",
      target: "blue1",
      card: "combat-shotgun",
      rolls: { attacker: [5, 2, S], target: [1, 3] },
      bonuses: [2],
      harm: { target: { skulls: 1, beaten: 1, bonus: 1, injuries: 3, reload: false } },
    });
  });

  test("shots 5, 2 at line 4, 3, 2 rolling S, 5: unhurt, line 5, 4, 3, 2, pool 1", () => {
    const t = facing("bow", { line: [4, 3, 2] }).do(shoot("bow"), [5, 2, S, 5]);
    expect(t.blue1).toMatchObject({ injuries: 0, line: [5, 4, 3, 2], pool: 1 });
    expect([t.event("fight").removed, t.tokens("red")]).toEqual([[2], []]);
  });

  test("shots 4, 2 with 3, 2 assigned at line 4, 3, 2, 2 rolling 5: unhurt, line 5, 4, 3, 2, 1", () => {
    const t = table({
      red1: { equipped: ["assault-rifle"] },
      blue1: { at: "0,0", line: [4, 3, 2, 2] },
      blue2: { at: "0,0", line: [5, 5, 5, 5, 5] },
    });
    t.do(shoot("assault-rifle", "blue2"), [1, 1]).do(shoot("assault-rifle"), [4, 2, 5]);
    expect(t.blue1).toMatchObject({ injuries: 0, line: [5, 4, 3, 2, 1] });
  });

  test("close, line 4, 3 rolling 5, S, 1 against line 4, 3, 2, 2 rolling 4: one injury against two", () => {
    const t = table({ red1: { at: "2,0" }, blue1: { at: "0,0", line: [4, 3, 2, 2] } }).run("1,0", "0,0");
    t.do(close(), [5, S, 1, 4]);
    expect(t.red1).toMatchObject({ injuries: 1, line: [5, 4, 3], pool: 1, assigned: [] });
    expect(t.blue1).toMatchObject({ injuries: 2, line: [4, 3, 2] });
    expect(t.event("fight").pairs.map(({ winner }) => winner)).toEqual(["attacker", null, null, "target"]);
    expect([t.tokens("red"), t.tokens("blue")]).toEqual([["injury"], ["injury"]]);
  });

  test("close, line 4 rolling 4, 3, 2, 2 against two injuries and line 4, 3, 3: three injuries, line 4, 1", () => {
    const t = charging({ injuries: 2, line: [4, 3, 3] }).do(close(), [4, 3, 2, 2]);
    expect(t.blue1).toMatchObject({ injuries: 3, line: [4, 1] });
  });

  test("close, three injuries each, line 4 rolling 1 against line 3, 2: both RELOAD", () => {
    const t = charging({ injuries: 3, line: [3, 2] }, { injuries: 3 }).do(close(), [1]);
    expect([t.red1.at, t.blue1.at, t.tokens("blue")]).toEqual([null, null, ["reload"]]);
    expect(t.tokens("red")).toEqual(["reload", "hq"]);
  });
});

describe("the odds table", () => {
  const ways = (t, attack) => {
    const { target, of } = odds(t.view("red1"), "red1", attack);
    return [target.injuries, of];
  };

  test("Combat Shotgun at line 4, 3, 2, 2 and pool 1", () => {
    const t = facing("combat-shotgun", { line: [4, 3, 2, 2] });
    expect(ways(t, shoot("combat-shotgun"))).toEqual([[181, 464, 460, 191, 0], 1296]);
  });

  test("Sniper Rifle at an empty line and pool 5", () => {
    expect(ways(facing("sniper-rifle", {}), shoot("sniper-rifle"))).toEqual([
      [174446, 52745, 40770, 8850, 3125],
      279936,
    ]);
  });

  test("Close after one Run, at line 4, 3, 2, 2 and pool 1", () => {
    expect(ways(charging({ line: [4, 3, 2, 2] }), close())).toEqual([[675, 1395, 1708, 1806, 2192], 7776]);
  });
});

describe("a ranged fight", () => {
  test("[B] skulls cancel one for one", () => {
    const t = facing("bow", { line: [4, 3, 3, 3] }).do(shoot("bow"), [S, S, S]);
    expect([t.event("fight").cancelled, t.blue1.injuries, t.blue1.line, t.blue1.pool]).toEqual([1, 1, [4, 3, 3], 1]);
  });

  test("[B] with no line, an injury takes a pool die, and [H] a small injury does nothing", () => {
    const t = facing("combat-shotgun", { injuries: 3 });
    expect(t.do(shoot("combat-shotgun"), [5, 5, 5, S, S]).blue1).toMatchObject({ injuries: 3, pool: 2 });
    expect(facing("combat-shotgun", { injuries: 3 }).do(shoot("combat-shotgun"), [S, S, S, S, S]).blue1.at).toBeNull();
  });

  test("[B] a shooting die with no partner is a small injury, and a 1 becomes an injury", () => {
    const t = facing("rocket-launcher", { injuries: 2, line: [5, 5, 1] }).do(shoot("rocket-launcher"), [1, 1, 1, 1]);
    expect(t.event("fight").harm.target).toMatchObject({ small: 9, injuries: 2, reload: true });
  });

  test("[B] each shooting die triggers the bonus once, however many assigned dice it equals", () => {
    const t = facing("pump-shotgun", { line: [5, 5, 5, 5, 5] }).do(shoot("pump-shotgun"), [1, 1]);
    expect(t.do(shoot("pump-shotgun"), [2, 1]).blue1.injuries).toBe(1);
    expect(t.tokens("red")).toEqual(["injury"]);
  });

  test("[B] the target's numbers stay in its line until its own turn, and the shooter is never hurt", () => {
    const t = facing("bow", {}).do(shoot("bow"), [1, 1, 5, 5, S, S, S]);
    expect([t.blue1.line, t.blue1.pool, t.red1.injuries]).toEqual([[5, 5], 3, 0]);
    expect(t.end().blue1).toMatchObject({ line: [], pool: 5 });
  });
});

describe("a close fight", () => {
  test("[B] needs a rival in your hex, and no die can be assigned after it", () => {
    expect(table({ blue1: { at: "1,0" } }).why(close())).toBe("target-not-here");
    const t = charging({ line: [4, 4, 4, 4] }).do(close(), [4, 4, 4, S, S]);
    expect([t.red1.pool, t.why({ type: "run", to: "1,0" }), t.state.active]).toEqual([1, "after-close", "red1"]);
  });

  test("[B] the attacker rolls its assigned skulls too", () => {
    const t = table({ red1: { at: "1,0", injuries: 1 }, blue1: { at: "0,0", line: [4, 3, 2, 2, 1] } });
    t.do({ type: "heal", target: "red1" }, [S]).run("0,0").do(close(), [3, 2, 2, 1]);
    expect(t.event("fight").rolls.attacker).toHaveLength(4);
  });

  test("[H] a RELOAD by skulls ends the fight", () => {
    const t = charging({ injuries: 3, line: [5, 5] }).do(close(), [S, 1, 1, 1]);
    expect([t.event("fight").pairs, t.red1.injuries, t.blue1.at]).toEqual([[], 0, null]);
  });
});

describe("a RELOAD", () => {
  const doomed = { injuries: 3, line: [1, 1], equipped: ["riot-vest"], backpack: ["grenade"] };

  test("[B] the fourth injury: cards discarded, injuries cleared, off the board, one RELOAD token and no Injury token", () => {
    const t = facing("bow", doomed).do(shoot("bow"), [5, 5]);
    expect(t.blue1).toMatchObject({ at: null, injuries: 0, pool: 5, line: [], equipped: [], backpack: [] });
    expect([t.state.discards, t.state.fame.red.tokens]).toEqual([
      ["riot-vest", "grenade"],
      [{ kind: "reload", value: 7 }],
    ]);
    expect(t.event("fight").harm.target.injuries).toBe(1);
  });

  test("[B] two 2-star cards are drawn and one kept, [H] at the start of its next turn, before it respawns", () => {
    const t = facing("bow", doomed).do(shoot("bow"), [5, 5]);
    expect(t.blue1.offer).toBeNull();
    expect(
      t
        .end()
        .actions()
        .map(({ cards }) => cards),
    ).toEqual([["assault-rifle"], ["combat-shotgun"]]);
    t.do({ type: "keep", cards: ["combat-shotgun"] }).do({ type: "respawn", at: "2,0" });
    expect(t.why({ type: "equip", card: "combat-shotgun" })).toBeNull();
  });

  test("[B] on its own turn, beacons fall on the hex and the turn goes to its End", () => {
    const t = table({
      hexes: { "0,0": { beacons: 1 } },
      red1: { injuries: 3 },
      blue1: { at: "0,0", line: [5, 5, 5, 5, 5] },
    });
    t.do(loot("beacon")).do(close(), [1]);
    expect(t.state).toMatchObject({ beacons: ["0,0"], active: "blue1", turn: 6, hqSupply: 18 });
  });

  test("[B] RELOADing a rival who is in a teammate's hex scores Team Spirit", () => {
    const t = table({ red1: { equipped: ["sniper-rifle"] }, red2: { at: "2,0" }, blue1: { at: "2,0", ...doomed } });
    expect(t.do(shoot("sniper-rifle"), [5, 5]).tokens("red")).toEqual(["reload", "spirit"]);
  });
});
