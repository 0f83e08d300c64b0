import type { Language } from "../../../../rules/game.ts";
import { FILE_LIMITS } from "./limits.ts";
import { damaged, Unreadable } from "./problems.ts";
import { type SheetCells, tidy } from "./table.ts";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** How a map draws a place, which says nothing about the place. */
const STYLING =
  /^(marker|stroke|fill|icon|label-|style|_umap|_storage|gx_(?!media_links)|@|visibility$|open$|tessellate$|extrude$|altitudeMode$|drawOrder$|coordinateProperties$|_gpxType$|sym$)/;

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
  layer?: string;
}

/** Google Takeout nests a place's own fields under these. */
const OF_THE_PLACE = /^(location|place|geo ?coordinates|tags)$/i;

/** Nested fields become columns. Those of anything but the place keep its key, as in "contact name". */
function flattened(fields: Fields, prefix = "", depth = 0): [string, unknown][] {
  return Object.entries(fields).flatMap(([key, value]): [string, unknown][] => {
    const isNested = isFields(value) && !["en", "pt", "value"].some((inner) => inner in value);
    if (!isNested || depth > 2 || STYLING.test(key)) return [[prefix + key, value]];
    return flattened(value, OF_THE_PLACE.test(key) ? prefix : `${prefix}${key} `, depth + 1);
  });
}

export function featureTable(features: readonly Feature[], language: Language): SheetCells {
  if (features.length > FILE_LIMITS.rows) throw new Unreadable("too-many");
  const records = features.map(({ properties }) => new Map(isFields(properties) ? flattened(properties) : []));
  const keys = [...new Set(records.flatMap((record) => [...record.keys()]))].filter((key) => !STYLING.test(key));
  if (keys.length > FILE_LIMITS.columns) throw new Unreadable("too-wide");
  const rows = records.map((record, index) => ({
    number: index + 1,
    cells: keys.map((key) => cellOf(record.get(key), language)),
    geometry: features[index]?.geometry,
    layer: features[index]?.layer,
  }));
  return { unit: "place", rows: [{ number: 0, cells: keys.map(tidy) }, ...rows], problems: [] };
}

/** A feature, a bare geometry, or a territory as `npm run board` prints it. */
function featuresOf(item: unknown): Feature[] {
  if (!isFields(item)) throw new Unreadable("unknown-format");
  if (Array.isArray(item.features)) {
    const { name } = [item._umap_options, item.properties].find(isFields) ?? item;
    const layer = typeof name === "string" ? tidy(name) : undefined;
    return item.features.flatMap(featuresOf).map((feature) => ({ layer, ...feature }));
  }
  if (item.type === "Feature" || "properties" in item)
    return [{ properties: item.properties, geometry: item.geometry }];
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
    if (items.length > FILE_LIMITS.rows) throw new Unreadable("too-many");
    const table = featureTable(items.flatMap(featuresOf), language);
    return { ...table, title: cellOf(top.name, language), note: cellOf(top.note, language) };
  } catch (cause) {
    throw damaged("GeoJSON", cause);
  }
}
