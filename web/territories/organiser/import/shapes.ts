import polylabel from "polylabel";
import simplify from "simplify-js";
import type { Corner } from "../../../../rules/territories/board.ts";
import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { isOnEarth, rounded } from "./coordinates.ts";
import type { Report } from "./problems.ts";

/** What a territory keeps of a geometry. */
export interface Shape {
  pin?: Corner;
  outline?: Corner[];
}

interface Parts {
  points: Corner[];
  lines: Corner[][];
  rings: Corner[][];
}

function listOf(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new TypeError("not a list");
  return value;
}

function cornerOf(position: unknown): Corner {
  const [lon = NaN, lat = NaN] = listOf(position).map((value) =>
    value === null || value === "" ? NaN : Number(value),
  );
  if (!Number.isFinite(lat + lon)) throw new TypeError("not a position");
  return rounded([lat, lon]);
}

const pathOf = (positions: unknown): Corner[] => listOf(positions).map(cornerOf);

function gather(geometry: unknown, parts: Parts): void {
  const { type, coordinates, geometries } = geometry as Record<string, unknown>;
  if (type === "GeometryCollection") {
    for (const member of listOf(geometries)) gather(member, parts);
  } else if (listOf(coordinates).length === 0) return;
  else if (type === "Point") parts.points.push(cornerOf(coordinates));
  else if (type === "LineString") parts.lines.push(pathOf(coordinates));
  else if (type === "Polygon") for (const ring of listOf(coordinates)) parts.rings.push(pathOf(ring));
  else if (typeof type === "string" && type.startsWith("Multi")) {
    for (const member of listOf(coordinates)) gather({ type: type.slice(5), coordinates: member }, parts);
  } else throw new TypeError("not a geometry");
}

function area(ring: Corner[]): number {
  const twice = ring.reduce((sum, [lat, lon], index) => {
    const [nextLat, nextLon] = ring[index + 1] ?? ring[0] ?? [lat, lon];
    return sum + lon * nextLat - nextLon * lat;
  }, 0);
  return Math.abs(twice) / 2;
}

function span(ring: Corner[]): number {
  const along = (axis: 0 | 1): number[] => ring.map((corner) => corner[axis]);
  return Math.max(...[along(0), along(1)].map((values) => Math.max(...values) - Math.min(...values)), 1e-6);
}

const isClosed = (path: Corner[]): boolean => path.length > 3 && String(path[0]) === String(path.at(-1));

/** Simplifying costs the square of the corners at worst, so a huge outline is first thinned to this many. */
const THINNED = 800;

function fitted(ring: Corner[], report: Report): Corner[] {
  const corners = isClosed(ring) ? ring.slice(0, -1) : ring;
  if (corners.length <= BOARD_LIMITS.corners) return corners;
  const stride = Math.ceil(corners.length / THINNED);
  const thinned = corners.filter((_, index) => index % stride === 0);
  let points = thinned.map(([y, x]) => ({ x, y }));
  for (let tolerance = span(thinned) / 2000; points.length > BOARD_LIMITS.corners; tolerance *= 2) {
    points = simplify(points, tolerance);
  }
  report("simplified", corners.length, points.length);
  return points.map(({ x, y }) => [y, x]);
}

/** A spot well inside, even of an outline shaped like a horseshoe. */
export function middleOf(outline: Corner[]): Corner {
  const [lat = 0, lon = 0] = polylabel([outline], span(outline) / 100);
  return rounded([lat, lon]);
}

function halfway(line: Corner[]): Corner | undefined {
  const [from, to] = [line[Math.floor((line.length - 1) / 2)], line[Math.floor(line.length / 2)]];
  return from && to && rounded([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
}

/** Null once an error has been reported. */
export function readGeometry(geometry: unknown, written: string, report: Report): Shape | null {
  const parts: Parts = { points: [], lines: [], rings: [] };
  try {
    gather(geometry, parts);
  } catch {
    report("bad-position", written);
    return null;
  }
  const stray = [parts.points, ...parts.lines, ...parts.rings].flat().find((corner) => !isOnEarth(corner));
  if (stray) {
    report("out-of-range", stray.join(", "));
    return null;
  }
  const rings = [...parts.rings, ...parts.lines.filter(isClosed)];
  const lines = parts.lines.filter((line) => !isClosed(line));
  const [ring] = rings.map((corners) => ({ corners, size: area(corners) })).sort((a, b) => b.size - a.size);
  const [point] = parts.points;
  if (parts.points.length > 1 || rings.length + lines.length > 1 || (point && lines.length > 0))
    report("several-shapes");
  const outline = ring ? fitted(ring.corners, report) : [];
  if (outline.length >= 3) return { pin: point, outline };
  if (point) return { pin: point };
  const pin = halfway(lines[0] ?? outline);
  if (pin) report("line");
  return { pin };
}
