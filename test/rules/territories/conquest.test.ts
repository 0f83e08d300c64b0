import { describe, expect, test } from "vitest";
import { metresTo } from "../../../rules/territories/distance.ts";
import { table } from "./table.ts";

const goTo = (territory) => ({ type: "travel", territory });

describe("conquering", () => {
  test("a traveller changes its mind for free", () => {
    const t = table().travel("red", "t1").travel("red", "t2");
    expect(t.team("red").doing).toMatchObject({ territory: "t2", stage: "travel", steal: false });
    expect(t.act("red", { type: "cancel" }).team("red").doing).toBeNull();
    expect(t.actions("red")).toEqual(t.neutral().map(goTo));
  });

  test("a team does one thing at a time, in order", () => {
    const t = table();
    expect(t.refusal("red", { type: "begin" })).toBe("not-travelling");
    expect(t.refusal("red", { type: "cancel" })).toBe("nothing-to-cancel");
    expect(t.travel("red", "t1").refusal("red", { type: "report", success: true })).toBe("no-challenge");
    expect(t.begin("red").refusal("red", goTo("t2"))).toBe("challenge-under-way");
    expect(t.refusal("red", { type: "begin" })).toBe("challenge-under-way");
  });

  test("success owns the territory unlocked, draws one trump and reveals one territory", () => {
    const t = table({ deck: { shield: 4 }, startingCards: 0, each: { points: 3 } }).win("red", "t1");
    expect(t.territory("t1")).toMatchObject({ owner: "red", locked: false });
    expect(t.team("red")).toMatchObject({ score: 3, hand: ["shield"], doing: null });
    expect([t.neutral().length, t.view().hidden]).toEqual([5, 6]);
    expect(t.refusal("blue", goTo("t1"))).toBe("not-neutral");
  });

  test("an empty deck takes its discards back, and with neither nothing is drawn", () => {
    const t = table({ red: ["shield"] }).win("red", "t1");
    expect(t.team("red").hand).toEqual(["shield"]);
    expect(t.play("red", "shield", "t1").win("blue", "t2").team("blue").hand).toEqual(["shield"]);
    expect(t.view()).toMatchObject({ deck: 0, discards: 0 });
  });

  test("two teams finishing together: the first success takes it, and the other is idle at no cost", () => {
    const t = table().begin("red", "t1").begin("blue", "t1").report("blue", true);
    expect(t.refusal("red", { type: "report", success: true })).toBe("no-challenge");
    expect(t.territory("t1")).toMatchObject({ owner: "blue", bars: {} });
    expect(t.team("red")).toMatchObject({ doing: null, chance: null });
  });
});

describe("failure", () => {
  test("bars the team from that territory for 30 minutes, and not the rival", () => {
    const t = table().lose("red", "t1").wait(29.99);
    expect(t.refusal("red", goTo("t1"))).toBe("barred");
    expect(t.actions("red")).not.toContainEqual(goTo("t1"));
    expect(t.actions("blue")).toContainEqual(goTo("t1"));
    expect(t.wait(0.01).actions("red")).toContainEqual(goTo("t1"));
  });

  test("giving up is a failure", () => {
    expect(table().begin("red", "t1").act("red", { type: "cancel" }).refusal("red", goTo("t1"))).toBe("barred");
  });

  test("running out of time after 15 minutes is a failure, and counts as that seat acting", () => {
    const t = table().begin("red", "t1").wait(14.99);
    expect(t.team("red").doing.stage).toBe("challenge");
    expect(t.wait(0.01).refusal("red", goTo("t1"))).toBe("barred");
    expect(t.log.at(-1)).toMatchObject({ actors: ["red"], events: [{ type: "failed", cause: "time" }] });
  });

  test("if the rival fails too, both bars are lifted", () => {
    const t = table().lose("red", "t1").lose("blue", "t1");
    for (const team of ["red", "blue"]) expect(t.actions(team)).toContainEqual(goTo("t1"));
  });

  test("a bar holds only while the territory is neutral", () => {
    const t = table({ red: ["steal"] })
      .lose("red", "t1")
      .win("blue", "t1");
    expect(t.play("red", "steal", "t1").win("red").territory("t1").owner).toBe("red");
  });
});

describe("typed answers", () => {
  const quiz = (options) => table({ each: { answers: ["Pão de Ló"] }, ...options }).begin("red", "t1");

  test("a right answer conquers at once, whoever the judge is", () => {
    expect(quiz({ judge: "referee" }).act("red", { type: "answer", text: "pao de lo" }).territory("t1").owner).toBe(
      "red",
    );
  });

  test("one wrong answer is a failure", () => {
    expect(quiz().act("red", { type: "answer", text: "broa" }).refusal("red", goTo("t1"))).toBe("barred");
  });

  test("a report cannot stand in for the answer, nor the reverse, and a blank costs nothing", () => {
    expect(quiz().refusal("red", { type: "report", success: true })).toBe("answer-required");
    expect(quiz().refusal("red", { type: "answer", text: " " })).toBe("empty-answer");
    expect(table().begin("red", "t1").refusal("red", { type: "answer", text: "x" })).toBe("report-required");
  });
});

describe("arrival", () => {
  const street = (options) =>
    table({ each: { lat: 38.7, lon: -9.1 }, arrivalMetres: 50, ...options }).travel("red", "t1");

  test('"I am here anyway" goes through, marked for the judge', () => {
    expect(street({ judge: "referee" }).win("red").view().claims).toMatchObject([{ unverified: true }]);
  });

  test("a confirmed arrival is not marked, nor is its Second Chance", () => {
    const t = street({ red: ["second-chance"] }).act("red", { type: "begin", arrived: true });
    expect(t.team("red").doing.unverified).toBe(false);
    expect(t.report("red", false).play("red", "second-chance").team("red").doing.unverified).toBe(false);
  });

  test.each([{ arrivalMetres: 0 }, { each: {} }])("nothing is marked with %j", (options) => {
    expect(street(options).begin("red").team("red").doing.unverified).toBe(false);
  });

  test("distance is to a point, or to an outline's nearest edge", () => {
    const square = {
      lat: 0.005,
      lon: 0.005,
      outline: [
        [0, 0],
        [0, 0.01],
        [0.01, 0.01],
        [0.01, 0],
      ],
    };
    expect(metresTo([60, 0], { lat: 60, lon: 0.01 })).toBeCloseTo(556, 0);
    expect(metresTo([0.009, 0.002], square)).toBe(0);
    expect(metresTo([0.005, -0.001], square)).toBeCloseTo(111, 0);
    expect(metresTo([0, 0], {})).toBeNull();
  });
});
