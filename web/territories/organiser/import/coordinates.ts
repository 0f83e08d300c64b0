import plusCodes from "pluscodes";
import type { Corner } from "../../../../rules/territories/board.ts";

type Axis = "lat" | "lon";

interface Angle {
  degrees: number;
  /** Known when a compass letter came with it. */
  axis?: Axis;
}

/** Seven decimals are a centimetre, and drop the noise that a spreadsheet's arithmetic adds. */
export const rounded = ([lat, lon]: Corner): Corner => [Number(lat.toFixed(7)) + 0, Number(lon.toFixed(7)) + 0];

export const isOnEarth = ([lat, lon]: Corner): boolean => Math.abs(lat) <= 90 && Math.abs(lon) <= 180;

const NUMBER = String.raw`(\d+(?:[.,]\d+)?)`;
// Portuguese writes O for oeste and L for leste.
const COMPASS = "([NSEWOL])?";
const ANGLE = new RegExp(
  `^${COMPASS} ?([+-])? ?${NUMBER}(?:(?: ?[°:] ?| )${NUMBER}(?:(?: ?[':] ?| )${NUMBER} ?"?| ?')?| ?°)? ?${COMPASS}$`,
);
const LONGEST = 100;

const plain = (text: string): string =>
  text
    .replace(/^'(?=[+\-\d])|^="(.*)"$/, "$1")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .toUpperCase()
    .replace(/[−–—‑]/g, "-")
    .replace(/[º˚]/g, "°")
    .replace(/[′’‘´`]/g, "'")
    .replace(/[″”“]|''/g, '"')
    .replace(/\b(NORTH|NORTE|SOUTH|SUL|EAST|ESTE|LESTE|WEST|OESTE)\b/g, (word) => word.charAt(0))
    .replace(/\b(LAT|LATITUDE|LON|LONG|LNG|LONGITUDE)\b[.:= ]*/g, "")
    .replace(/\s+/g, " ")
    .trim();

function angleOf(text: string): Angle | null {
  const [, before, sign, whole, minutes, seconds, after] = ANGLE.exec(text.trim()) ?? [];
  if (whole === undefined || (before && after)) return null;
  const given = [whole, minutes, seconds].flatMap((part) => (part ? [Number(part.replace(",", "."))] : []));
  // Only the last part has a fraction, and minutes and seconds stay under 60.
  if (!given.slice(0, -1).every(Number.isInteger) || given.slice(1).some((part) => part >= 60)) return null;
  const compass = before ?? after ?? "";
  if (sign === "-" && /[NEL]/.test(compass)) return null;
  const size = given.reduce((sum, part, index) => sum + part / 60 ** index, 0);
  const degrees = sign === "-" || /[SWO]/.test(compass) ? -size : size;
  return compass ? { degrees, axis: /[NS]/.test(compass) ? "lat" : "lon" } : { degrees };
}

/** One latitude or longitude: decimal, with a point or a comma, or in degrees, minutes and seconds. */
export function readAngle(text: string): Angle | null {
  if (text.length > LONGEST) return null;
  if (/^-?\d([.,]\d+)?e[+-]\d+$/i.test(text)) return { degrees: Number(text.replace(",", ".")) };
  return angleOf(plain(text));
}

/** Compass letters outrank the order in which the two were written. */
export function toCorner(lat: Angle, lon: Angle): Corner | null {
  if (lat.axis && lat.axis === lon.axis) return null;
  return lat.axis === "lon" || lon.axis === "lat" ? [lon.degrees, lat.degrees] : [lat.degrees, lon.degrees];
}

const PLUS_CODE = /^(?:https?:\/\/plus\.codes\/)?([2-9CFGHJMPQRVWX]{8})[+ ]([2-9CFGHJMPQRVWX]{2,7})(?![\p{L}\d])/iu;

/** Only a full code: a short one such as "49WQ+6Q Porto" needs the town looked up. */
function readPlusCode(text: string): Corner | null {
  const [, area, spot] = PLUS_CODE.exec(text) ?? [];
  const place = area && /\p{L}/u.test(area) ? plusCodes.decode(`${area}+${spot}`.toUpperCase()) : null;
  return place && [place.latitude, place.longitude];
}

/**
 * Both in one cell. Commas and spaces may sit inside an angle as well as between the two,
 * so every cut is tried, and the cell is read only if those that make sense agree.
 */
export function readPair(cell: string, lonFirst = false): Corner | null {
  if (cell.length > LONGEST) return null;
  const coded = readPlusCode(cell);
  if (coded) return coded;
  // The pair may be in brackets, and a height may follow it. One angle in brackets could be an accountant's minus.
  const text = plain(cell)
    .replace(/^[([] ?(.*?) ?[)\]]$/, "$1")
    .replace(/^(-?\d+\.\d+, ?-?\d+\.\d+), ?-?[\d.]+$/, "$1");
  const reversed = lonFirst || /^\W*(lon|lng)/i.test(cell);
  const readings = new Map<string, Corner>();
  for (const cut of text.matchAll(/ ?[,;/|] ?| |(?<=[NSEWOL])(?=\d)/g)) {
    const halves = [text.slice(0, cut.index), text.slice(cut.index + cut[0].length)];
    const [first, second] = halves.map(angleOf);
    if (!first || !second || Boolean(first.axis) !== Boolean(second.axis)) continue;
    // "38,7139" is one number, not 38 north and 7139 east.
    if (!halves.every((half) => /[.,°:NSEWOL]|\d \d/.test(half))) continue;
    const corner = reversed ? toCorner(second, first) : toCorner(first, second);
    if (corner) readings.set(corner.join(), corner);
  }
  const [only, another] = readings.values();
  return only && !another ? only : null;
}

export const isLink = (text: string): boolean => /^(https?:\/\/|geo:|(www|maps)\.\w+\.|goo\.gl\/)/i.test(text);

const DECIMAL = String.raw`(-?\d{1,3}(?:\.\d+)?)`;
/** Best first: the place itself, then what was searched for, and last where the map was centred. */
const PINS_IN_LINKS = [
  new RegExp(`.*!3d${DECIMAL}!4d${DECIMAL}`),
  new RegExp(`[?&]mlat=${DECIMAL}&mlon=${DECIMAL}`),
  /[?&](?:q|query|destination|daddr|coordinate)=(?:loc:)?([^&#]+)/,
  /\/(?:place|search|dir\/[^/]*)\/([^/?]+)/,
  /[?&](?:ll|center|viewpoint)=([^&#]+)/,
  new RegExp(`(?:@|^geo:)${DECIMAL},${DECIMAL}`),
  new RegExp(String.raw`#map=\d+/${DECIMAL}/${DECIMAL}`),
];

export function readLink(link: string): Corner | null {
  const text = new URLSearchParams(`_=${link.slice(0, 2000).replaceAll("&", "%26")}`).get("_") ?? "";
  const coded = readPlusCode(text);
  if (coded) return coded;
  for (const pattern of PINS_IN_LINKS) {
    const [, first, second] = pattern.exec(text) ?? [];
    const corner: Corner | null = second ? [Number(first), Number(second)] : readPair(first ?? "");
    if (corner) return corner;
  }
  return null;
}

export const isWkt = (text: string): boolean =>
  /^(SRID=\d+; ?)?((MULTI)?(POINT|LINESTRING|POLYGON)|GEOMETRYCOLLECTION) ?(Z|M|ZM)? ?(\(|EMPTY$)/i.test(text);

/** Whether a cell holds a whole position, which gives away a column whatever its heading. */
export const isPosition = (cell: string): boolean =>
  isWkt(cell) ||
  readPlusCode(cell) !== null ||
  (isLink(cell)
    ? /\bmaps?\b/i.test(cell) || readLink(cell) !== null
    : /\d[.,]\d{3}|[°º]/.test(cell) && readPair(cell) !== null);
