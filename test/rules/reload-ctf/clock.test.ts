import { expect, test } from "vitest";
import { begun, close, dealt, table, trap } from "./table.ts";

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

test("a person's clock starts once the bots' moves before it have been shown", () => {
  const t = table({ options: live, red1: { at: "0,0" }, blue1: { at: "2,0" } }).end();
  t.byBot = true;
  t.run("1,0", "0,0").do(close("red1"), [1, 1, 1, 1, 1, 1, 1, 1]).end();
  const shown = 900 + 700 + 700 + 8300;
  expect([t.state.active, t.state.deadline]).toEqual(["red2", shown + 90_000]);
  t.byBot = false;
  t.now = 2000;
  expect(t.end().state.deadline).toBe(92_000);
});

test("the next clock also waits while the screens say that time ran out", () => {
  const t = table({ options: live, deadline: 5000 }).expire();
  t.byBot = true;
  expect(t.end().state.deadline).toBe(5000 + 4000 + 90_000);
});
