import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { open, read } from "../../web/territories/organiser/import/index.ts";
import { explain, isError } from "../../web/territories/organiser/import/problems.ts";
import { columnLetter } from "../../web/territories/organiser/import/table.ts";

export const fixture = (name) => readFileSync(new URL(`../fixtures/boards/${name}`, import.meta.url));
export const PLACES = JSON.parse(fixture("expected.json").toString());
export const EXPECTED = PLACES.map((place) => ({ ...place, points: 1 }));

export async function imported(content, choices = {}, name = "board.csv") {
  const reading = read(await open(content, name, "en"), choices);
  return {
    ...reading,
    territories: reading.board.territories,
    codes: reading.problems.map(({ code }) => code),
    errors: reading.problems.filter(isError).map((problem) => explain(problem, "en")),
    messages: reading.problems.map((problem) => explain(problem, "en")),
  };
}

const quoted = (cell, separator) =>
  /["\n]/.test(cell) || cell.includes(separator.trim() || separator) ? `"${cell.replaceAll('"', '""')}"` : cell;

export const csv = (rows, separator = ",", end = "\n") =>
  rows.map((row) => row.map((cell) => quoted(String(cell), separator)).join(separator) + end).join("");

export const HEADINGS = ["name", "challenge", "lat", "lon"];
export const ROWS = PLACES.map(Object.values);

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export const sheetXml = (rows) =>
  rows
    .map((row, r) => {
      const cell = (value, c) =>
        typeof value === "number"
          ? `<c r="${columnLetter(c)}${r + 1}"><v>${value}</v></c>`
          : `<c r="${columnLetter(c)}${r + 1}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
      return `<row r="${r + 1}">${row.map(cell).join("")}</row>`;
    })
    .join("");

/** Sheets by name, each as rows or as the XML of its rows. */
export function xlsx(sheets) {
  const files = unzipSync(fixture("sheet.xlsx"));
  const names = Object.keys(sheets);
  const schemas = "http://schemas.openxmlformats.org";
  const relations = `${schemas}/officeDocument/2006/relationships`;
  const each = (write) => names.map(write).join("");
  files["xl/workbook.xml"] = strToU8(
    `<workbook xmlns:r="${relations}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="s${n}"/>`)}</sheets></workbook>`,
  );
  files["xl/_rels/workbook.xml.rels"] = strToU8(
    `<Relationships>${each((_, n) => `<Relationship Id="s${n}" Type="${relations}/worksheet" Target="worksheets/sheet${n + 1}.xml"/>`)}</Relationships>`,
  );
  for (const [n, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === "string" ? rows : sheetXml(rows);
    files[`xl/worksheets/sheet${n + 1}.xml`] = strToU8(`<worksheet><sheetData>${xml}</sheetData></worksheet>`);
  }
  return zipSync(files);
}

export const placemark = (
  { name, challenge, lat, lon },
  shape = `<Point><coordinates>${lon},${lat},0</coordinates></Point>`,
) => `<Placemark><name>${name}</name><description><![CDATA[${challenge}]]></description>${shape}</Placemark>`;

export const MARKS = PLACES.map((place) => placemark(place));

export const kml = (...parts) =>
  `<?xml version="1.0" encoding="UTF-8"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document>${parts.join("")}</Document></kml>`;
