import type { Language } from "../../../../rules/game.ts";
import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { FILE_LIMITS } from "./limits.ts";
import { damaged, Unreadable } from "./problems.ts";
import { type SheetCells, tidy } from "./table.ts";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** How a map draws a place, which says nothing about the place. */
const STYLING =
  /^(marker|stroke|fill|icon|label-|style|_umap|_storage|gx_|@|visibility$|open$|tessellate$|extrude$|altitudeMode$|drawOrder$|coordinateProperties$|_gpxType$|sym$)/;

function cellOf(value: unknown, language: Language): string {
  if (value === null || value === undefined) return "";
  if (typeof value !== "object") return tidy(String(value));
  // A text in both languages, or the wrapper that togeojson puts around HTML.
  const inner = isFields(value) ? (value[language] ?? value.value) : undefined;
  return typeof inner === "string" ? tidy(inner) : JSON.stringify(value);
}

export interface Feature {
  properties?: unknown;
  geometry?: unknown;
}

export function featureTable(features: readonly Feature[], language: Language): SheetCells {
  if (features.length > BOARD_LIMITS.mostTerritories) throw new Unreadable("too-many");
  const records = features.map(({ properties }) => new Map(isFields(properties) ? Object.entries(properties) : []));
  const keys = [...new Set(records.flatMap((record) => [...record.keys()]))].filter((key) => !STYLING.test(key));
  if (keys.length > FILE_LIMITS.columns) throw new Unreadable("too-wide");
  const rows = records.map((record, index) => ({
    number: index + 1,
    cells: keys.map((key) => cellOf(record.get(key), language)),
    geometry: features[index]?.geometry,
  }));
  return { unit: "place", rows: [{ number: 0, cells: keys.map(tidy) }, ...rows], problems: [] };
}

/** A feature, a bare geometry, or a territory as `npm run board` prints it. */
function featuresOf(item: unknown): Feature[] {
  if (!isFields(item)) throw new Unreadable("unknown-format");
  if (Array.isArray(item.features)) return item.features.flatMap(featuresOf);
  if (item.type === "Feature" || "properties" in item) return [item];
  if (typeof item.type === "string" && ("coordinates" in item || "geometries" in item)) return [{ geometry: item }];
  const { outline, ...properties } = item;
  if (!Array.isArray(outline)) return [{ properties: item }];
  const ring = outline.map((corner) => (Array.isArray(corner) ? corner.toReversed() : corner));
  return [{ properties, geometry: { type: "Polygon", coordinates: [ring] } }];
}

export function readJson(text: string, language: Language): SheetCells {
  try {
    // One feature a line, as some GIS tools write, is a list without its brackets.
    const root: unknown = JSON.parse(/^\{[^\n]*\}\r?\n\{/.test(text) ? `[${text.trim().split(/\r?\n/).join()}]` : text);
    const top = isFields(root) ? root : {};
    const items = Array.isArray(root) ? root : (top.features ?? top.territories ?? top.layers ?? (top.type && [top]));
    if (!Array.isArray(items)) throw new Unreadable("unknown-format");
    if (items.length > BOARD_LIMITS.mostTerritories) throw new Unreadable("too-many");
    const table = featureTable(items.flatMap(featuresOf), language);
    return { ...table, title: cellOf(top.name, language), note: cellOf(top.note, language) };
  } catch (cause) {
    throw damaged("GeoJSON", cause);
  }
}
