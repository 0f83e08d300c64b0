import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { csv, EXPECTED, HEADINGS, imported, kml, MARKS, PLACES, placemark, ROWS, xlsx } from "./files.ts";

const habit = (name) => readFileSync(new URL(`../fixtures/habits/${name}`, import.meta.url));
const RIGHT = JSON.parse(habit("expected.json").toString());

/** What each file's preview must say, since something in it is left out or guessed. */
const TOLD = {
  "no-answer-words.xlsx": ["answer-to-come"],
  "sections-and-hidden-row.xlsx": ["skipped", "hidden", "skipped"],
  "two-heading-rows.xlsx": ["two-heading-rows"],
  "place-and-contact.xlsx": ["guessed-columns", "unused-columns"],
  "my-maps-loose.csv": ["unused-columns"],
  "saved-places.json": ["no-challenges", "unused-columns"],
  "numbered-list.txt": ["read-as-list"],
};

test.each(Object.keys(RIGHT))("%s gives its four places", async (name) => {
  const { territories, codes } = await imported(habit(name));
  expect(codes).toEqual(TOLD[name] ?? []);
  expect(territories).toHaveLength(4);
  for (const [index, place] of RIGHT[name].entries()) {
    for (const [field, value] of Object.entries(place)) {
      const isAngle = field === "lat" || field === "lon";
      expect(territories[index][field] ?? null).toEqual(isAngle ? expect.closeTo(value, 3.7) : value);
    }
  }
});

const PT = ["Nome", "Desafio", "Latitude", "Longitude"];
const UNPINNED = PLACES.map(({ name, challenge }) => ({ name, challenge, points: 1 }));
const beside = (heading, ...cells) => [[...HEADINGS, heading], ...ROWS.map((row, n) => [...row, cells[n] ?? ""])];
const all = (field, { territories }) => territories.map((territory) => territory[field]);
const mapLink = (lat, lon) => `https://www.google.com/maps?q=${lat},${lon}`;
const sheet = (rows, layout = {}) => xlsx({ Folha1: rows }, layout);

describe("merged cells", () => {
  test("a challenge merged down belongs to each row", async () => {
    const rows = ROWS.map(([name, , lat, lon], n) => [name, n ? "" : "Cantem", lat, lon]);
    expect(all("challenge", await imported(sheet([PT, ...rows], { merges: ["B2:B5"] })))).toEqual(
      Array(4).fill("Cantem"),
    );
  });

  test("a place two rows tall is one place", async () => {
    const merges = [2, 4, 6, 8].flatMap((row) => [..."ABCD"].map((column) => `${column}${row}:${column}${row + 1}`));
    const book = sheet([HEADINGS, ...ROWS.flatMap((row) => [row, []])], { merges });
    expect(await imported(book)).toMatchObject({ territories: EXPECTED, problems: [] });
  });
});

describe("shown values", () => {
  test.each([
    ["en", { v: 3.5, format: "0.00" }, "3.50"],
    ["pt", { v: 3.5, format: '0.00 "€"' }, "3,50 €"],
    ["en", { v: 27144, format: "d mmmm yyyy" }, "25 April 1974"],
    ["pt", { v: 27144, format: "mmmm" }, "abril"],
    ["en", { v: 0.75, format: "# ?/?" }, "3/4"],
    ["en", { v: 0.1 + 0.2 }, "0.3"],
    ["en", { v: 351912345678 }, "351912345678"],
    ["pt", { v: true }, "VERDADEIRO"],
  ])("in %s, %j is the answer %s", async (language, cell, answer) => {
    expect(all("answers", await imported(sheet(beside("Answer", cell)), {}, "", language))[0]).toEqual([answer]);
  });

  test("a position keeps the decimals that its format hides", async () => {
    const rows = ROWS.map(([name, challenge, ...pin]) => [name, challenge, ...pin.map((v) => ({ v, format: "0.0" }))]);
    expect((await imported(sheet([PT, ...rows]))).territories).toEqual(EXPECTED);
  });

  test("a broken formula, or one with no result, is never an answer", async () => {
    const reading = await imported(sheet(beside("Answer", "#REF!", { formula: "1+1" })));
    expect([reading.codes, all("answers", reading)]).toEqual([["cell-error", "no-result"], Array(4).fill(undefined)]);
  });
});

