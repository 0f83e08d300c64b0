import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import * as v from "valibot";
import { expect, test } from "vitest";
import { boardSchema } from "../../rules/territories/board.ts";
import { explain } from "../../web/territories/organiser/import/problems.ts";
import { csv, EXPECTED, fixture, HEADINGS, imported, kml, MARKS, ROWS, xlsx } from "./files.ts";

const MB = 1024 * 1024;
const many = (count) => Array.from({ length: count }, (_, n) => [`Place ${n}`, "Hop", 38.7, -9.1]);
const bomb = () => zipSync({ "doc.kml": new Uint8Array(6 * MB) });

function understated(zip) {
  const view = new DataView(zip.buffer);
  view.setUint32(22, 100, true);
  view.setUint32(view.getUint32(zip.length - 6, true) + 24, 100, true);
  return zip;
}

test.each([
  ["nothing", "empty", () => new Uint8Array()],
  ["only separators", "empty", () => ";;;\n;;;\n"],
  ["a byte over 5 MB", "too-big", () => new Uint8Array(5 * MB + 1)],
  ["a zip bomb", "too-big-unzipped", bomb],
  ["a zip bomb that lies about its size", "too-big-unzipped", () => understated(bomb())],
  [
    "an archive of countless files",
    "too-many-files",
    () => zipSync(Object.fromEntries(many(1001).map(([name]) => [name, new Uint8Array()])), { level: 0 }),
  ],
  ["201 rows", "too-many", () => csv([HEADINGS, ...many(201)])],
  ["20,000 rows", "too-many", () => csv([HEADINGS, ...many(20_000)])],
  ["201 placemarks", "too-many", () => kml(MARKS[0].repeat(201))],
  ["201 features", "too-many", () => JSON.stringify({ features: many(201).map(() => ({ type: "Feature" })) })],
  ["endless tags", "too-intricate", () => kml("<a/>".repeat(100_000), ...MARKS)],
  ["endless columns", "too-wide", () => "a,".repeat(5000)],
  [
    "a cell in the far corner of a sheet",
    "too-wide",
    () => xlsx({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
  ],
  [
    "a row number that no sheet has",
    "too-wide",
    () => xlsx({ A: '<row r="2000000"><c r="A2000000"><v>1</v></c></row>' }),
  ],
  ["half a workbook", "damaged", () => fixture("sheet.xlsx").subarray(0, 3000)],
  ["half a KML", "damaged", () => fixture("my-maps.kml").subarray(0, 900)],
  ["half a GeoJSON", "damaged", () => fixture("drawn.geojson").subarray(0, 900)],
  ["an old workbook", "old-excel", () => new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1])],
  [
    "a picture",
    "unknown-format",
    () =>
      Buffer.from(
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
        "base64",
      ),
  ],
  ["a web page", "unknown-format", () => "<!doctype html><html><p>Sign in</p></html>"],
  ["a Word document", "unknown-format", () => zipSync({ "word/document.xml": strToU8("<w/>") })],
  [
    "a map that only links to My Maps",
    "link-only",
    () => kml("<NetworkLink><Link><href>https://example.org/kml</href></Link></NetworkLink>"),
  ],
  ["a link to a sheet", "link-only", () => "https://example.org/spreadsheets/d/abc/edit"],
])("%s is refused as %s", async (_, code, make) => {
  expect((await imported(make())).codes).toEqual([code]);
});

test("200 territories are accepted", async () => {
  const { territories, errors } = await imported(csv([["Title"], HEADINGS, ...many(200), ["Total", 200]]));
  expect([territories.length, errors]).toEqual([200, []]);
});

test("names such as __proto__ are ordinary text", async () => {
  const text = csv([
    [...HEADINGS, "__proto__", "constructor"],
    ...ROWS.map(([, ...rest]) => ["__proto__", ...rest, "a", "b"]),
  ]);
  expect((await imported(text)).territories.map(({ name }) => name)).toEqual(Array(4).fill("__proto__"));
});

async function givesBoardOrReason(content) {
  const { board, errors, problems } = await imported(content);
  for (const problem of problems)
    expect(explain(problem, "pt") + explain(problem, "en")).not.toMatch(/undefined|\{\d\}/);
  if (errors.length === 0) expect(v.parse(boardSchema, board)).toEqual(board);
}

const FUZZ = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 250) };
const FILES = [
  "clean.csv",
  "excel-pt.csv",
  "my-maps.csv",
  "pasted.tsv",
  "my-maps.kml",
  "drawn.geojson",
  "my-maps.kmz",
  "sheet.xlsx",
];
const PIECES = [
  ...'",;\t\n\r<>[]{}&-0.°\0',
  "null",
  "1e999",
  "<br>",
  "</Point>",
  "POLYGON((",
  "https://maps.a.b/@",
  "name",
  "lat",
];

test("a damaged file gives a board that the service accepts, or a named reason", async () => {
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("", ...PIECES));
  const damage = (bytes, [at, length, piece]) =>
    Buffer.concat([
      bytes.subarray(0, at % bytes.length),
      Buffer.from(piece),
      bytes.subarray((at % bytes.length) + length),
    ]);
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...FILES), fc.array(edit, { minLength: 1, maxLength: 4 }), (name, edits) =>
      givesBoardOrReason(edits.reduce(damage, fixture(name))),
    ),
    FUZZ,
  );
});

test("so does any table, and any JSON inside a feature", async () => {
  const heading = fc.constantFrom(...HEADINGS, "points", "answers", "wkt", "address", "local", "", "notes");
  const cell = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.double().map(String),
    fc.constantFrom(...PIECES, ...ROWS.flat()),
  );
  const table = fc
    .tuple(fc.uniqueArray(heading), fc.array(fc.array(cell, { maxLength: 4 })))
    .map(([top, rows]) => csv([top, ...rows]));
  const type = fc.constantFrom("Point", "LineString", "Polygon", "MultiPolygon", "GeometryCollection");
  const ring = fc.array(fc.tuple(fc.integer({ min: 0, max: 2 }), fc.integer({ min: 0, max: 2 })));
  const geometry = fc.record({ type, coordinates: fc.oneof(fc.jsonValue(), ring, fc.array(ring)) });
  const feature = fc.record({ properties: fc.dictionary(heading, fc.jsonValue(), { maxKeys: 2 }), geometry });
  const map = fc.array(feature, { minLength: 3, maxLength: 3 }).map((features) => JSON.stringify({ features }));
  await fc.assert(fc.asyncProperty(fc.oneof(table, map, fc.uint8Array()), givesBoardOrReason), FUZZ);
});

test("the board command prints JSON, or exits with 1 and the reason", () => {
  const board = (...words) =>
    spawnSync(process.execPath, ["--import", "tsx", "scripts/territories/board.ts", ...words], { encoding: "utf8" });
  const good = board("test/fixtures/boards/title-and-gaps.csv");
  expect([good.status, good.stderr, JSON.parse(good.stdout)]).toEqual([
    0,
    "",
    { name: "Jogo da Baixa", territories: EXPECTED },
  ]);
  const bad = board("test/fixtures/boards/clean.csv", "--points", "lat", "--ignore", "lon");
  expect([bad.status, bad.stdout]).toEqual([1, ""]);
  expect(bad.stderr).toContain("error: Row 2 (Praça do Comércio): Points must be a whole number");
});
