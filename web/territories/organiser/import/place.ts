import { wktToGeoJSON } from "betterknown";
import type { Corner } from "../../../../rules/territories/board.ts";
import { isBlank, plainText } from "./cells.ts";
import { isLink, isOnEarth, isWkt, readAngle, readLink, readPair, rounded, toCorner } from "./coordinates.ts";
import { excerpt, type Report } from "./problems.ts";
import { middleOf, readGeometry, type Shape } from "./shapes.ts";

interface Cell {
  heading: string;
  text: string;
}

/** Every cell of a row that may say where it is. */
export interface Whereabouts {
  geometry: unknown;
  lat: Cell | undefined;
  lon: Cell | undefined;
  positions: Cell[];
}

export interface Place extends Shape {
  address?: string;
  /** A link that holds no coordinates. */
  link?: string;
  /** An error has been reported. */
  failed?: boolean;
}

export function kilometres([lat, lon]: Corner, [otherLat, otherLon]: Corner): number {
  const across = Math.abs(lon - otherLon);
  return (
    111.2 * Math.hypot(lat - otherLat, Math.min(across, 360 - across) * Math.cos(((lat + otherLat) * Math.PI) / 360))
  );
}

function failure(report: Report, ...problem: Parameters<Report>): Place {
  report(...problem);
  return { failed: true };
}

function pinned(corner: Corner, report: Report): Place {
  // Spreadsheets put zeros where a look-up found nothing.
  if (corner[0] === 0 && corner[1] === 0) return {};
  if (isOnEarth(corner)) return { pin: rounded(corner) };
  if (isOnEarth([corner[1], corner[0]])) report("swapped", corner.join(", "));
  return failure(report, "out-of-range", corner.join(", "));
}

/** Under "Longitude (W)", 9.14 means -9.14. */
function signed({ heading, text }: Cell): string {
  const letters = heading.toUpperCase().match(/\b(?:[NSEWO]|SOUTH|SUL|WEST|OESTE)\b/g) ?? [];
  return letters.length === 1 && /^[SWO]/.test(letters[0]) && /^[\d.,]+$/.test(text) ? `-${text}` : text;
}

function fromAxes(lat: Cell | undefined, lon: Cell | undefined, report: Report): Place {
  if (!lat || !lon) {
    const text = (lat ?? lon)?.text;
    if (text === undefined) return {};
    const pair = readPair(text);
    return pair ? pinned(pair, report) : failure(report, "half-position", excerpt(text));
  }
  const [north, east] = [readAngle(signed(lat)), readAngle(signed(lon))];
  const corner = north && east && toCorner(north, east);
  return corner
    ? pinned(corner, report)
    : failure(report, "bad-position", `${excerpt(lat.text)}; ${excerpt(lon.text)}`);
}

function fromWkt(text: string, report: Report): Place {
  try {
    const geometry = wktToGeoJSON(text.replace(/^SRID=4326; ?/i, ""));
    if (!geometry && !/EMPTY$/i.test(text)) return failure(report, "bad-position", excerpt(text));
    return geometry ? (readGeometry(geometry, excerpt(text), report) ?? { failed: true }) : {};
  } catch {
    return failure(report, "bad-position", excerpt(text));
  }
}

function fromCell({ heading, text }: Cell, report: Report): Place {
  if (isWkt(text)) return fromWkt(text, report);
  if (isLink(text)) {
    const corner = readLink(text);
    return corner ? pinned(corner, report) : { link: text };
  }
  const corner = readPair(text, /(lon|lng).*lat|^x\W*y$/i.test(heading));
  if (corner) return pinned(corner, report);
  const isWords = /\p{L}{3}|^\w{4,6}\+\w{2,3}$/u.test(text) && !/\d[.,]\d{3}|°/.test(text);
  return isWords ? { address: plainText(text) } : failure(report, "bad-position", excerpt(text));
}

function fromGeometry(geometry: unknown, report: Report): Place {
  if (geometry === undefined || geometry === null) return {};
  const shape = readGeometry(geometry, "geometry", report) ?? { failed: true };
  // Google Takeout puts a place at 0, 0 when it has lost its position.
  return "pin" in shape && String(shape.pin) === "0,0" ? {} : shape;
}

export function readPlace({ geometry, lat, lon, positions }: Whereabouts, report: Report): Place {
  const filled = (cell: Cell | undefined): Cell | undefined => (cell && !isBlank(cell.text) ? cell : undefined);
  const cells = positions.filter(filled);
  // A pin moved in My Maps changes the geometry, and leaves behind the columns it was first made from.
  const found = [
    fromGeometry(geometry, report),
    ...cells.filter(({ text }) => isWkt(text)).map((cell) => fromCell(cell, report)),
    fromAxes(filled(lat), filled(lon), report),
    ...cells.filter(({ text }) => !isWkt(text)).map((cell) => fromCell(cell, report)),
  ];
  const first = <Key extends keyof Place>(key: Key): Place[Key] => found.find((place) => place[key])?.[key];
  const outline = first("outline");
  const pin = first("pin") ?? (outline && middleOf(outline));
  if (pin && found.some((other) => other.pin && kilometres(pin, other.pin) > 0.1))
    report("two-positions", pin.join(", "));
  return { pin, outline, address: first("address"), link: first("link"), failed: first("failed") };
}
