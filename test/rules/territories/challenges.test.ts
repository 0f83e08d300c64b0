import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { seeded } from "../../../rules/seeded.ts";
import { territories as game } from "../../../rules/territories/index.ts";
import pictures from "../../fixtures/pictures.json";
import { as, boardOf, codeOf, HOST, MINUTE, postersOf, SPECTATOR, START, table } from "./table.ts";

const answer = (text) => ({ type: "answer", text });
const scan = (number) => ({ type: "scan", code: codeOf(number) });
const HINT = { type: "hint" };
const minutesLeft = (t, team = "red") => (t.team(team).doing.deadline - t.now) / MINUTE;
const types = (t, team = "red") => t.actions(team).map(({ type }) => type);

describe("a board", () => {
  const faultOf = (each) => v.safeParse(game.options, { board: boardOf(3, each) }).issues?.[0].message;

  test.each([
    { points: 100_000 },
    { picture: "https://example.org/a.jpg" },
    { picture: `data:image/jpeg;base64,${pictures.jpeg}` },
    { choices: ["Lion", "Tiger"], answers: ["the lion"] },
    { hint: { en: "Up", pt: "Acima" }, hintMinutes: 0, tries: 20, photo: false, qr: true },
  ])("takes case %#", (each) => expect(faultOf(each)).toBeUndefined());

  test.each([
    [{ points: 100_001 }, "from 1 to 100000"],
    [{ picture: "http://example.org/a.jpg" }, "A picture is"],
    [{ picture: "data:image/svg+xml;base64,PHN2Zy8+" }, "A picture is"],
    [{ picture: "data:image/jpeg;base64,aGVsbG8h" }, "A picture is"],
    [{ picture: "data:image/jpeg;base64,/9j/A" }, "A picture is"],
    [{ picture: `data:image/jpeg;base64,/9j/${"A".repeat(100_000)}` }, "at most 100 KB"],
    [{ choices: ["A"], answers: ["A"] }, "2 to 8"],
    [{ choices: ["Lion", "Tiger"] }, "at least one"],
    [{ choices: ["Lion", "Tiger"], answers: ["Lion", "Tiger"] }, "not all"],
    [{ choices: ["Lion", "Lion", "Tiger"], answers: ["Tiger"] }, "all differ"],
    [{ tries: 0 }, "from 1 to 20"],
    [{ hintMinutes: -1 }, "A hint costs"],
    [{ code: "1234" }, "A code is"],
  ])("refuses case %#", (each, words) => expect(faultOf(each)).toContain(words));
});

describe("a hint", () => {
  const hinted = (each = {}, options = {}) =>
    table({ each: { hint: "Look up.", ...each }, ...options }).begin("red", "t1");

  test("costs a fifth of the clock, or what its territory says", () => {
    expect(minutesLeft(hinted().act("red", HINT))).toBe(12);
    expect(minutesLeft(hinted({ hintMinutes: 5 }).act("red", HINT))).toBe(10);
    expect(minutesLeft(hinted({ hintMinutes: 0 }).act("red", HINT))).toBe(15);
  });

  test("brings the failure forward", () => {
    expect(hinted().act("red", HINT).wait(12).events().at(-1)).toMatchObject({ type: "failed", cause: "time" });
  });

  test("never takes the last tenth, and never adds time", () => {
    expect(minutesLeft(hinted().wait(12).act("red", HINT))).toBe(1.5);
    expect(minutesLeft(hinted().wait(14).act("red", HINT))).toBe(1);
  });

  test("is paid for once, and kept through a Second Chance", () => {
    const t = hinted({}, { red: ["second-chance"] }).act("red", HINT);
    t.report("red", false).play("red", "second-chance");
    expect([t.refusal("red", HINT), minutesLeft(t), t.territory("t1", as("red")).hint]).toEqual([
      "hint-taken",
      15,
      "Look up.",
    ]);
  });

  test("costs a thief too", () => {
    const t = hinted({}, { blue: ["steal"] })
      .act("red", HINT)
      .report("red", true);
    expect(t.play("blue", "steal", "t1").begin("blue").territory("t1", as("blue")).hint).toBeUndefined();
    expect(minutesLeft(t.act("blue", HINT), "blue")).toBe(12);
  });

  test("is refused outside its own running challenge", () => {
    expect(
      table({ each: { hint: "Up" } })
        .travel("red", "t1")
        .refusal("red", HINT),
    ).toBe("no-challenge");
    expect(table().begin("red", "t1").refusal("red", HINT)).toBe("no-hint");
    expect(hinted().refusal("red", { ...HINT, territory: "t2" })).toBe("other-territory");
    expect(hinted().command({ type: "pause" }).refusal("red", HINT)).toBe("paused");
    expect(hinted({}, { judge: "referee", moveOn: true }).report("red", true).refusal("red", HINT)).toBe(
      "claim-waiting",
    );
  });
});

