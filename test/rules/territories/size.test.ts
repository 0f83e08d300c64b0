import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { cutTo } from "../../../rules/length.ts";
import { territories as game } from "../../../rules/territories/index.ts";
import { boardOf, HOST, table } from "./table.ts";

const FAMILY = "👨‍👩‍👧";
const kilobytes = (value) => Buffer.byteLength(JSON.stringify(value)) / 1000;

describe("a team that guesses without end", () => {
  const board = boardOf(12);
  board.territories[0].answers = ["Tejo"];
  const quiz = () => table({ board, photos: true, barMinutes: 0.01 });
  function guess(t, times, text = "x") {
    for (let count = 0; count < times; count++) t.begin("red", "t1").act("red", { type: "answer", text }).wait(0.01);
    return t;
  }

  test("cannot grow the state or a view, and every claim has its own id and its event", () => {
    const t = guess(quiz(), 200, FAMILY.repeat(300));
    expect(Math.max(...t.log.map(({ state }) => kilobytes(state)))).toBeLessThan(25);
    expect(kilobytes(t.view(HOST))).toBeLessThan(45);
    expect(t.events().filter(({ type }) => type === "failed")).toHaveLength(200);
    expect(t.win("blue", "t2").view().verdicts.at(-1).id).toBe("c201");
  });

  test("pushes out no conquest, no photo and none of the rival's verdicts", () => {
    const t = table({ board, photos: true, barMinutes: 0.01, judge: "referee" });
    t.begin("red", "t2").act("red", { type: "report", success: true, photo: 7 }).verdict("referee", "c1", false);
    t.win("red", "t3").verdict("referee", "c2", true).win("blue", "t4").verdict("referee", "c3", false);
    const { history } = guess(t, 60).view(HOST);
    expect(history.slice(0, 3)).toMatchObject([{ id: "c1", photo: 7 }, { id: "c2" }, { id: "c3" }]);
    expect(t.commandRefusal({ type: "verdict", claim: "c4", success: true })).toBe("unknown-claim");
    expect(t.command({ type: "verdict", claim: "c63", success: true }).territory("t1").owner).toBe("red");
  });

  test("gains nothing by quoting one photo again and again", () => {
    const t = table({ photos: true, barMinutes: 0.01, judge: "referee" });
    for (let claim = 1; claim <= 80; claim++) {
      t.begin("red", "t1").act("red", { type: "report", success: true, photo: 1 });
      t.verdict("referee", `c${claim}`, false).wait(0.01);
    }
    expect(t.state.claims.length).toBeLessThan(40);
  });

  test("a state that was stored with all of them shrinks at its next version", () => {
    const t = guess(quiz(), 1);
    t.state.claims = Array.from({ length: 1108 }, (_, at) => ({ ...t.state.claims[0], id: `c${at + 1}` }));
    expect(t.command({ type: "end" }).state.claims).toHaveLength(20);
  });
});

describe("a limit counts an emoji as one character", () => {
  const named = (name) => ({ board: { ...boardOf(3), name } });

  test.each([
    ["an answer", game.action, (text) => ({ type: "answer", text }), 300],
    ["a message", game.commands.schema, (text) => ({ type: "message", text }), 280],
    ["a board's name", game.options, named, 120],
    ["a territory's name", game.options, (name) => ({ board: boardOf(3, { name }) }), 120],
  ])("in %s", (_what, schema, carrying, limit) => {
    const texts = [FAMILY.repeat(limit), FAMILY.repeat(limit + 1), `e${"\u0301".repeat(limit * 20)}`];
    expect(texts.map((text) => v.is(schema, carrying(text)))).toEqual([true, false, false]);
  });

  test("and cutting a text never splits one", () => {
    expect([1, 2, 3, 4].map((limit) => cutTo(`a${FAMILY}b`, limit))).toEqual([
      "a",
      `a${FAMILY}`,
      `a${FAMILY}b`,
      `a${FAMILY}b`,
    ]);
  });
});
