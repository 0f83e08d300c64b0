import { describe, expect, test } from "vitest";
import { territories as game } from "../../../rules/territories/index.ts";
import { as, boardOf, HOST, postersOf, SPECTATOR, table } from "./table.ts";

const seenBy = (t, viewer) =>
  JSON.stringify([t.view(viewer), t.told(viewer), viewer.seats.map((seat) => t.actions(seat)), t.deadline()]);

describe("secrets", () => {
  test("a hand is known to its team alone, and its size to all", () => {
    const t = table({ deck: { steal: 2 } });
    expect(t.team("red").hand).toEqual(["steal"]);
    for (const viewer of [as("blue"), as("referee"), HOST, SPECTATOR]) {
      expect(t.view(viewer).teams.red).toMatchObject({ hand: null, obstacles: null, handSize: 1 });
      expect(t.told(viewer)[0]).toContainEqual({ type: "drew", team: "red", card: null });
    }
  });

  test("a played card is public, and so is what each team is doing", () => {
    const t = table({ red: ["steal"] })
      .win("blue", "t1")
      .play("red", "steal", "t1");
    expect(t.told(SPECTATOR).at(-1)).toMatchObject([{ type: "played", card: "steal" }]);
    expect(t.view().teams.red.doing).toMatchObject({ territory: "t1", steal: true });
  });

  test("a team reads a challenge once it has begun it, and everyone once it is owned", () => {
    const t = table().travel("red", "t1");
    const read = () => [as("red"), as("blue"), SPECTATOR].map((viewer) => t.territory("t1", viewer).challenge);
    expect(read()).toEqual([null, null, null]);
    t.begin("red");
    expect(read()).toEqual(["Feat 1.", null, null]);
    t.report("red", true);
    expect(read()).toEqual(Array(3).fill("Feat 1."));
  });

  test("hidden territories and answers reach only the host and the referee, after the end too", () => {
    const t = table({ each: { answers: ["Sesame"] } }).begin("red", "t1");
    t.act("red", { type: "answer", text: "Sesame" }).command({ type: "end" });
    for (const viewer of [HOST, as("referee")]) expect(seenBy(t, viewer)).toMatch(/Sesame.*Place 12\./);
    for (const viewer of [as("red"), as("blue"), SPECTATOR, { seats: ["red", "referee"], host: false }]) {
      expect(seenBy(t, viewer)).not.toMatch(/Sesame|Place 7\./);
    }
  });

  test("a typed answer never reaches the rival", () => {
    const t = table({ each: { answers: ["Sesame"] } })
      .begin("red", "t1")
      .act("red", { type: "answer", text: "Barley" });
    for (const viewer of [as("red"), HOST]) expect(seenBy(t, viewer)).toContain("Barley");
    for (const viewer of [as("blue"), SPECTATOR]) expect(seenBy(t, viewer)).not.toContain("Barley");
  });

  test("a hidden territory is refused exactly like one that does not exist", () => {
    for (const territory of ["t6", "h6", "t99"]) {
      expect(table().refusal("red", { type: "travel", territory })).toBe("unknown-territory");
    }
  });

  test("twins: a failure and its window look the same to the rival with or without the card", () => {
    const [withCard, without] = ["second-chance", "steal"].map((card) => table({ red: [card] }).lose("red", "t1"));
    for (const minutes of [0, 1, 1, 30]) {
      expect(seenBy(withCard.wait(minutes), as("blue"))).toBe(seenBy(without.wait(minutes), as("blue")));
    }
  });

  test("twins: boards that differ in hidden territories and answers look the same", () => {
    const [one, other] = ["A", "B"].map((secret) => {
      const board = boardOf(12, { answers: [secret] });
      board.territories.fill({ name: secret, challenge: secret, points: secret.charCodeAt(0) - 60 }, 6);
      return table({ board }).begin("red", "t1").act("red", { type: "answer", text: secret });
    });
    for (const viewer of [as("red"), as("blue"), SPECTATOR]) expect(seenBy(one, viewer)).toBe(seenBy(other, viewer));
  });

  test("only the host and the referee give commands", () => {
    const t = table();
    const mayPause = (viewer) => game.commands.allowed(t.setup, t.state, viewer).includes("pause");
    expect([HOST, as("referee"), as("red"), SPECTATOR].map(mayPause)).toEqual([true, true, false, false]);
  });
});

