import { describe, expect, test } from "vitest";
import { BLUE_HQ, build, faces, RED_HQ, S, shoot, table, trap } from "./table.ts";

const runTo = (to) => ({ type: "run", to });
const disarm = (sign) => ({ type: "disarm", sign });
const wall = (a, b, owner) => ({ between: [a, b], owner });

describe("running", () => {
  test("[B] goes to an adjacent hex, and a missing hex is water", () => {
    const t = table({ hexes: { "1,0": "water" } });
    expect([t.actions("run").length, t.why(runTo("1,0")), t.why(runTo("2,0"))]).toEqual([
      5,
      "no-such-hex",
      "not-adjacent",
    ]);
  });

  test("[B] a mountain takes two Run dice to enter", () => {
    const hexes = { "1,0": "mountain", "2,0": "mountain" };
    const t = table({ hexes }).run("1,0");
    expect([faces(t.red1), t.why(runTo("2,0"))]).toEqual([[4, 3], "mountain-needs-two"]);
  });

  test("[B] one Run goes from a portal to any other", () => {
    const t = table({ hexes: { "0,0": { portal: true }, "0,3": { portal: true }, "0,-3": { portal: true } } }).run(
      "0,3",
      "0,-3",
    );
    expect([faces(t.red1), t.event("run").portal]).toEqual([[4, 3], true]);
  });
});

describe("sight", () => {
  const aiming = (at, more = {}) =>
    table({ red1: { equipped: ["sniper-rifle"] }, blue1: { at }, ...more }).why(shoot("sniper-rifle"));

  test("[B] jungle gives stealth: a shot must come from the same hex", () => {
    expect(aiming("1,0", { hexes: { "1,0": "jungle" } })).toBe("target-in-stealth");
    expect(aiming("0,0", { hexes: { "0,0": "jungle" } })).toBeNull();
    expect(aiming("2,0", { hexes: { "1,0": "jungle" } })).toBeNull();
  });

  test("[H] a shooter on a mountain has +1 range", () => {
    expect([aiming("0,3"), aiming("0,3", { hexes: { "0,0": "mountain" } })]).toEqual(["out-of-range", null]);
  });

  test("[H] water blocks it", () => {
    expect(aiming("2,0", { hexes: { "1,0": "water" } })).toBe("out-of-sight");
  });

  test("[B] a wall blocks it, except for the team that built it", () => {
    const behind = (owner) => aiming("2,0", { walls: [wall("1,0", "2,0", owner)] });
    expect([null, "blue2", "red2"].map(behind)).toEqual(["out-of-sight", "out-of-sight", null]);
  });

  test("[H] where the line runs along an edge, either side will do", () => {
    expect(aiming("1,1", { hexes: { "1,0": "water" } })).toBeNull();
    expect(aiming("1,1", { hexes: { "0,1": "water" } })).toBeNull();
    expect(aiming("1,1", { hexes: { "0,1": "water" }, neutralWalls: [["1,0", "1,1"]] })).toBe("out-of-sight");
  });
});

describe("walls and hideouts", () => {
  test("[B] a wall blocks movement, except for the team that built it", () => {
    const crossing = (owner) => table({ walls: [wall("1,0", "0,0", owner)] }).why(runTo("1,0"));
    expect([null, "blue1", "red2"].map(crossing)).toEqual(["wall-in-the-way", "wall-in-the-way", null]);
  });

  test("[B] Build takes 3, 2 and raises one or two walls, three in all, one to an edge", () => {
    const t = table().do(build("wall", { edges: ["0,1", "1,0"] }));
    expect(t.why(build("wall", { edges: ["1,0"] }))).toBe("already-built");
    expect(t.why(build("wall", { edges: ["-1,0", "0,-1"] }))).toBe("no-pieces-left");
    t.do(build("wall", { edges: ["-1,0"] }));
    expect([faces(t.red1), t.state.walls.length]).toEqual([[3, 2], 3]);
  });

  test("[B] a rival or neutral wall, or a rival hideout, is demolished; your team's are not", () => {
    const walls = [wall("0,0", "1,0", "blue1"), wall("0,0", "0,1", null), wall("0,0", "-1,0", "red2")];
    const t = table({ walls, hideouts: [{ at: "0,0", owner: "blue2" }] });
    expect(t.actions("build").flatMap(({ piece, at }) => (piece ? `${piece} ${at}` : []))).toEqual([
      "wall 1,0",
      "wall 0,1",
      "hideout 0,0",
    ]);
    t.do(build("demolish", { at: "1,0" })).do(build("demolish", { piece: "hideout" }));
    expect([t.state.walls, t.state.hideouts]).toEqual([walls.slice(1), []]);
  });

  test("[H] a wall can be demolished from an HQ, so nobody is shut in", () => {
    const t = table({ red1: { at: RED_HQ }, walls: [wall(RED_HQ, "-2,0", "blue1")] });
    expect(t.do(build("demolish")).state.walls).toEqual([]);
  });

  test("[B] a character has one hideout, which moves, and a hex holds one", () => {
    const t = table().do(build("hideout"));
    expect(t.why(build("hideout"))).toBe("already-built");
    expect(t.run("1,0").do(build("hideout")).state.hideouts).toEqual([{ at: "1,0", owner: "red1" }]);
  });
});

