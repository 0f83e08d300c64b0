import { expect, test } from "vitest";
import { territories as game } from "../../../rules/territories/index.ts";
import { table } from "./table.ts";

const without = (value, added) =>
  JSON.parse(JSON.stringify(value, (key, field) => (added.includes(key) ? undefined : field)));

test("a format-1 set-up becomes two teams that do not move on", () => {
  const { setup } = table();
  expect(game.upgradeSetup(without(setup, ["teams", "moveOn", "botSpeed"]))).toEqual(setup);
});

test("a format-1 state learns who answers its Shuffle and whom its steal robbed", () => {
  const t = table({ blue: ["steal", "shuffle"] })
    .win("red", "t1")
    .play("blue", "steal", "t1")
    .win("blue");
  const { state } = t.play("blue", "shuffle");
  t.state = game.upgrade(without(state, ["out", "heading", "chooser", "from"]));
  expect(t.state).toEqual(state);
  expect(t.keep("red", "t2").command({ type: "verdict", claim: "c2", success: false }).territory("t1").owner).toBe(
    "red",
  );
});