describe("words for no answer", () => {
  test.each(["n/a", "N.A.", "—", "n/d", "Sem resposta", "não se aplica", "#N/A"])("%s means none", async (word) => {
    expect(await imported(csv(beside("Resposta", word)))).toMatchObject({ territories: EXPECTED, problems: [] });
  });

  test.each(["none", "Nenhuma", "nada", "NA"])("%s is asked about, row by row", async (word) => {
    const text = csv(beside("Answer", word, word));
    expect((await imported(text)).codes).toEqual(["real-answer", "real-answer"]);
    const replied = await imported(text, { realAnswers: { 2: true, 3: false } });
    expect([replied.codes, all("answers", replied).slice(0, 2)]).toEqual([[], [[word], undefined]]);
  });

  test("beside another answer, none is an answer", async () => {
    expect(all("answers", await imported(csv(beside("Answer", "none | 0"))))[0]).toEqual(["none", "0"]);
  });
});

describe("links behind text", () => {
  const under = (heading, cell) => [
    ["Nome", "Desafio", heading],
    ...ROWS.map(([n, c, lat, lon]) => [n, c, cell(lat, lon)]),
  ];
  test.each(
    Object.entries({
      "under any heading": sheet(under("Mapa", (lat, lon) => ({ v: "ver", link: mapLink(lat, lon) }))),
      "in a formula": sheet(
        under("Where", (lat, lon) => ({ v: "Open", formula: `HYPERLINK("${mapLink(lat, lon)}","Open")` })),
      ),
      "in a formula that joins texts": sheet(
        under("Localização", (lat, lon) => ({ formula: `HYPERLINK("https://maps.google.com/?q="&"${lat},${lon}")` })),
      ),
      "behind the name": sheet([
        ["Place", "Task"],
        ...ROWS.map(([v, c, lat, lon]) => [{ v, link: mapLink(lat, lon) }, c]),
      ]),
      "in a CSV's Portuguese formula": csv(
        under("Mapa", (lat, lon) => `=HIPERLIGAÇÃO("${mapLink(lat, lon)}";"Abrir")`),
        ";",
      ),
      "in Markdown": csv(
        under("Map", (lat, lon) => `[map](${mapLink(lat, lon)})`),
        "|",
      ),
    }),
  )("%s", async (_, content) => {
    expect(await imported(content)).toMatchObject({ territories: EXPECTED, problems: [] });
  });

  test("a link that is no position is said to be lost", async () => {
    const rows = ROWS.map(([n, v, lat, lon], at) => [n, at ? v : { v, link: "https://example.org/" }, lat, lon]);
    expect((await imported(sheet([PT, ...rows]))).codes).toEqual(["lost-markup"]);
  });
});

describe("sections and hidden rows", () => {
  test.each([
    ["MANHÃ", "TARDE"],
    ["Old town", "By the river"],
    ["Zona 1", "Zona 2"],
  ])("%s and %s are titles", async (one, other) => {
    const { territories, codes } = await imported(csv([PT, [one], ...ROWS.slice(0, 2), [other], ...ROWS.slice(2)]));
    expect([territories, codes]).toEqual([EXPECTED, ["skipped", "skipped"]]);
  });

  test("a hidden row can be taken back, and any row left out with its errors", async () => {
    const book = sheet([HEADINGS, ...ROWS, ["Chiado", "Sing", "oops", 1]], { hidden: [2] });
    expect((await imported(book)).entries.map(({ leftOut }) => leftOut)).toEqual([
      "hidden",
      ...Array(4).fill(undefined),
    ]);
    expect(await imported(book, { rows: { 2: true, 6: false } })).toMatchObject({
      territories: EXPECTED,
      problems: [],
    });
  });

  test("a layer can be left out, even of a map with too many places", async () => {
    const folder = (name, marks) => `<Folder><name>${name}</name>${marks}</Folder>`;
    const map = kml(folder("Jogo", MARKS.join("")), folder("Cafés", MARKS[0].repeat(250)));
    expect((await imported(map)).codes).toEqual(["too-many"]);
    expect(await imported(map, { layersLeftOut: ["Cafés"] })).toMatchObject({ territories: EXPECTED, problems: [] });
  });
});

