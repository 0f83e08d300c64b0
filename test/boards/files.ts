import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { open, read } from "../../web/territories/organiser/import/index.ts";
import { explain, isError } from "../../web/territories/organiser/import/problems.ts";
import { columnLetter } from "../../web/territories/organiser/import/table.ts";

export const fixture = (name) => readFileSync(new URL(`../fixtures/boards/${name}`, import.meta.url));
export const PLACES = JSON.parse(fixture("expected.json").toString());
export const EXPECTED = PLACES.map((place) => ({ ...place, points: 1 }));

export async function imported(content, choices = {}, name = "board.csv", language = "en") {
  const reading = read(await open(content, name, language), choices);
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

/** A cell is a value, or `{ v, format, formula, link }`. Formats and links are added to the lists given. */
function sheetXml(rows, hidden, formats, links) {
  const cellXml = (content, address) => {
    const { v, format, formula, link } = typeof content === "object" ? content : { v: content };
    if (link) links.push({ address, link });
    const start = `<c r="${address}" s="${format ? formats.push(format) : 0}"`;
    const f = formula ? `<f>${escaped(formula)}</f>` : "";
    if (v === undefined) return `${start}>${f}</c>`;
    if (typeof v === "string") return `${start} t="str">${f}<v>${escaped(v)}</v></c>`;
    return `${start} t="${typeof v === "boolean" ? "b" : "n"}">${f}<v>${Number(v)}</v></c>`;
  };
  const rowXml = (row, r) =>
    `<row r="${r + 1}" hidden="${hidden.includes(r + 1)}">${row.map((cell, c) => cellXml(cell, columnLetter(c) + (r + 1))).join("")}</row>`;
  return rows.map(rowXml).join("");
}

/** Sheets by name, each as rows or as the XML of its rows. */
export function xlsx(sheets, { merges = [], hidden = [] } = {}) {
  const files = unzipSync(fixture("sheet.xlsx"));
  const names = Object.keys(sheets);
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (items, write) => items.map(write).join("");
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="${relations}/${type}" Target="${escaped(target)}"${type === "hyperlink" ? ' TargetMode="External"' : ""}/>`;
  const formats = [];
  const parts = {
    "workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${each(names, (name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="s${n}"/>`)}</sheets></workbook>`,
    "_rels/workbook.xml.rels": `<Relationships>${relation("y", "styles", "styles.xml")}${each(names, (_, n) => relation(`s${n}`, "worksheet", `worksheets/sheet${n + 1}.xml`))}</Relationships>`,
  };
  for (const [n, rows] of Object.values(sheets).entries()) {
    const links = [];
    const data = typeof rows === "string" ? rows : sheetXml(rows, hidden, formats, links);
    parts[`worksheets/sheet${n + 1}.xml`] =
      `<worksheet xmlns:r="${relations}"><sheetData>${data}</sheetData><mergeCells>${each(merges, (ref) => `<mergeCell ref="${ref}"/>`)}</mergeCells><hyperlinks>${each(links, ({ address }, id) => `<hyperlink ref="${address}" r:id="l${id}"/>`)}</hyperlinks></worksheet>`;
    parts[`worksheets/_rels/sheet${n + 1}.xml.rels`] =
      `<Relationships>${each(links, ({ link }, id) => relation(`l${id}`, "hyperlink", link))}</Relationships>`;
  }
  const codes = each(
    formats,
    (code, n) => `<numFmt numFmtId="${200 + n}" formatCode="${code.replaceAll('"', "&quot;")}"/>`,
  );
  parts["styles.xml"] =
    `<styleSheet><numFmts>${codes}</numFmts><cellXfs><xf numFmtId="0"/>${each(formats, (_, n) => `<xf numFmtId="${200 + n}" applyNumberFormat="1"/>`)}</cellXfs></styleSheet>`;
  for (const [name, xml] of Object.entries(parts)) files[`xl/${name}`] = strToU8(xml);
  return zipSync(files);
}

export const placemark = (
  { name, challenge, lat, lon },
  shape = `<Point><coordinates>${lon},${lat},0</coordinates></Point>`,
) => `<Placemark><name>${name}</name><description><![CDATA[${challenge}]]></description>${shape}</Placemark>`;

export const MARKS = PLACES.map((place) => placemark(place));

export const kml = (...parts) =>
  `<?xml version="1.0" encoding="UTF-8"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document>${parts.join("")}</Document></kml>`;
