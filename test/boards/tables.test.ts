import { readdirSync } from "node:fs";
import iconv from "@vscode/iconv-lite-umd";
import { describe, expect, test } from "vitest";
import { csv, EXPECTED, fixture, HEADINGS, imported, PLACES, ROWS, xlsx } from "./files.ts";

const TABLE = [HEADINGS, ...ROWS];
const commas = ROWS.map((row) => row.map((cell) => (typeof cell === "number" ? `${cell}`.replace(".", ",") : cell)));
const under = (...headings) => csv([headings, ...ROWS]);
const withColumn = (heading, ...values) =>
  csv([[...HEADINGS, heading], ...ROWS.map((row, n) => [...row, values[n] ?? ""])]);

test.each(readdirSync(new URL("../fixtures/boards", import.meta.url)))(
  "%s gives the same four places, with no warning",
  async (name) => {
    const { territories, messages } = await imported(fixture(name), {}, "wrong-extension.txt");
    expect([territories, messages]).toEqual([EXPECTED, []]);
  },
);

test.each([
  ["utf8", "\n", false],
  ["utf8", "\r\n", true],
  ["win1252", "\r\n", false],
  ["utf16le", "\r\n", true],
  ["utf16le", "\r\n", false],
  ["utf16be", "\r\n", true],
  ["macroman", "\r", false],
  ["cp850", "\r\n", false],
])("text saved as %s with %j (byte order mark: %s)", async (encoding, end, addBOM) => {
  for (const separator of [",", ";", "\t"]) {
    expect((await imported(iconv.encode(csv(TABLE, separator, end), encoding, { addBOM }))).territories).toEqual(
      EXPECTED,
    );
  }
});

test.each(["utf8", "win1252"])("a single accent and curly quotes survive in %s", async (encoding) => {
  for (const challenge of ["Order a café", "Say “olá” – it’s 5€", "Don’t run"]) {
    const text = csv([
      ["name", "challenge"],
      ["The tower", challenge],
      ["The bridge", "Sing a song"],
      ["The park", "Hop"],
    ]);
    expect((await imported(iconv.encode(text, encoding))).territories[0].challenge).toBe(challenge);
  }
});

describe("the same places, with nothing to warn of", () => {
  test.each(
    Object.entries({
      "sep= line": `sep=;\r\n${csv([HEADINGS, ...commas], ";", "\r\n")}`,
      "decimal commas between commas": csv([HEADINGS, ...commas]),
      "a space after each comma": csv(TABLE, ", "),
      pipes: csv(TABLE, "|"),
      "doubled carriage returns": csv(TABLE, ",", "\r\r\n"),
      "a title with commas, over semicolons": `Jogo, Lisboa, maio\n\n${csv([HEADINGS, ...commas], ";")}`,
      "a title that names a column": `Challenges\n${csv(TABLE)}`,
      "a margin of empty cells": csv([[], [], ...TABLE.map((row) => ["", ...row, "", ""])], ";"),
      "thousands of empty rows": csv(TABLE, ";") + ";;;\n".repeat(5000),
      "columns in reverse": csv(TABLE.map((row) => row.toReversed())),
      "shouted headings": under(" NOME ", "DESCRIÇÃO", "LAT.", "LONG."),
      "longer headings": under("Nome do local", "Descrição do desafio", "Latitude (º)", "Longitude WGS84"),
      "programmers' headings": under("placeName", "challenge_text", "y", "x"),
      "a compass letter in the heading": csv([
        ["name", "challenge", "Lat (N)", "Lon (W)"],
        ...ROWS.map((row) => [...row.slice(0, 3), -row[3]]),
      ]),
      "longitude first, in one column": csv([
        ["name", "challenge", "lon, lat"],
        ...ROWS.map(([n, c, lat, lon]) => [n, c, `${lon},${lat}`]),
      ]),
      "positions under any heading": csv([
        ["Local", "Tarefa", "Onde"],
        ...ROWS.map(([n, c, lat, lon]) => [n, c, `${lat}, ${lon}`]),
      ]),
      "whole lines saved in one cell": csv(
        TABLE.map((row) => [csv([row], ",", "")]),
        ";",
      ),
      "a code fence": `\`\`\`csv\n${csv(TABLE)}\`\`\`\n`,
      "quotation marks left as typed": TABLE.map((row) => row.join("\t")).join("\n"),
      "decomposed accents": csv(TABLE).normalize("NFD"),
      "a workbook with text for numbers": xlsx({ Folha1: [["Jogo"], [], HEADINGS, ...commas] }),
    }),
  )("%s", async (_, content) => {
    const { territories, messages } = await imported(content);
    expect([territories, messages]).toEqual([EXPECTED, []]);
  });
});