describe("choices and tries", () => {
  const quiz = (each, options = {}) => table({ each, ...options }).begin("red", "t1");
  const SPELLING = { choices: ["necessary", "neccessary", "necesary"], answers: ["necessary"] };

  test("choices are told apart by a single letter", () => {
    expect(quiz(SPELLING).act("red", answer("necesary")).territory("t1").owner).toBeNull();
    expect(quiz(SPELLING).act("red", answer("necessary")).territory("t1").owner).toBe("red");
  });

  test("choices come in alphabetical order, with numbers by size", () => {
    const t = quiz({ choices: ["10", "Zebra", "9", "égua"], answers: ["10"] });
    expect(t.territory("t1", as("red")).choices).toEqual(["9", "10", "égua", "Zebra"]);
  });

  test("what is not a choice costs nothing", () => {
    expect(quiz(SPELLING).refusal("red", answer("other"))).toBe("not-a-choice");
  });

  test("a wrong answer with tries left keeps the clock running, and the last one fails", () => {
    const t = quiz({ answers: ["Oak"], tries: 3 })
      .wait(1)
      .act("red", answer("Elm"))
      .act("red", answer("Ash"));
    expect(t.team("red").doing).toMatchObject({ wrong: ["Elm", "Ash"], deadline: START + 15 * MINUTE });
    expect(t.refusal("red", answer("Elm "))).toBe("already-tried");
    expect(t.act("red", answer("Fir")).events().at(-1)).toMatchObject({ type: "failed", cause: "wrong-answer" });
  });

  test("a Second Chance and a steal each have all the tries", () => {
    const t = quiz({ answers: ["Oak"], tries: 2 }, { red: ["second-chance"], blue: ["steal"] });
    t.act("red", answer("Elm")).act("red", answer("Ash")).play("red", "second-chance");
    t.act("red", answer("Elm")).act("red", answer("Oak")).play("blue", "steal", "t1").begin("blue");
    expect(t.act("blue", answer("Elm")).act("blue", answer("Oak")).territory("t1")).toMatchObject({
      owner: "blue",
      locked: true,
    });
  });
});

describe("a territory's photo", () => {
  const mayAdd = (t) => game.photos.mayAdd(t.setup, t.state, "red");

  test("overrides the match's option either way", () => {
    const cases = [table({ each: { photo: true } }), table({ each: { photo: false }, photos: true })];
    expect(cases.map((t) => mayAdd(t.begin("red", "t1")))).toEqual([true, false]);
    const kept = cases.map(
      (t) => t.act("red", { type: "report", success: true, photo: 1 }).view(HOST).history[0].photo,
    );
    expect(kept).toEqual([1, null]);
  });

  test("goes with a typed answer where the territory asks", () => {
    const t = table({ each: { answers: ["Oak"], photo: true } }).begin("red", "t1");
    expect(t.act("red", { ...answer("Oak"), photo: 4 }).view(HOST).history).toMatchObject([{ photo: 4 }]);
  });
});

