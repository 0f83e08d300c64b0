import { expect, test } from "vitest";
import { begun, dealt, table, trap } from "./table.ts";

const live = { clock: "live" };

test("there is no deadline unless a clock is asked for", () => {
  expect([dealt(), dealt(live), begun(live), begun({ clock: "daily" })].map((t) => t.view().deadline)).toEqual([
    null,
    60_000,
    90_000,
    86_400_000,
  ]);
});

test("in set-up, the seats still choosing are overdue until the match begins", () => {
  const t = dealt({ ...live, characters: "none" });
  for (const seat of ["red1", "blue2"]) t.as(seat, t.actions("keep", seat)[0]);
  t.expire();
  expect([t.actors, t.state.overdue, t.state.deadline]).toEqual([["blue1", "red2"], ["blue1", "red2"], null]);
  expect(t.events).toEqual([{ type: "timeout", seats: ["blue1", "red2"], phase: "set-up" }]);
  for (const seat of ["blue1", "red2"]) t.as(seat, t.actions("keep", seat)[0]);
  expect(t.state).toMatchObject({ turn: 1, overdue: [], deadline: 150_000 });
});

test("a turn's clock covers a trap's sign, and its seat is overdue until the turn is over", () => {
  const t = table({ options: live, deadline: 5000, traps: [trap("1,0")] })
    .run("1,0")
    .expire();
  expect(t.do({ type: "disarm", sign: "paper" }).state).toMatchObject({ overdue: ["red1"], deadline: null });
  expect(t.end().state).toMatchObject({ overdue: [], deadline: 95_000 });
});

test("a teammate adjusts on a clock of their own, while the turn's stands still", () => {
  const t = table({ options: live, deadline: 50_000, carrier: "red1", red2: { at: "0,0", backpack: ["bow"] } });
  t.now = 40_000;
  expect(t.do({ type: "pass-flag" }).state.deadline).toBe(70_000);
  expect(t.expire().state.overdue).toEqual(["red2"]);
  expect(t.as("red2", { type: "done" }).state).toMatchObject({ overdue: [], deadline: 80_000 });
});
