import { describe, expect, it } from "vitest";
import { leaders } from "../../../rules/reload-ctf/fame.ts";
import { FAME } from "../../../rules/reload-ctf/numbers.ts";
import { momentsOf, reelOf } from "../../../web/reload-ctf/replay/reel.ts";
import { nextLevel } from "../../../web/reload-ctf/result/ladder.ts";
import { fameByTurn, featsOf, highlightsOf, sourcesOf } from "../../../web/reload-ctf/result/tally.ts";
import { texts } from "../../../web/reload-ctf/result/texts.ts";
import { verdictOf } from "../../../web/reload-ctf/result/verdict.ts";
import { startCourse } from "../../../web/reload-ctf/tutorial/course.ts";
import { loadTexts } from "../../../web/shell/language.ts";

await loadTexts();
const en = texts();

const VALUES = { capture: 20, hq: 4, trap: 2 };
const fame = (kinds) => {
  const tokens = kinds.split(" ").map((kind) => ({ kind, value: VALUES[kind] }));
  return { tokens, total: tokens.reduce((sum, { value }) => sum + value, 0) };
};

function playedMatch() {
  const course = startCourse();
  while (course.lesson.value) course.proceed();
  return course.match;
}

describe("the verdict", () => {
  it.each([
    ["supply", "capture", "hq", "The last turn has been played. Red finished 16 fame ahead."],
    ["supply", "hq hq hq hq hq", "capture", "Level on fame, Blue takes it on Capture tokens, 1 to 0."],
    ["supply", "hq hq", "hq trap trap", "Level on fame and captures, Red takes it on HQ Event tokens, 2 to 1."],
    ["supply", "hq", "hq", "The teams are level on fame, on Capture tokens and on HQ Event tokens."],
    [
      "captures",
      "capture capture",
      "capture hq hq hq hq hq hq",
      "Red captured the flag twice, so that round was the last. Blue finished 4",
    ],
    ["captures", "capture capture hq", "capture capture", "Both teams captured the flag twice"],
    ["superstar", "hq", "capture capture capture", "Blue reached Superstar at 60 fame."],
    [
      "superstar",
      "capture capture capture hq",
      "capture capture capture",
      "at the same moment. Red finished 4 fame ahead.",
    ],
  ])("explains %s with %s against %s", (reason, red, blue, words) => {
    const view = { fame: { red: fame(red), blue: fame(blue) }, superstar: 60, secondCapture: "fame" };
    expect(verdictOf(view, { reason, winners: leaders(view) }, en).join(" ")).toContain(words);
  });

  it.each([
    ["resigned", "Blue resigned."],
    ["captures", "Red captured the flag a second time, which wins at once."],
  ])("leaves fame out of a win by %s from behind", (reason, words) => {
    const view = { fame: { red: fame("hq"), blue: fame("capture") }, secondCapture: "wins" };
    expect(verdictOf(view, { reason, winners: ["red"] }, en)).toEqual([words]);
  });
});

describe("the figures of the tutorial's match", () => {
  const { log, snapshot } = playedMatch();
  const { view, score } = snapshot.value;

  it("split fame by source", () => {
    const sources = sourcesOf(view);
    expect(sources[0]).toEqual({
      kind: "capture",
      red: { tokens: 1, fame: FAME.capture },
      blue: { tokens: 0, fame: 0 },
    });
    expect(sources.reduce((sum, { red }) => sum + red.fame, 0)).toBe(score.red);
  });

  it("follow fame turn by turn to the final score", () => {
    const turns = fameByTurn(log.value);
    expect([turns.length, turns[1].red, turns[2].red, turns[7]]).toEqual([8, 0, FAME.injury, score]);
  });

  it("credit each feat and highlight to whoever did it", () => {
    expect(featsOf(log.value)).toMatchObject({
      red1: { captures: 0, reloads: 0, injuries: 4, runs: 4 },
      red2: { captures: 1, reloads: 1, injuries: 2, runs: 4 },
    });
    expect(highlightsOf(log.value)).toMatchObject([
      { kind: "reload", turn: 3, from: 9, seat: "red2", victim: "blue1" },
      { kind: "capture", turn: 7, seat: "red2" },
    ]);
  });
});

describe("a replay", () => {
  it("leaves out moves that were taken back and changes of seat", () => {
    const events = [
      { type: "match-started" },
      { type: "run" },
      { type: "run" },
      { type: "undone", to: 4 },
      { type: "seat-lent" },
      { type: "end-turn" },
    ];
    const frames = events.map((event, index) => ({ version: index + 3, events: [event] }));
    expect(momentsOf(frames).map(({ version }) => version)).toEqual([3, 4, 8]);
  });

  it("shows the match as it stood, plays a step and cuts to a jump", async () => {
    const present = playedMatch();
    const reel = reelOf(present, momentsOf(await present.history(0)), 2);
    const played = [];
    reel.match.onFrame(({ version }) => played.push(version));
    expect(reel.match.snapshot.value).toMatchObject({ version: 2, view: { characters: { red1: { at: "0,0" } } } });
    expect(reel.match.log.value.at(-1).type).toBe("run");
    reel.step();
    reel.jump(999);
    reel.step();
    expect([played, reel.cuts.value]).toEqual([[3], 1]);
    expect(reel.match.snapshot.value.view).toEqual(present.snapshot.value.view);
  });
});

describe("the next level", () => {
  const against = (rival, fields = {}) => ({
    seats: [
      { seat: "red1", side: "red", name: "Ana", bot: null },
      { seat: "blue1", side: "blue", name: null, ...rival },
    ],
    you: ["red1"],
    result: { winners: ["red"] },
    event: null,
    ...fields,
  });

  it.each([
    ["after beating Easy", against({ bot: "easy" }), "normal"],
    ["after beating Hard", against({ bot: "hard" }), "expert"],
    ["after beating Expert", against({ bot: "expert" }), undefined],
    ["after a loss", against({ bot: "easy" }, { result: { winners: ["blue"] } }), undefined],
    ["after a shared win", against({ bot: "easy" }, { result: { winners: ["red", "blue"] } }), undefined],
    ["after beating a person's stand-in", against({ name: "Rui", bot: "normal" }), undefined],
    ["for a watcher", against({ bot: "easy" }, { you: [] }), undefined],
    ["at an event", against({ bot: "easy" }, { event: "cup" }), undefined],
  ])("%s", (_, snapshot, level) => {
    expect(nextLevel(snapshot)).toBe(level);
  });
});
