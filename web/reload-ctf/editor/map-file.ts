import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { type BaseIssue, safeParse } from "valibot";
import { optionsSchema } from "../../../rules/reload-ctf/schemas.ts";
import type { GameMap, Setup } from "../../../rules/reload-ctf/types.ts";

/** Several times the largest legal map, however it is indented. */
export const MAX_FILE_BYTES = 200_000;

const FIELDS = ["name", "hexes", "walls", "at", "terrain", "team", "crate", "beacons", "portal"] as const;
export type Field = (typeof FIELDS)[number];

/** `item` counts the hexes or walls of the file from 1. */
export type Unreadable =
  | { fault: "too-large" | "not-json" | "not-a-map" | "broken-link" }
  | { fault: "bad-field"; field: Field; item?: number }
  | { fault: "unknown-field"; field: string; item?: number };

export const isUnreadable = (read: GameMap | Unreadable): read is Unreadable => "fault" in read;

function faultOf({ path, expected }: BaseIssue<unknown>): Unreadable {
  const keys = path?.map(({ key }) => key) ?? [];
  const index = keys.find((key) => typeof key === "number");
  const item = index === undefined ? undefined : index + 1;
  const names = keys.filter((key) => typeof key === "string");
  const field = FIELDS.findLast((known) => names.includes(known));
  if (expected === "never" && field !== "walls") return { fault: "unknown-field", field: names.at(-1) ?? "", item };
  return field ? { fault: "bad-field", field, item } : { fault: "not-a-map" };
}

const has = <Key extends string>(value: unknown, key: Key): value is Record<Key, unknown> =>
  typeof value === "object" && value !== null && key in value;

/** A map, or a match's options with a map in them. One that is well formed but unplayable is read, to be mended. */
export function mapFrom(data: unknown): GameMap | Unreadable {
  const map = has(data, "map") ? data.map : data;
  if (!has(map, "hexes")) return { fault: "not-a-map" };
  const { issues, output } = safeParse(optionsSchema, { map });
  const malformed = issues?.find(({ type }) => type !== "raw_check");
  return malformed ? faultOf(malformed) : (output as Setup).map;
}

export async function readMapFile(file: Blob): Promise<GameMap | Unreadable> {
  if (file.size > MAX_FILE_BYTES) return { fault: "too-large" };
  try {
    return mapFrom(JSON.parse(await file.text()));
  } catch {
    return { fault: "not-json" };
  }
}

/** A hex or a wall to a line, so that the file is easy to read and to edit. */
export function mapJson({ name, hexes, walls }: GameMap): string {
  const list = (items: unknown[]): string => `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(",")}\n  ]`;
  return `{\n  "name": ${JSON.stringify(name)},\n  "hexes": ${list(hexes)},\n  "walls": ${list(walls)}\n}\n`;
}

/** The whole map as an address's fragment, so that sharing one stores nothing. */
export function mapFragment(map: GameMap): string {
  const packed = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(map)), { level: 9 }), true));
  return `#map=${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Null when the fragment holds no map. */
export function mapInFragment(fragment: string): GameMap | Unreadable | null {
  const packed = new URLSearchParams(fragment.slice(1)).get("map");
  if (packed === null) return null;
  if (packed.length > MAX_FILE_BYTES / 10) return { fault: "broken-link" };
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    return mapFrom(JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MAX_FILE_BYTES) }))));
  } catch {
    return { fault: "broken-link" };
  }
}