describe("a poster's code", () => {
  const posted = (options = {}, each = {}) => table({ board: postersOf(12, each), ...options });

  test("is the only way to begin, and is listed empty", () => {
    const t = posted().travel("red", "t1");
    expect(t.refusal("red", { type: "begin", arrived: true })).toBe("code-required");
    expect(t.actions("red")).toContainEqual({ type: "scan", code: "" });
    expect(types(t)).not.toContain("begin");
  });

  test("begins its challenge wherever the team was going, however it is typed, and stands in for GPS", () => {
    const t = posted({ arrivalMetres: 20 }, { lat: 1, lon: 1 }).travel("red", "t1");
    t.act("red", { type: "scan", code: " pqrs-tuvb" });
    expect(t.team("red").doing).toMatchObject({ territory: "t2", stage: "challenge", unverified: false });
  });

  test("scanned twice, or in another challenge, changes nothing", () => {
    const t = posted().act("red", scan(1));
    expect([1, 2].map((number) => t.refusal("red", scan(number)))).toEqual(["already-begun", "challenge-under-way"]);
  });

  test("of a hidden, withdrawn or shuffled-out territory is refused like an invented one", () => {
    const t = posted({ red: ["shuffle"] })
      .command({ type: "withdraw", territory: "t1" })
      .play("red", "shuffle");
    expect(t.refusal("red", scan(2))).toBe("shuffle-pending");
    t.keep("blue", "t2");
    expect([1, 3, 12, 20].map((number) => t.refusal("red", scan(number)))).toEqual(Array(4).fill("unknown-code"));
  });

  test("obeys bars, owners and pauses", () => {
    const t = posted().act("red", scan(1)).report("red", false).act("blue", scan(2)).report("blue", true);
    expect([1, 2].map((number) => t.refusal("red", scan(number)))).toEqual(["barred", "not-neutral"]);
    expect(t.command({ type: "pause" }).refusal("red", scan(3))).toBe("paused");
  });

  test("is scanned by a thief, who cannot turn aside for another", () => {
    const t = posted({ blue: ["steal"] })
      .act("red", scan(1))
      .report("red", true)
      .play("blue", "steal", "t1");
    expect([{ type: "begin" }, scan(2)].map((action) => t.refusal("blue", action))).toEqual([
      "code-required",
      "steal-under-way",
    ]);
    expect(t.act("blue", scan(1)).team("blue").doing).toMatchObject({ steal: true, stage: "challenge" });
  });

  test("is not asked for again by a Second Chance", () => {
    const t = posted({ red: ["second-chance"] })
      .act("red", scan(1))
      .report("red", false)
      .play("red", "second-chance");
    expect(t.team("red").doing).toMatchObject({ stage: "challenge", unverified: false });
  });

  test("waits for the verdict of a team that moved on", () => {
    const t = posted({ judge: "referee", moveOn: true }).act("red", scan(1)).report("red", true).travel("red", "t2");
    expect(t.refusal("red", scan(2))).toBe("claim-waiting");
    expect(t.verdict("referee", "c1", true).act("red", scan(2)).team("red").doing.stage).toBe("challenge");
  });

  test("does not stop a bot, on a board with every kind of challenge and the biggest points", () => {
    const t = posted({}, { points: 100_000, hint: "Up", choices: ["A", "B"], answers: ["B"], tries: 2, photo: true });
    const random = seeded(1);
    while (t.team("red").score === 0) {
      const sight = { seat: "red", view: t.view(as("red")), actions: t.actions("red"), level: "hard" } as const;
      const moment = { now: game.bot.due(sight), random, trusted: true };
      t.state = game.apply(t.setup, t.state, "red", game.bot.choose(sight, moment), moment).state;
    }
    expect(t.team("red").score).toBe(100_000);
  });
});