describe("twins whose challenges differ", () => {
  const RIVALS = [as("blue"), SPECTATOR];
  const twins = (...kinds) => kinds.map((each) => table({ each }));
  const expectAlike = ([one, other], viewers) => {
    for (const viewer of viewers) expect(seenBy(one, viewer)).toBe(seenBy(other, viewer));
  };

  test("look the same to whoever has not begun", () => {
    const rich = {
      picture: "https://example.org/a.jpg",
      hint: { en: "Up", pt: "Acima" },
      choices: ["A", "B"],
      tries: 2,
    };
    const pair = twins({ answers: ["A"], ...rich }, { answers: ["Z"] }).map((t) => t.travel("red", "t1"));
    expectAlike(pair, [as("red"), ...RIVALS]);
    expectAlike(
      pair.map((t) => t.begin("red")),
      RIVALS,
    );
  });

  test("in their hints look the same until one is paid for, and to rivals for ever", () => {
    const pair = twins({ hint: "Up" }, { hint: { en: "Down", pt: "Abaixo" } }).map((t) => t.begin("red", "t1"));
    expectAlike(pair, [as("red")]);
    expectAlike(
      pair.map((t) => t.act("red", { type: "hint" }).report("red", true).command({ type: "end" })),
      RIVALS,
    );
  });

  test("in the right choice, and in the order written, look the same to the team that is choosing", () => {
    const pair = twins({ choices: ["a", "B", "A"], answers: ["a"] }, { choices: ["B", "A", "a"], answers: ["B"] });
    expectAlike(
      pair.map((t) => t.begin("red", "t1")),
      [as("red")],
    );
  });

  test("in a team's wrong tries look the same to its rivals", () => {
    const pair = ["Elm", "Ash"].map((text) =>
      table({ each: { answers: ["Oak"], tries: 2 } })
        .begin("red", "t1")
        .act("red", { type: "answer", text }),
    );
    expectAlike(pair, RIVALS);
  });

  test("in their codes look the same to everyone but officials, after a scan too", () => {
    const pair = ["AAAAAAAA", "BBBBBBBB"].map((code) => {
      const board = postersOf(12);
      board.territories[0].code = code;
      return table({ board }).travel("blue", "t1").act("red", { type: "scan", code });
    });
    expectAlike(pair, [as("red"), ...RIVALS]);
    expect(pair[0].territory("t1", HOST).code).toBe("AAAAAAAA");
  });

  test("by the host's corrections look the same to whoever may not read them", () => {
    const pair = ["A", "B"].map((text) =>
      table({ each: { answers: ["Z"] } })
        .command({ type: "amend", territory: "t1", challenge: text, hint: text, answers: [text] })
        .command({ type: "amend", territory: "h9", name: text }),
    );
    expectAlike(pair, [as("red"), ...RIVALS]);
  });
});

describe("photos", () => {
  const claimed = (options) =>
    table({ photos: true, ...options })
      .begin("red", "t1")
      .act("red", { type: "report", success: true, photo: 1 });
  const audience = (t, photo = { id: 1, seat: "red" }) =>
    Object.entries({ red: as("red"), blue: as("blue"), referee: as("referee"), host: HOST, spectator: SPECTATOR })
      .filter(([, viewer]) => game.photos.maySee(t.setup, t.state, viewer, photo))
      .map(([name]) => name);

  test("are added only during a challenge, in a match that asks for them", () => {
    const mayAdd = (t) => game.photos.mayAdd(t.setup, t.state, "red");
    const cases = [table({ photos: true }).begin("red", "t1"), table({ photos: true }), table().begin("red", "t1")];
    expect(cases.map(mayAdd)).toEqual([true, false, false]);
  });

  test("are shown only to their team and the judges", () => {
    expect(audience(claimed({ judge: "referee" }))).toEqual(["red", "referee", "host"]);
    expect(audience(claimed({ judge: "rival" }))).toEqual(["red", "blue", "referee", "host"]);
    expect(claimed({ judge: "referee" }).view(as("blue")).claims[0].photo).toBeNull();
  });

  test("quoting the rival's photo does not unlock it", () => {
    expect(audience(claimed(), { id: 1, seat: "blue" })).not.toContain("red");
  });

  test("a claim without one still goes through, for the judge to weigh", () => {
    expect(table({ photos: true, judge: "referee" }).win("red", "t1").view(HOST).claims).toMatchObject([
      { photo: null },
    ]);
  });

  test("the gallery opens to everyone, at the end only", () => {
    const t = claimed();
    expect(t.commandRefusal({ type: "gallery" })).toBe("not-finished");
    expect(t.command({ type: "end" }).view().history).toEqual([]);
    expect(audience(t.command({ type: "gallery" }))).toContain("spectator");
    expect(t.view().history).toMatchObject([{ photo: 1, team: "red" }]);
  });
});