describe("the same places, and a word about what was left or guessed", () => {
  test.each([
    ["an extra column", withColumn("Responsável", "Ana"), "Columns not used: “Responsável”."],
    ["a description beside the challenge", withColumn("description", "A square"), "Columns not used: “description”."],
    [
      "a numbering column",
      csv([["Ponto", ...HEADINGS], ...ROWS.map((row, n) => [n + 1, ...row])]),
      "Columns not used: “Ponto”.",
    ],
    ["a total", csv([...TABLE, ["Total", 4, "", ""]]), "Row 6: Left out"],
    ["a total of the coordinates", csv([...TABLE, ["TOTAL", "", 154.8, -36.5]]), "Row 6: Left out"],
    ["a note after a gap", csv([...TABLE, [], ["Levar água"]]), "Row 7: Left out"],
    ["a note with no gap", csv([...TABLE, ["Nota: levar água"]]), "Row 6: Left out"],
    ["a sentence straight under the table", csv([...TABLE, ["Feito pela Ana"]]), "Row 6: Left out"],
    [
      "a link in a challenge",
      csv(TABLE).replace("arcos", "<a href='https://example.org'>arcos</a>"),
      "Row 2 (Praça do Comércio): Only its text",
    ],
    ["a spare separator", csv(TABLE).replace("-9.1394", "-9.1394,"), "Row 5 (Rossio): It has more separators"],
    ["headings repeated", csv([...TABLE.slice(0, 3), HEADINGS, ...ROWS.slice(2)]), "Row 4: Left out"],
    ["lines under the title", csv([["Jogo"], ["Autora", "Ana"], ...TABLE]), "Row 2: Left out"],
    ["no headings", csv(ROWS), "Going by their contents"],
    ["headings in French", under("Lieu", "Défi", "Nord", "Est"), "“Lieu” = name, “Défi” = challenge"],
    [
      "a cover sheet",
      xlsx({ Leia: [["Como usar"]], Equipas: [["Nome"], ["Ana"]], Locais: TABLE }),
      "Only the sheet “Locais” was read",
    ],
  ])("%s", async (_, content, message) => {
    const { territories, messages, errors } = await imported(content);
    expect([territories, errors]).toEqual([EXPECTED, []]);
    expect(messages).toEqual([expect.stringContaining(message)]);
  });
});

describe("what cannot be told is an error that names the row or column", () => {
  test.each([
    [
      "an unquoted comma",
      `${csv(TABLE)}Chiado,Sing, then bow,38.71,-9.14`,
      /^Row 6 \(Chiado\): There are more cells than headings/,
    ],
    ["an open quote", `${csv(TABLE)}Chiado,"Sing,38.71,-9.14\nCarmo,Bow,38.71,-9.14`, /^Row 6: A quotation mark/],
    ["half a point", withColumn("points", 1, "2,5"), /^Row 3 .*whole number.*“2,5”/],
    ["one or a thousand points", withColumn("points", "1.000"), /^Row 2 .*“1.000” in thousands/],
    ["two latitudes", withColumn("Latitude", 1.5, 2.5, 3.5, 4.5), /^Columns C “lat”, E “Latitude”/],
    ["no longitudes", csv(TABLE.map((row) => row.slice(0, 3))), /^Column “lat” is half of a position/],
    [
      "two columns that could be challenges",
      csv([["name", "foo", "bar"], ...ROWS.map(([n, c]) => [n, c, c])]),
      /challenges: “foo”, “bar”/,
    ],
    ["prose", "Dear all,\nthe game is on Sunday.\nBring water.\nSee you there", /^No headings/],
    ["two places", csv(TABLE.slice(0, 3)), /at least 3 territories, and the file has 2/],
    ["an endless challenge", csv([...TABLE, ["Chiado", "la ".repeat(1000), 38.71, -9.14]]), /^Row 6 .*2000 characters/],
  ])("%s", async (_, content, message) => {
    expect((await imported(content)).errors[0]).toMatch(message);
  });
});