describe("bonuses", () => {
  const bonus = (team, points) => ({ type: "bonus", team, points, reason: "Best song" });

  test("add to the score and the ranking, may go below zero, and are public", () => {
    const t = table().win("red", "t1").command(bonus("blue", 2)).command(bonus("red", -4));
    expect([game.score(t.setup, t.state), t.ranking()]).toEqual([{ red: -3, blue: 2 }, [["blue"], ["red"]]]);
    expect(t.told(SPECTATOR).at(-1)).toEqual([{ ...bonus("red", -4), id: "b2" }]);
  });

  test("change the winner after the end, and taking one back restores it", () => {
    const t = table().win("red", "t1").command({ type: "end" }).command(bonus("blue", 2));
    expect(t.result().winners).toEqual(["blue"]);
    expect(t.command({ type: "revoke-bonus", bonus: "b1" }).result().winners).toEqual(["red"]);
    expect(t.commandRefusal({ type: "revoke-bonus", bonus: "b1" })).toBe("unknown-bonus");
  });

  test("need a team of the match, whole points and a reason, and are limited", () => {
    const t = table();
    expect(t.commandRefusal(bonus("green", 1))).toBe("unknown-team");
    for (const bad of [{ points: 0 }, { points: 2.5 }, { points: -100_001 }, { reason: " " }]) {
      expect(v.is(game.commands.schema, { ...bonus("red", 1), ...bad })).toBe(false);
    }
    for (let count = 0; count < 200; count++) t.command(bonus("red", 1));
    expect(t.commandRefusal(bonus("red", 1))).toBe("too-many-bonuses");
  });
});

describe("amending a territory", () => {
  const amend = (fields, territory = "t1") => ({ type: "amend", territory, ...fields });

  test("changes it at once, and leaves earlier versions as they were", () => {
    const t = table({ each: { answers: ["Oak"], tries: 2 } })
      .begin("red", "t1")
      .act("red", answer("Elm"));
    const before = t.state;
    t.command(amend({ name: "Wood", challenge: "Which tree?", answers: ["Elm"] }));
    expect(t.territory("t1", as("red"))).toMatchObject({ name: "Wood", challenge: "Which tree?" });
    expect(t.act("red", answer("Elm")).events()).toContainEqual(
      expect.objectContaining({ type: "conquered", name: "Wood" }),
    );
    expect(game.view(t.setup, before, HOST).territories[0]).toMatchObject({ name: "Place 1.", answers: ["Oak"] });
  });

  test("holds when a hidden one is revealed, and does not name it before", () => {
    const t = table().command(amend({ name: "Cave" }, "h6"));
    expect(t.told(as("red")).at(-1)).toEqual([{ type: "amended" }]);
    expect(t.win("red", "t1").territory("t6").name).toBe("Cave");
  });

  test("keeps an outline only while the pin is inside it", () => {
    const t = table({
      each: {
        outline: [
          [0, 0],
          [0, 1],
          [1, 1],
          [1, 0],
        ],
      },
    });
    expect(t.command(amend({ lat: 0.1, lon: 0.1 })).territory("t1").outline).toHaveLength(4);
    expect(t.command(amend({ lat: 2, lon: 2 })).territory("t1").outline).toBeUndefined();
    expect(t.command(amend({ lat: null, lon: null })).territory("t1")).not.toHaveProperty("lat");
  });

  test("can waive a poster that is gone", () => {
    const t = table({ board: postersOf(6) }).command(amend({ qr: false }));
    expect(t.begin("red", "t1").team("red").doing.stage).toBe("challenge");
  });

  test.each([
    [{ lat: 1 }, "half-a-pin"],
    [{ answers: ["C"] }, "unfair-choices"],
    [{ qr: true }, "no-poster"],
    [{}, "nothing-to-correct"],
    [{ territory: "t9", name: "X" }, "unknown-territory"],
  ])("%j is refused as %s", (fields, code) => {
    expect(table({ each: { choices: ["A", "B"], answers: ["A"] } }).commandRefusal(amend(fields))).toBe(code);
  });

  test("is refused once the corrections take 50 KB", () => {
    const t = table({ size: 40 });
    const long = (number) => amend({ challenge: "x".repeat(2000) }, `h${number}`);
    for (let number = 6; number < 30; number++) t.command(long(number));
    expect(t.commandRefusal(long(30))).toBe("too-many-corrections");
  });
});
