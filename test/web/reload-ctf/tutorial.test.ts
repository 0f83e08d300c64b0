import { describe, expect, it } from "vitest";
import { engine } from "../../../rules/reload-ctf/engine.ts";
import { mapProblems } from "../../../rules/reload-ctf/map-check.ts";
import { FAME } from "../../../rules/reload-ctf/numbers.ts";
import { startCourse } from "../../../web/reload-ctf/tutorial/course.ts";
import { rehearse } from "../../../web/reload-ctf/tutorial/rehearsal.ts";
import { LESSONS, opening, SETUP } from "../../../web/reload-ctf/tutorial/script.ts";

function courseAt(id) {
  const course = startCourse();
  while (course.lesson.value?.id !== id) course.proceed();
  return course;
}
const viewAt = (id) => courseAt(id).match.snapshot.value.view;

describe("the tutorial's script", () => {
  it("is played on a legal map", () => {
    expect(mapProblems(SETUP.map)).toEqual([]);
  });

  it("makes only moves that the rules list, spelled as they list them", () => {
    let state = opening();
    for (const move of LESSONS.flatMap(({ moves }) => moves)) {
      expect(engine.actions(SETUP, state, move.seat)).toContainEqual(move.action);
      state = rehearse(state, move).state;
    }
    expect(state.result).toBeNull();
  });

  it("gives each lesson to one side, the learner or the rivals", () => {
    for (const { moves } of LESSONS) expect(new Set(moves.map(({ seat }) => seat)).size).toBe(1);
  });

  it("turns the three spent dice into a line of 4, 3, 2", () => {
    expect(viewAt("line").characters.red1).toMatchObject({ line: [4, 3, 2], pool: 2 });
  });

  it("has the spent 3 and 2 beat the attacker, as the coach says", () => {
    const { log, snapshot } = courseAt("held").match;
    const won = log.value.find(({ type }) => type === "fight").pairs.filter(({ winner }) => winner);
    expect(won).toMatchObject([
      { target: 3, winner: "target" },
      { target: 2, winner: "target" },
    ]);
    expect(snapshot.value.view.characters).toMatchObject({ red1: { injuries: 0 }, blue1: { injuries: 2 } });
  });

  it("RELOADs Blue 1 in the close fight, and injures Blue 2 twice with the shot", () => {
    expect(viewAt("reloaded").characters.blue1.at).toBeNull();
    expect(viewAt("raid").characters.blue2.injuries).toBe(2);
  });

  it("takes the flag, passes it and captures", () => {
    expect(viewAt("escape").flags.blue).toEqual({ carrier: "red1" });
    expect(viewAt("handover").flags.blue).toEqual({ carrier: "red2" });
    expect(viewAt(undefined).fame.red.tokens.at(-1)).toEqual({ kind: "capture", value: FAME.capture });
  });

  it("names a move whose dice no longer fit the rules", () => {
    const move = { ...LESSONS[0].moves[0], dice: [1] };
    expect(() => rehearse(opening(), move)).toThrow("too many for red1's respawn on turn 1");
  });
});

describe("the tutorial's match", () => {
  it("offers and accepts only the lesson's move", async () => {
    const { match, lesson } = courseAt("run");
    expect(match.snapshot.value.actions).toEqual({ red1: [{ type: "run", to: "0,0" }] });
    expect(await match.act("red1", { type: "run", to: "-1,1" })).toBe(false);
    expect(await match.act("red2", { type: "run", to: "0,0" })).toBe(false);
    expect(lesson.value.id).toBe("run");
    expect(await match.act("red1", { type: "run", to: "0,0" })).toBe(true);
    expect(lesson.value.id).toBe("crate");
  });

  it("keeps the rival's cards secret", () => {
    expect(JSON.stringify(courseAt(undefined).match.log.value)).not.toContain("machete");
  });
});
