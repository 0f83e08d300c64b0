import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { territories as game } from "../../../rules/territories/index.ts";
import { boardOf, HOST, MINUTE, START, table } from "./table.ts";

describe("set-up", () => {
  test("five random territories start neutral, and the rest hidden", () => {
    const names = (seed) =>
      table({ seed })
        .view()
        .territories.map(({ name }) => name);
    expect(table().view()).toMatchObject({ hidden: 7, territories: Array(5).fill({ owner: null, locked: false }) });
    expect(names(1)).not.toEqual(names(2));
  });

  test("each team starts with one trump, from 4 Shield, 4 Steal, 3 Second Chance and 2 Shuffle", () => {
    const t = table({ deck: undefined, seed: 1 });
    const all = [...t.state.deck, ...t.team("red").hand, ...t.team("blue").hand];
    const copies = (card) => all.filter((other) => other === card).length;
    expect([t.team("red").handSize, t.team("blue").handSize]).toEqual([1, 1]);
    expect(["shield", "steal", "second-chance", "shuffle"].map(copies)).toEqual([4, 4, 3, 2]);
  });

  test("a card left out of the deck has no copies, and a short deck is dealt in turns", () => {
    const t = table({ deck: { steal: 3 }, startingCards: 5 });
    expect([t.team("red").hand, t.team("blue").hand]).toEqual([["steal", "steal"], ["steal"]]);
  });

  test("a board smaller than `open` starts wholly neutral", () => {
    expect(table({ size: 3 }).view()).toMatchObject({ hidden: 0, territories: { length: 3 } });
  });

  test("the match lasts 120 minutes", () => {
    expect(table().deadline()).toBe(START + 120 * MINUTE);
  });

  test("there is a referee's seat only when one judges", () => {
    const seats = (judge) => game.seats(table({ judge }).setup).map(({ seat }) => seat);
    expect(seats("rival")).toEqual(["red", "blue"]);
    expect(seats("referee")).toEqual(["red", "blue", "referee"]);
  });

  test.each(["lisbon", "party", "sofa"])(
    "the %s board's set-up parses back unchanged and shows plain names",
    (board) => {
      const t = table({ board });
      expect(v.parse(game.options, t.setup)).toEqual(t.setup);
      const words = { name: expect.any(String), challenge: expect.any(String) };
      expect(t.territory("t1", HOST)).toMatchObject({ ...words, pt: words });
    },
  );

  test.each([
    { open: 0 },
    { open: 21 },
    { open: 1.5 },
    { startingCards: 6 },
    { deck: { shield: 41 } },
    { deck: { joker: 1 } },
    { judge: "coin" },
    { minutes: 0 },
    { minuets: 60 },
    { board: "constructor" },
    { board: boardOf(2) },
  ])("bad options are refused: %j", (options) => {
    expect(v.safeParse(game.options, options).success).toBe(false);
  });
});