describe("traps", () => {
  const sprung = (sign, red1 = {}) =>
    table({ red1, traps: [trap("1,0")] })
      .run("1,0")
      .do(disarm(sign));

  test("[B] a trap shows where it is and hides its sign", () => {
    const t = table().do(build("trap", { sign: "paper" }));
    expect(t.view("red2").traps).toMatchObject([{ at: "0,0", sign: "paper" }]);
    expect(t.view("blue1").traps).toMatchObject([{ at: "0,0", sign: null }]);
    expect(t.told("blue1")).toEqual([{ type: "trap-set", seat: "red1", at: "0,0", sign: null }]);
    expect(t.why(build("trap", { sign: "rock" }))).toBe("already-built");
  });

  test("[B] there are two of each sign", () => {
    const t = table({ traps: [trap("1,0", "red1"), trap("2,0", "red1")] });
    expect(t.why(build("trap", { sign: "rock" }))).toBe("no-pieces-left");
  });

  test("[B] setting one in a teammate's hex scores Team Spirit, and your team walks over it", () => {
    const t = table({ red2: { at: "0,0" } })
      .do(build("trap", { sign: "rock" }))
      .run("1,0", "0,0");
    expect([t.tokens("red"), t.state.phase]).toEqual([["spirit"], "turn"]);
  });

  test("[B] a rival who enters must pick a sign, after a respawn too", () => {
    expect(
      table({ traps: [trap("1,0")] })
        .run("1,0")
        .why(runTo("0,0")),
    ).toBe("sign-first");
    const t = table({ traps: [trap("2,0", "red1")] })
      .end()
      .do({ type: "respawn", at: "2,0" });
    expect(t.actions()).toEqual(["rock", "paper", "scissors"].map(disarm));
  });

  test("[B] the rival wins: it scores a Trap token, and the trap is removed", () => {
    const t = sprung("paper");
    expect([t.tokens("red"), t.tokens("blue"), t.state.traps]).toEqual([["trap"], [], []]);
  });

  test("[B] a tie: the owner scores one, and the rival cannot move again this turn", () => {
    const t = sprung("rock");
    expect([t.tokens("blue"), t.why(runTo("0,0")), t.why(build("hideout"))]).toEqual([["trap"], "snared", null]);
  });

  test("[B] the rival loses: an injury from its pool, and the owner scores Trap and Injury", () => {
    const t = sprung("scissors");
    expect([t.tokens("blue"), t.red1.injuries, t.red1.pool, t.why(runTo("0,0"))]).toEqual([
      ["trap", "injury"],
      1,
      3,
      null,
    ]);
  });

  test("[B] or Trap and RELOAD, and the turn is over", () => {
    const t = sprung("scissors", { injuries: 3 });
    expect([t.tokens("blue"), t.state.active]).toEqual([["trap", "reload"], "blue1"]);
  });

  test("[B] with an empty pool the injury takes the lowest assigned die, and its space stays used", () => {
    const t = table({ red1: { at: BLUE_HQ, injuries: 2 }, traps: [trap("0,0")] })
      .run("2,0", "1,0", "0,0")
      .do(disarm("scissors"));
    expect([faces(t.red1), t.red1.used]).toEqual([[4, 3], { run: 3 }]);
  });

  test("[H] a rival teleported onto one out of turn does not spring it", () => {
    const t = table({
      red1: { equipped: ["translocator"] },
      blue1: { at: "0,0", line: [5, 5, 5, 5] },
      traps: [trap("-2,0", "red1")],
    });
    t.do(shoot("translocator"), [3, 3, S, S]);
    expect([t.blue1.at, t.state.phase, t.state.traps.length]).toEqual(["-2,0", "turn", 1]);
  });
});
