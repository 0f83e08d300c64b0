import { describe, expect, test } from "vitest";
import { reloadCtf } from "../../../rules/reload-ctf/index.ts";
import { begun, close, dealt, fame, RED_HQ, table } from "./table.ts";

describe("HQ events", () => {
  test("[P] none resolves before the end of turn 4, and the first comes before red1's second turn", () => {
    const t = begun().end(3);
    expect([t.state.hqSupply, t.tokens("red"), t.tokens("blue")]).toEqual([20, [], ["hq"]]);
    t.end();
    expect([t.state.hqSupply, t.tokens("blue"), t.state.active]).toEqual([19, ["hq", "hq"], "red1"]);
  });

  test("[P] the team that just played scores the token if its flag lies on its own HQ", () => {
    const t = table().end();
    expect([t.state.hqSupply, t.tokens("red"), t.tokens("blue")]).toEqual([18, ["hq"], []]);
  });

  test.each([
    ["lies elsewhere", { flags: { red: { at: "1,1" }, blue: { at: "3,0" } } }],
    ["is carried, even on that HQ", { carrier: "blue1", blue1: { at: RED_HQ } }],
  ])("[P] the token leaves the game if the flag %s", (_, position) => {
    const t = table(position).end();
    expect([t.state.hqSupply, t.tokens("red"), t.tokens("blue")]).toEqual([18, [], []]);
  });
});

describe("the end of the match", () => {
  test("[P] it ends when an HQ Event token is due and none is left: [H] after turn 24", () => {
    const t = begun().end(23);
    expect(t.view()).toMatchObject({ turn: 24, hqSupply: 0, turnsLeft: 1, result: null });
    expect(t.end().state.result).toEqual({ winners: ["blue"], reason: "supply" });
    expect([t.state.fame.red.total, t.state.fame.blue.total]).toEqual([40, 44]);
    expect([t.actions(null, "red1"), t.why({ type: "end-turn" }, "red1")]).toEqual([[], "match-over"]);
  });

  test("[P] a Superstar wins at once", () => {
    const t = table({
      carrier: "red1",
      red1: { at: RED_HQ },
      fame: { red: fame(["reload", 95]), blue: fame(["hq", 119]) },
    });
    expect(t.do({ type: "activate" }).state.result).toEqual({ winners: ["red"], reason: "superstar" });
  });

  test("[P] an HQ event can make a Superstar, blue's first token included", () => {
    expect(begun({ superstar: 10 }).end(6).state).toMatchObject({ turn: 6, result: { winners: ["blue"] } });
    expect(dealt({ superstar: 10, fame: { hq: 10 } }).state.result.reason).toBe("superstar");
  });

  test("[H] if both reach Superstar in one fight, fame is compared, and no HQ event follows", () => {
    const t = table({
      red1: { at: "1,0", injuries: 3 },
      blue1: { at: "0,0", injuries: 3, line: [3, 2] },
      fame: { red: fame(["hq", 114]), blue: fame(["hq", 115]) },
    });
    expect(t.run("0,0").do(close(), [1]).state.result).toEqual({ winners: ["blue"], reason: "superstar" });
  });

  const secondCapture = (more) =>
    table({
      carrier: "red1",
      red1: { at: RED_HQ },
      fame: { red: fame(["capture", 25]), blue: fame(["reload", 60]) },
      ...more,
    }).do({ type: "activate" });

  test("[P] after a second capture the round is played out, [H] its last HQ event too, and most fame wins", () => {
    const t = secondCapture();
    expect(t.view().turnsLeft).toBe(4);
    expect(t.end(3).state.result).toBeNull();
    expect(t.end().state).toMatchObject({ turn: 8, result: { winners: ["blue"], reason: "captures" } });
    expect(t.state.fame.blue.total).toBe(68);
  });

  test("two captures name the ending when the supply runs out in the same round", () => {
    expect(secondCapture({ turn: 21 }).end(4).state.result.reason).toBe("captures");
  });

  test('[H] secondCapture: "wins" ends the match at that capture, whatever the fame', () => {
    const t = secondCapture({ options: { secondCapture: "wins" } });
    expect(t.state.result).toEqual({ winners: ["red"], reason: "captures" });
  });

  // biome-ignore format: one case a row
  test.each([
    ["most fame wins", [["injury", 30]], [["capture", 25]], ["red"]],
    ["then most Capture tokens", [["hq", 25]], [["capture", 25]], ["blue"]],
    ["then most HQ Event tokens", [["hq", 4]], [["injury", 4]], ["red"]],
    ["otherwise the win is shared", [["trap", 2]], [["spirit", 2]], ["red", "blue"]],
  ])("[P] %s", (_, red, blue, winners) => {
    const t = table({ turn: 24, fame: { red: fame(...red), blue: fame(...blue) } }).end();
    expect(t.state.result).toEqual({ winners, reason: "supply" });
  });

  test("the host alone can end a match, once, and most fame wins as it stands", () => {
    const { setup, state } = table({
      options: { clock: "live" },
      deadline: 9,
      fame: { red: fame(["injury", 3]), blue: fame() },
    });
    const { allowed, apply } = reloadCtf.commands;
    const host = { seats: [], host: true };
    const after = apply(setup, state, { type: "end" }, { now: 0, random: () => 0 });
    expect(after.events).toEqual([{ type: "result", winners: ["red"], reason: "host" }]);
    expect([reloadCtf.actions(setup, after.state, "red1"), reloadCtf.deadline(setup, after.state)]).toEqual([[], null]);
    expect(allowed(setup, state, host)).toEqual(["end"]);
    expect(allowed(setup, state, { seats: ["red1"], host: false })).toEqual([]);
    expect(allowed(setup, after.state, host)).toEqual([]);
  });

  test("a ruling replaces the result", () => {
    const { setup, state } = table({ turn: 24 }).end();
    const annulled = { winners: [], reason: "annulled" };
    expect(reloadCtf.rule(setup, state, annulled, { now: 0, random: () => 0 }).state.result).toEqual(annulled);
  });

  test("a team that resigns loses, during set-up too", () => {
    const { setup, state } = dealt({ clock: "live" });
    const after = reloadCtf.resign(setup, state, "blue", { now: 0, random: () => 0 }).state;
    expect(reloadCtf.result(after)).toEqual({ winners: ["red"], reason: "resigned" });
    expect([reloadCtf.actions(setup, after, "red1"), reloadCtf.deadline(setup, after)]).toEqual([[], null]);
  });
});
