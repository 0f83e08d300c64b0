import { beforeAll, describe, expect, it } from "vitest";
import { language, loadTexts } from "../../../web/shell/language.ts";
import { eventSentence } from "../../../web/territories/board/sentences.ts";
import { explain, describe as inWords } from "../../../web/territories/play/requests.ts";
import { raceOf } from "../../../web/territories/race.ts";
import { CLAIM, clientOf, PLACES, reason, start } from "./client.ts";

beforeAll(() => Promise.all([loadTexts("en"), loadTexts("pt")]));

describe("a claim that lapsed", () => {
  it.each([
    ["the rival won", (t) => t.win("blue", "t1"), "Owls took Oak first."],
    ["its time ran out", (t) => t.wait(16), "Your time at Oak ran out before this arrived."],
    ["the match ended", (t) => t.command({ type: "end" }), "The match ended before this arrived."],
    ["the rival won, and then it ended", (t) => t.win("blue", "t1").command({ type: "end" }), "Owls took Oak first."],
    ["it was withdrawn", (t) => t.command({ type: "withdraw", territory: "t1" }), "Oak was withdrawn."],
    ["a teammate's came first", (t) => t.report("red", true), "Meanwhile: Foxes conquered Oak (+1)."],
    ["nothing in the match explains it", (t) => t.win("blue", "t2"), undefined],
  ])("says so when %s", (_, meanwhile, sentence) => {
    expect(reason(start().begin("red", "t1"), CLAIM, meanwhile)).toBe(sentence);
  });

  it("is explained when the first release queued it, without its territory", () => {
    const old = { type: "report", success: true };
    expect(reason(start().begin("red", "t1"), old, (t) => t.win("blue", "t1"))).toBe("Owls took Oak first.");
  });

  it("names the Shield that stopped a steal", () => {
    const t = start({ red: ["steal"], blue: ["shield"] });
    t.win("blue", "t1").play("red", "steal", "t1").begin("red");
    expect(reason(t, CLAIM, () => t.play("blue", "shield", "t1"))).toBe("A Shield locked Oak first.");
  });

  it("is explained in Portuguese", () => {
    language.value = "pt";
    const sentence = reason(start().begin("red", "t1"), CLAIM, (t) => t.win("blue", "t1"));
    language.value = "en";
    expect(sentence).toBe("Owls ficou com Oak primeiro.");
  });
});

it("blames the Shuffle for an arrival at a territory that it replaced", () => {
  const t = start({ open: 3, blue: ["shuffle"] });
  const meanwhile = () => t.play("blue", "shuffle").keep("red", "t1");
  expect(reason(t.travel("red", "t2"), { type: "begin", territory: "t2" }, meanwhile)).toBe(
    "A Shuffle took Well out of play.",
  );
});

it("tells a host whose verdict came second who gave the first", () => {
  const t = start({ judge: "referee" }).win("red", "t1");
  const seen = t.log.length - 1;
  t.verdict("referee", "c1", true);
  expect(explain({ type: "verdict", claim: "c1", success: false }, "stale", clientOf(t, null), { seen })).toBe(
    "Thank you, this one was already judged. The referee accepted the claim by Foxes on Oak.",
  );
});

it.each([
  [CLAIM, "Claim Oak"],
  [{ type: "cancel", territory: "t2", free: true }, "Turn back from Well"],
  [{ type: "cancel", territory: "t2" }, "Give up at Well"],
  [{ type: "answer", territory: "t2", text: "1887" }, "Answer “1887” at Well"],
  [{ type: "play", card: "shield", territory: "t1" }, "Play Shield on Oak"],
  [{ type: "verdict", claim: "c1", success: false }, "Reject the claim by Owls on Mill"],
  [{ type: "extend", minutes: -5 }, "−5 min"],
])("describes %j", (request, words) => {
  expect(inWords(request, clientOf(start({ judge: "rival" }).win("blue", "t3")))).toBe(words);
});

it("sends each step with its territory", () => {
  const { act } = raceOf(clientOf(start().travel("red", "t2")));
  expect(act({ type: "begin" })).toEqual({ type: "begin", territory: "t2" });
});

it("holds the next step back behind a queued arrival, but not behind a queued Shield", () => {
  const moving = (action) => raceOf(clientOf(start(), "red", [action])).moving;
  expect([moving({ type: "begin" }), moving({ type: "play", card: "shield", territory: "t1" })]).toEqual([true, false]);
});

describe("the feed", () => {
  const lastLine = (t) => eventSentence(raceOf(clientOf(t)), t.events().at(-1));

  it("gives the time that is really left when the last territory goes", () => {
    const t = start({ minutes: 20 }).wait(17);
    for (const number of PLACES.keys()) t.win("red", `t${number + 1}`);
    expect(lastLine(t)).toBe("No neutral territory is left, with 3 min to play.");
  });

  it.each([
    [{ winners: ["blue"], reason: "ruling" }, "The event's organiser ruled: victory for Owls."],
    [{ winners: [], reason: "annulled" }, "The event's organiser annulled the match."],
  ])("calls the ruling %j what it is", (ruling, line) => {
    expect(lastLine(start().rule(ruling))).toBe(line);
  });
});