describe("two rows of headings", () => {
  test.each([
    [
      ["Local", "Desafio", "Coordenadas", ""],
      ["", "", "Latitude", "Longitude"],
    ],
    [
      ["Place", "Task", "GPS"],
      ["Name", "Description", "Lat", "Lon"],
    ],
    [HEADINGS, PT],
  ])("%j over %j", async (upper, lower) => {
    const { territories, errors } = await imported(csv([upper, lower, ...ROWS]));
    expect([territories, errors]).toEqual([EXPECTED, []]);
  });
});

test.each([
  ["Localização", "Nome do responsável"],
  ["Stop", "Team name"],
  ["Local", "Nome (contacto)"],
  ["Challenge name", "Volunteer name"],
  ["Nome da estação", "Nome da equipa"],
])("the name is under %s, not %s", async (place, person) => {
  const text = csv([[person, place, "Descrição"], ...ROWS.map(([name, challenge]) => ["Someone", name, challenge])]);
  expect(await imported(text)).toMatchObject({ territories: UNPINNED, errors: [] });
});

describe("a table in the description", () => {
  const mapOf = (description, fields = {}) =>
    kml(
      ...PLACES.map((place) => {
        const data = Object.entries(fields).map(([key, value]) => `<Data name="${key}"><value>${value}</value></Data>`);
        const point = `<Point><coordinates>${place.lon},${place.lat}</coordinates></Point>`;
        return placemark({ ...place, challenge: description }, `<ExtendedData>${data.join("")}</ExtendedData>${point}`);
      }),
    );
  test.each([
    ["Pista: Cantem<br>Resposta: 1916<br>Notas: ", { Pista: "Cantem", Resposta: "1916", Notas: "" }],
    ["descrição: Cantem<br>Solução: 1916", { descrição: "Cantem", Solução: "1916" }],
    ["Cantem<br><br>Answer: 1916<br>Notes: two<br>lines", { Answer: "1916", Notes: "two\nlines" }],
    [
      "<table><tr><td>Task</td><td>Cantem</td></tr><tr><td>Answer</td><td>1916</td></tr></table>",
      { Task: "Cantem", Answer: "1916" },
    ],
    ["Cantem<br>Resposta: 1916", {}],
    ["Clue: Cantem<br>Answer: 1916", {}],
  ])("%s", async (description, fields) => {
    const { territories, errors } = await imported(mapOf(description, fields));
    expect([territories, errors]).toEqual([
      EXPECTED.map((one) => ({ ...one, challenge: "Cantem", answers: ["1916"] })),
      [],
    ]);
  });

  test("its picture becomes the challenge's", async () => {
    const { territories, codes } = await imported(
      mapOf('<img src="https://example.org/a.jpg"/><br>Cantem<br>Answer: 7', { Answer: "7" }),
    );
    expect([territories[0], codes]).toEqual([
      { ...EXPECTED[0], challenge: "Cantem", answers: ["7"], picture: "https://example.org/a.jpg" },
      [],
    ]);
  });
});

