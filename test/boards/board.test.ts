import * as v from "valibot";
import { expect, test } from "vitest";
import { boardSchema } from "../../rules/territories/board.ts";
import { BOARD_SIZES } from "../../rules/territories/boards/catalogue.ts";
import { BOARDS } from "../../rules/territories/boards/index.ts";

const plain = { name: "Rossio", challenge: "Hop" };
const boardWith = (territory) => ({ name: "Baixa", territories: [plain, plain, { ...plain, ...territory }] });

test.each(Object.entries(BOARDS))(
  "%s is a valid board of 36 or more, with challenges in both languages",
  (id, board) => {
    expect(v.parse(boardSchema, board)).toEqual(board);
    expect(board.territories).toHaveLength(BOARD_SIZES[id]);
    expect(new Set(board.territories.map(({ name }) => JSON.stringify(name))).size).toBeGreaterThanOrEqual(36);
    for (const { challenge } of board.territories) expect(challenge.pt).not.toBe(challenge.en);
  },
);

test("every sofa puzzle has answers, and every Lisbon pin is in the centre of Lisbon", () => {
  for (const { answers } of BOARDS.sofa.territories) expect(answers.length).toBeGreaterThan(1);
  for (const { lat, lon } of BOARDS.lisbon.territories)
    expect(Math.hypot(lat - 38.711, lon + 9.138)).toBeLessThan(0.012);
});

test("defaults are filled in once, and an outline gets a pin", () => {
  const board = v.parse(
    boardSchema,
    boardWith({
      name: " Sé ",
      outline: [
        [0, 0],
        [3, 0],
        [0, 6],
      ],
    }),
  );
  expect(board.territories[2]).toMatchObject({ name: "Sé", points: 1, lat: 1, lon: 2 });
  expect(v.parse(boardSchema, board)).toEqual(board);
});

test.each([
  [boardWith({ name: " " }), "A territory's name cannot be empty."],
  [boardWith({ challenge: { en: "Hop" } }), 'needs both "en" and "pt"'],
  [boardWith({ points: 1.5 }), "Points must be a whole number from 1 to 100000."],
  [boardWith({ lat: 38.7 }), "A place needs both lat and lon."],
  [boardWith({ lat: 91, lon: 0 }), "A latitude must be a number from -90 to 90."],
  [boardWith({ outline: [[0, 0]] }), "An outline is a list of 3 to 100"],
  [boardWith({ answers: [" "] }), "An answer cannot be empty."],
  [{ name: "Baixa", territories: [plain, plain] }, "A board lists 3 to 200 territories."],
  [{ name: "Baixa", territories: Array(201).fill(plain) }, "A board lists 3 to 200 territories."],
  [{ name: "Baixa", territories: Array(200).fill({ ...plain, challenge: "旗".repeat(2000) }) }, "at most 900 KB"],
])("a bad board is refused with its cause (%#)", (board, sentence) => {
  expect(v.safeParse(boardSchema, board).issues[0].message).toContain(sentence);
});
