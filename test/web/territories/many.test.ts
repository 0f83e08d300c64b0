import { beforeAll, describe, expect, it } from "vitest";
import { loadTexts } from "../../../web/shell/language.ts";
import { doingSentence, eventSentence } from "../../../web/territories/board/sentences.ts";
import { isAffected, isWorthALine, moodOf } from "../../../web/territories/concerns.ts";
import { openBy } from "../../../web/territories/console/judging.ts";
import { happenings, raceOf, visitorsOf } from "../../../web/territories/race.ts";
import { JUDGING_LIFE_MS } from "../../../wire/snapshot.ts";
import { CLAIM, clientOf, reason, start } from "./client.ts";

/** Each team starts with a Steal. */
const three = (options = {}) => start({ teams: 3, deck: { steal: 6 }, ...options });
const raceFor = (t, seat = "red") => raceOf(clientOf(t, seat));
const steal = (t, thief, territory) => t.play(thief, "steal", territory).win(thief);

beforeAll(() => loadTexts("en"));

describe("a phone flashes", () => {
  function moods(t, happen) {
    const before = t.view();
    const seen = t.events().length;
    happen(t);
    const reader = { team: "red", many: raceFor(t).many, before };
    return t
      .events()
      .slice(seen)
      .flatMap((event) => moodOf(event, reader) ?? []);
  }

  it.each([
    ["for its own conquest", (t) => t.win("red", "t3"), ["triumph"]],
    ["when it is robbed", (t) => steal(t, "green", "t1"), ["setback"]],
    ["when its thief fails", (t) => t.play("green", "steal", "t1").lose("green"), ["news"]],
    ["when its destination is taken", (t) => t.travel("red", "t3").win("blue", "t3"), ["setback"]],
    ["when time is added", (t) => t.command({ type: "extend", minutes: 5 }), ["news"]],
    ["not for another team's conquest", (t) => t.win("blue", "t3"), []],
    ["not for another team's failure", (t) => t.lose("blue", "t3"), []],
    ["not when another team is robbed", (t) => steal(t, "green", "t2"), []],
  ])("%s", (_, happen, expected) => {
    expect(moods(three().win("red", "t1").win("blue", "t2"), happen)).toEqual(expected);
  });

  it("for the rival's conquest when there are two teams", () => {
    expect(moods(start(), (t) => t.win("blue", "t1"))).toEqual(["news"]);
  });
});

it.each([
  ["blue", ["travelled", "began", "conquered", "drew"]],
  ["red", ["conquered"]],
])("gives %s's feed these lines of blue's conquest: %j", (seat, types) => {
  const race = raceFor(three().win("blue", "t1"), seat);
  const lines = happenings(race).filter((event) => event.version > 0 && event.team && isWorthALine(race, event));
  expect(lines.map(({ type }) => type)).toEqual(types);
});

it("shows a correction to the old owner and the new, and to no other team", () => {
  const t = three().win("blue", "t1").command({ type: "correct", territory: "t1", owner: "green" });
  const told = ["red", "blue", "green"].map((seat) => {
    const race = raceFor(t, seat);
    return isAffected(
      race,
      happenings(race).findLast(({ type }) => type === "corrected"),
    );
  });
  expect(told).toEqual([false, true, true]);
});

describe("a move that lapsed", () => {
  it.each([
    ["names the team that won", (t) => t.win("blue", "t2").win("green", "t1"), "Bears took Oak first."],
    [
      "says that the team is out",
      (t) => t.command({ type: "take-out", team: "red" }),
      "Your team was out of the match before this arrived.",
    ],
  ])("%s", (_, meanwhile, sentence) => {
    expect(reason(three().begin("red", "t1"), CLAIM, meanwhile)).toBe(sentence);
  });

  it("names the thief who set out first", () => {
    const late = { type: "play", card: "steal", territory: "t1" };
    expect(reason(three().win("blue", "t1"), late, (t) => t.play("green", "steal", "t1"), "steal-on-contested")).toBe(
      "Bears set out to steal Oak first. You keep your Steal.",
    );
  });
});

it.each([
  ["conquered", (t) => steal(t.win("blue", "t1"), "green", "t1"), "Bears stole Oak from Owls (+1)."],
  ["left", (t) => t.resign("blue"), "Owls resigned."],
  ["left", (t) => t.command({ type: "take-out", team: "blue" }), "Taken out of the match: Owls."],
  [
    "finished",
    (t) => t.win("red", "t1").win("green", "t2").command({ type: "end" }),
    "The match is over: a shared win for Foxes and Bears.",
  ],
])("words the event %s", (type, happen, sentence) => {
  const t = happen(three());
  expect(
    eventSentence(
      raceFor(t),
      t.events().findLast((event) => event.type === type),
    ),
  ).toBe(sentence);
});

it("shows a team that walks on both at its claim and on its way", () => {
  const race = raceFor(three({ judge: "referee", moveOn: true }).win("blue", "t1").travel("blue", "t2"));
  expect(race.territories.slice(0, 2).map((territory) => visitorsOf(race, territory))).toEqual([
    [{ team: "blue", stage: "verdict" }],
    [{ team: "blue", stage: "travel" }],
  ]);
  expect(doingSentence(race, "blue")).toBe("Heading for Well");
});

it("counts a claim as open until its judge's device falls silent", () => {
  const race = { match: { judging: { value: { a: { device: "a", claim: "c1", seat: null, time: 0 } } } } };
  expect([openBy(race, "c1", 1), openBy(race, "c2", 1), openBy(race, "c1", JUDGING_LIFE_MS)]).toEqual([
    "host",
    null,
    null,
  ]);
});
