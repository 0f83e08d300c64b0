import type { Territory } from "./board.ts";

export type Point = [lat: number, lon: number];
export type Place = Pick<Territory, "lat" | "lon" | "outline">;

const METRES_PER_DEGREE = 111_195;

export const pinOf = ({ lat, lon }: Place): Point | null =>
  lat === undefined || lon === undefined ? null : [lat, lon];

/** Metres east and north of `from`. Over the width of a town the Earth is flat enough. */
function offset(from: Point, [lat, lon]: Point): [x: number, y: number] {
  const east = ((lon - from[1] + 540) % 360) - 180;
  const squeeze = Math.cos((((lat + from[0]) / 2) * Math.PI) / 180);
  return [east * squeeze * METRES_PER_DEGREE, (lat - from[0]) * METRES_PER_DEGREE];
}

/** Metres to the nearest part of a place: 0 inside its outline, and null if it is not on the map. */
export function metresTo(from: Point, place: Place): number | null {
  const pin = pinOf(place);
  if (!pin) return null;
  const corners = (place.outline?.length ? place.outline : [pin]).map((corner) => offset(from, corner));
  let nearest = Number.POSITIVE_INFINITY;
  let inside = false;
  corners.forEach(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length] ?? [x, y];
    const [dx, dy] = [nextX - x, nextY - y];
    const along = Math.min(1, Math.max(0, -(x * dx + y * dy) / (dx * dx + dy * dy || 1)));
    nearest = Math.min(nearest, Math.hypot(x + along * dx, y + along * dy));
    if (y > 0 !== nextY > 0 && x - (y * dx) / dy > 0) inside = !inside;
  });
  return inside ? 0 : nearest;
}