test("the organiser can say which column is which, by heading, letter or number", async () => {
  const text = csv([
    ["um", "dois", "três", "lat", "lon"],
    ...ROWS.map(([name, challenge, lat, lon]) => ["x", challenge, name, lon, lat]),
  ]);
  expect((await imported(text)).errors).not.toEqual([]);
  const columns = [
    ["TRES", "name"],
    ["B", "challenge"],
    ["5", "lat"],
    ["4", "lon"],
    ["um", null],
  ];
  expect(await imported(text, { columns })).toMatchObject({ territories: EXPECTED, errors: [] });
});

test("the organiser can pick a sheet, or say that there are no headings", async () => {
  const book = xlsx({ Porto: [HEADINGS, ...ROWS.slice(1)], Lisboa: TABLE });
  expect((await imported(book, { sheet: "Lisboa" })).territories).toEqual(EXPECTED);
  const bare = await imported(csv(ROWS.map((row) => row.slice(0, 2))), { headings: 0 });
  expect([bare.errors, bare.territories.length]).toEqual([[], 4]);
});

test("a board with no coordinates at all needs no pins", async () => {
  const { territories, messages } = await imported(
    csv(
      TABLE.map((row) => row.slice(0, 2)),
      ";",
    ),
  );
  expect([territories, messages]).toEqual([PLACES.map(({ name, challenge }) => ({ name, challenge, points: 1 })), []]);
});

test("a list of names keeps its commas, and gets a stand-in challenge", async () => {
  const { territories, codes } = await imported("Nome\nRossio, Lisboa\nSé\nCarmo");
  expect([territories.map(({ name }) => name), codes]).toEqual([["Rossio, Lisboa", "Sé", "Carmo"], ["no-challenges"]]);
});

test("unfinished and repeated rows are kept, and named", async () => {
  const { territories, messages } = await imported(
    csv([...TABLE, ["Chiado"], ["rossio", "Hop", 38.71, -9.14], ["Total Café", "Sip", 38.71, -9.14]]),
  );
  expect(territories.slice(4).map(({ name }) => name)).toEqual(["Chiado", "rossio", "Total Café"]);
  expect(messages).toEqual([
    expect.stringMatching(/^Row 6 \(Chiado\): It has no challenge/),
    expect.stringMatching(/^Row 6 \(Chiado\): .*needs a pin/),
    expect.stringMatching(/^Row 7 \(rossio\): .*duplicate .* no\. 5/),
  ]);
});

test("points and answers are read as people write them", async () => {
  const points = await imported(withColumn("Pontos", "2", "3,0", "10 pts", "-"));
  expect(points.territories.map((territory) => territory.points)).toEqual([2, 3, 10, 1]);
  const answers = await imported(withColumn("Respostas", "3 | três", "a; b\nc", "0,70", "azul, blue"));
  expect(answers.territories.map((territory) => territory.answers)).toEqual([
    ["3", "três"],
    ["a", "b", "c"],
    ["0,70"],
    ["azul, blue"],
  ]);
  expect(answers.codes).toEqual(["one-answer"]);
});

test.each([
  ["<p>Count the <b>arches</b></p><p>Then&nbsp;bow</p>", "Count the arches\nThen bow"],
  ['<img src="x.png" height="200"/><br><br>Sing<br>loudly', "Sing\nloudly"],
  ["Pra&ccedil;a &amp; S&#233;", "Praça & Sé"],
  ["Hop<script>alert(1)</script>", "Hop"],
  ["Is a < b and c > d? Write <your name>", "Is a < b and c > d? Write <your name>"],
])("%s becomes plain text", async (written, plain) => {
  expect((await imported(csv([...TABLE, ["Chiado", written, 38.71, -9.14]]))).territories[4].challenge).toBe(plain);
});

test("points in scientific notation count only when they are whole", async () => {
  const rows = ["2E+00", "1,5e+03", "1.234E+00"].map((points, index) => [`Place ${index}`, "Sing", points]);
  const { territories } = await imported(csv([["name", "challenge", "points"], ...rows], ";"));
  expect(territories.map(({ points }) => points)).toEqual([2, 1500, 0]);
});

test("a comment above JSON is passed over, and a time stamp in any zone is no challenge", async () => {
  const dates = { A: "2026-05-01T15:30:00+05:30", B: "2026-05-01T06:00:00-0400", C: "2026-05-01 10:00:00Z" };
  const places = Object.entries(dates).map(([name, date]) => ({ name, date }));
  const { territories } = await imported(`// exported\n${JSON.stringify(places, null, 1)}`);
  expect(territories.map(({ name, challenge }) => `${name} ${challenge}`)).toEqual(
    ["A", "B", "C"].map((name) => `${name} Get there with your whole team.`),
  );
});
