import { describe, expect, test } from "vitest";
import { answerGivenAway } from "../../web/territories/organiser/giveaway.ts";
import { csv, HEADINGS, imported, ROWS, xlsx } from "./files.ts";

/** Every row gets the same cells. */
const table = (fields) => [
  [...HEADINGS, ...Object.keys(fields)],
  ...ROWS.map((row) => [...row, ...Object.values(fields)]),
];
const PICTURE = "https://example.org/arco.jpg";
const RIVERS = { choices: ["Douro", "Tejo", "Sado"], answers: ["Tejo"] };

test.each([
  [
    { "Photo required?": "Yes", "QR code": "x" },
    { photo: true, qr: true },
  ],
  [
    { Foto: "sim", "Código QR": "Não" },
    { photo: true, qr: false },
  ],
  [
    { "Precisa de foto": "FALSO", QR: "✓" },
    { photo: false, qr: true },
  ],
  [
    { Hint: "Look up", "Hint cost": "2 min" },
    { hint: "Look up", hintMinutes: 2 },
  ],
  [
    { Pista: "Olhem", "Penalização da pista": "1,5" },
    { hint: "Olhem", hintMinutes: 1.5 },
  ],
  [
    { Dica: "Olhem", "Custo da dica (segundos)": "30" },
    { hint: "Olhem", hintMinutes: 0.5 },
  ],
  [
    { Hint: "Up", "Hint penalty": "1:30" },
    { hint: "Up", hintMinutes: 1.5 },
  ],
  [{ Hint: "N/A", Picture: "-", Options: "n/a" }, {}],
  [{ "Max attempts": "3" }, { tries: 3 }],
  [{ "N.º de tentativas": "2 vezes" }, { tries: 2 }],
  [{ Imagem: PICTURE }, { picture: PICTURE }],
  [{ Photo: PICTURE }, { picture: PICTURE }],
  [{ "Image URL": `=IMAGE("${PICTURE}", 1)` }, { picture: PICTURE }],
  [{ Options: "Douro | Tejo | Sado", Answer: "Tejo" }, RIVERS],
  [{ Opções: "Douro; Tejo; Sado", "Resposta certa": "b" }, RIVERS],
  [{ Choices: "a) Douro b) Tejo c) Sado", Correct: "B)" }, RIVERS],
  [{ "Escolha múltipla": "A. Douro\nB. Tejo\nC. Sado", Resposta: "B. Tejo" }, RIVERS],
  [{ A: "Douro", B: "Tejo", C: "Sado", D: "", Answer: "B" }, RIVERS],
  [{ "Opção 1": "Douro", "Opção 2": "Tejo", "Opção 3": "Sado", "Opção correta": "2" }, RIVERS],
  [{ "Answer A": "Douro", "Answer B": "Tejo", "Answer C": "Sado", "Correct answer": "b" }, RIVERS],
  [
    { A: "Douro", B: "", C: "Sado", Resposta: "C" },
    { choices: ["Douro", "Sado"], answers: ["Sado"] },
  ],
  [
    { Options: "3 | 1 | 2", Answer: "2" },
    { choices: ["3", "1", "2"], answers: ["2"] },
  ],
  [
    { Options: "C | A | D", Answer: "A" },
    { choices: ["C", "A", "D"], answers: ["A"] },
  ],
  [
    { Options: "One | None", Answer: "None" },
    { choices: ["One", "None"], answers: ["None"] },
  ],
])("%j is read as %j", async (fields, expected) => {
  const { territories, messages } = await imported(csv(table(fields)));
  const { name: _, challenge, lat, lon, points, ...rest } = territories[0];
  expect([rest, messages]).toEqual([expected, []]);
});

test.each([
  { v: "ver", link: PICTURE },
  { formula: `_xlfn.IMAGE("${PICTURE}")` },
  { v: "#VALUE!", formula: `IMAGE("${PICTURE}")` },
])("a workbook's %j is a picture", async (cell) => {
  const { territories, messages } = await imported(xlsx({ A: table({ Imagem: cell }) }));
  expect([territories[0].picture, messages]).toEqual([PICTURE, []]);
});

test("options may sit under one heading, over their letters", async () => {
  const rows = ROWS.map((row) => [...row, "Douro", "Tejo", "Sado", "B"]);
  const text = csv([[...HEADINGS, "Opções", "", "", "Resposta"], ["", "", "", "", "A", "B", "C"], ...rows]);
  expect((await imported(text)).territories[0]).toMatchObject(RIVERS);
});

test("options between commas are split, with a warning", async () => {
  const { territories, codes } = await imported(csv(table({ Options: "Douro, Tejo, Sado", Answer: "Tejo" })));
  expect([territories[0], codes[0]]).toMatchObject([RIVERS, "split-choices"]);
});

describe("a faulty row reaches the editor marked with what the file said", () => {
  test.each([
    [{ Points: "2.5" }, "points", "2.5", 0],
    [{ Tries: "many" }, "tries", "many", undefined],
    [{ Photo: "maybe" }, "photo", "maybe", undefined],
    [{ "Hint cost": "5 points" }, "hintMinutes", "5 points", undefined],
    [{ Picture: "IMG_0042.jpg" }, "picture", "IMG_0042.jpg", undefined],
    [{ Answer: "none" }, "answers", "none", undefined],
    [{ Options: "Douro | Sado", Answer: "Tejo" }, "choices", "Douro | Sado", ["Douro", "Sado"]],
  ])("%j", async (fields, field, said, value) => {
    const [territory] = (await imported(csv(table(fields)))).territories;
    expect([territory.faults, territory[field]]).toMatchObject([[{ field, said }], value]);
  });

  test("an unreadable position, and a stray separator", async () => {
    const { territories } = await imported(
      `${csv([HEADINGS, ...ROWS])}Carmo,Bow,38.71,oops\nChiado,Sing,38.71,-9.14,x`,
    );
    expect(territories.map(({ faults }) => faults).slice(3)).toMatchObject([
      undefined,
      [{ field: "lat", said: "38.71; oops" }],
      [{ said: "Chiado | Sing | 38.71 | -9.14 | x", problem: { code: "extra-cells" } }],
    ]);
  });
});

test.each([
  ["Built in 1916. When?", ["1916"], undefined, "1916"],
  ["Quem fundou a SE de Lisboa?", ["Sé"], undefined, "Sé"],
  [{ en: "Which river?", pt: "O Tejo ou outro?" }, ["Tagus", "Tejo"], undefined, "Tejo"],
  ["Built in 1916, 2.5 km away", ["19", "5"], undefined, undefined],
  ["Find a letter", ["A"], undefined, undefined],
  ["Tejo or Douro?", ["Tejo"], ["Tejo", "Douro"], undefined],
])("%j with the answers %j and the options %j gives away %s", (challenge, answers, choices, given) => {
  expect(answerGivenAway({ challenge, answers, choices })).toBe(given);
});

test("the preview warns of a challenge that holds its answer", async () => {
  expect((await imported(csv(table({ Answer: "arcos" })))).codes).toEqual(["gives-away"]);
});