test.each(["WKT,name,description", "WKT,nome,descrição"])(
  "under %s, loose commas, quotes and lines stay in the challenge",
  async (top) => {
    const said = ["Cantem, depois dancem", '"Olá" a todos', "Um\n\nDois", "Saltem"];
    const text = [top, ...ROWS.map(([name, , lat, lon], n) => `"POINT (${lon} ${lat})",${name},${said[n]}`)].join("\n");
    const { territories, codes } = await imported(text);
    expect([territories, codes]).toEqual([EXPECTED.map((one, n) => ({ ...one, challenge: said[n] })), ["rejoined"]]);
  },
);

test("Takeout's older layout is read, and so is a place that it left at 0, 0", async () => {
  const features = ROWS.map(([name, , lat, lon], n) => ({
    type: "Feature",
    geometry: { type: "Point", coordinates: n ? [lon, lat] : [0, 0] },
    properties: {
      "Google Maps URL": "http://maps.google.com/?cid=1",
      Location: {
        Address: "Lisboa",
        "Business Name": name,
        "Country Code": "PT",
        "Geo Coordinates": { Latitude: `${lat}`, Longitude: `${lon}` },
      },
      Published: "2019-05-01T10:00:00Z",
    },
  }));
  expect(await imported(JSON.stringify({ features }))).toMatchObject({
    territories: PLACES.map(({ name, lat, lon }) => ({ name, lat, lon, address: "Lisboa" })),
    errors: [],
  });
});

test("plus codes are read in any case and in links, and a short one asks for a pin", async () => {
  const codes = [
    "8chh49wq+6q",
    "https://plus.codes/8CHH49WQ+6Q",
    "https://www.google.com/maps/place/8CHH49WQ%2B6Q",
    "49WQ+6Q Porto",
  ];
  const reading = await imported(csv([["Name", "Task", "Code"], ...ROWS.map(([n, c], at) => [n, c, codes[at]])]));
  expect([all("lat", reading), reading.codes]).toEqual([
    [...Array(3).fill(expect.closeTo(41.1456, 3)), undefined],
    ["short-plus-code"],
  ]);
});

describe("big points", () => {
  test("thousands are read however they are set apart, up to the limit", async () => {
    const reading = await imported(csv(beside("Pontos", "1.500", "12 500 pts", "100000", "100001"), ";"));
    expect([all("points", reading), reading.codes]).toEqual([[1500, 12_500, 100_000, 0], ["bad-points"]]);
  });

  test("2.000 is asked about", async () => {
    const text = csv(beside("Points", "2.000", 1, 1, 1));
    expect((await imported(text)).codes).toEqual(["thousands"]);
    expect(all("points", await imported(text, { thousands: true }))[0]).toBe(2000);
    expect(all("points", await imported(text, { thousands: false }))[0]).toBe(2);
  });
});

describe("lists", () => {
  const listOf = (line, start = "") => start + ROWS.map((row, n) => line(n + 1, ...row)).join("\n");
  test.each(
    Object.entries({
      "brackets and colons": listOf((n, name, task) => `${n}) ${name}: ${task}`),
      "from Word": listOf((n, name, task) => `${n}.\t${name} – ${task}`),
      "bullets, under a greeting": listOf(
        (_, name, task) => `• ${name} — ${task}`,
        "Olá a todos, aqui vai a lista:\n\n",
      ),
      "challenges on the next line": listOf((n, name, task) => `${n}º ${name}\n${task}\n`),
      "from a chat": listOf((n, name, task) => `[12/05, 10:3${n}] Chefe: ${n}. *${name}* - ${task}`),
      "with no numbers": listOf((_, name, task) => `${name} - ${task}`),
    }),
  )("%s", async (_, text) => {
    expect(await imported(text)).toMatchObject({ territories: UNPINNED, errors: [] });
  });

  test("an answer and a position on the line leave the challenge", async () => {
    const text = listOf((n, name, task, lat, lon) => `${n}. ${name} - ${task} (Resposta: 1916) ${mapLink(lat, lon)}`);
    expect((await imported(text)).territories).toEqual(EXPECTED.map((one) => ({ ...one, answers: ["1916"] })));
  });
});
