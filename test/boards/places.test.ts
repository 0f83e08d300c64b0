import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { csv, EXPECTED, HEADINGS, imported, kml, MARKS, placemark, ROWS } from "./files.ts";

const CHIADO = { name: "Chiado", challenge: "Sing" };
const inOneCell = (cell) =>
  imported(
    csv([
      ["name", "challenge", "coordinates"],
      ...ROWS.map(([n, c, lat, lon]) => [n, c, `${lat},${lon}`]),
      ["Chiado", "Sing", cell],
    ]),
  );
const inTwoCells = (lat, lon) => imported(csv([HEADINGS, ...ROWS, ["Chiado", "Sing", lat, lon]]));
const asShape = (shape) => imported(kml(...MARKS, placemark(CHIADO, shape)));

describe("38.71, -9.14 is read from", () => {
  test.each([
    "38.71 -9.14",
    "38,71; -9,14",
    "38,71, -9,14",
    "38,71,-9,14",
    "38,71 -9,14",
    "(38.71, −9.14)",
    "38.71,-9.14,0",
    "38.71° N, 9.14° W",
    "N38.71 W9.14",
    "9.14W 38.71N",
    "lat: 38.71, lng: -9.14",
    `38°42'36.0"N 9°08'24.0"W`,
    "38º 42’ 36” N, 9º 8’ 24” O",
    "N 38° 42.600' W 009° 08.400'",
    "N 38 42.6 W 9 8.4",
    "38°42,6'N 9°8,4'W",
    "38°42.6', -9°8.4'",
    "POINT Z (-9.14 38.71 0)",
    "SRID=4326;point(-9.14 38.71)",
    "https://www.google.com/maps/place/Chiado/@38.7,-9.1,17z/data=!3m1!4b1!4m6!3m5!8m2!3d38.71!4d-9.14!16s",
    "https://www.google.pt/maps/@38.71,-9.14,17z",
    "https://www.google.com/maps/search/?api=1&query=38.71%2C-9.14",
    "https://www.google.com/maps/search/38.71,+-9.14?entry=tts",
    "https://www.google.com/maps/place/38%C2%B042'36.0%22N+9%C2%B008'24.0%22W/@38.7,-9.1,17z",
    "maps.google.com/?q=38.71,-9.14",
    "https://maps.apple.com/?q=Chiado&ll=38.71,-9.14",
    "https://www.openstreetmap.org/?mlat=38.71&mlon=-9.14#map=17/38.7/-9.1",
    "geo:38.71,-9.14",
  ])("%s", async (cell) => {
    const { territories, messages } = await inOneCell(cell);
    expect([territories[4], messages]).toEqual([{ ...CHIADO, points: 1, lat: 38.71, lon: -9.14 }, []]);
  });

  test.each([
    [`38°42'36"N`, `9°8'24"W`],
    ["38° 42,6'", "-9° 8,4'"],
    ["9.14 W", "38.71 N"],
    ["'+38.71", "'-9.14"],
    ["3.871E+01", "-9.14E+00"],
    ["38.71, -9.14", ""],
  ])("%s and %s", async (lat, lon) => {
    expect((await inTwoCells(lat, lon)).territories[4]).toMatchObject({ lat: 38.71, lon: -9.14 });
  });
});

test("less than a degree west keeps its sign", async () => {
  expect((await inTwoCells("51°30'", "-0°7.5'")).territories[4]).toMatchObject({ lat: 51.5, lon: -0.125 });
});

test.each([
  ["38.71", "", "half-position"],
  ["387100", "-91400", "out-of-range"],
  ["38.710.000", "-9.140.000", "bad-position"],
  ["38°72'", "-9°8'", "bad-position"],
  ["38.71", "(9.14)", "bad-position"],
  ["38.71N", "9.14N", "bad-position"],
  ["-9.14", "38.71", "swapped"],
  ["139.7", "35.6", "swapped"],
  ["38.71", "9.14", "far-away"],
  ["0", "0", "needs-pin"],
  ["n/a", "-", "needs-pin"],
])("%s and %s is reported as %s, by row", async (lat, lon, code) => {
  expect((await inTwoCells(lat, lon)).problems[0]).toMatchObject({
    code,
    where: { unit: "row", number: 6, name: "Chiado" },
  });
});

test.each([
  ["38,7139", "bad-position"],
  ["POINT (oops)", "bad-position"],
  ["POINT (-87000 -105000)", "out-of-range"],
  ["https://maps.app.goo.gl/abc123", "short-link"],
  ["Rua Garrett 120, Lisboa", "address-only"],
])("%s is kept without a pin, as %s", async (cell, code) => {
  const { territories, codes } = await inOneCell(cell);
  expect([territories[4].name, territories[4].lat, codes]).toEqual(["Chiado", undefined, [code]]);
});

describe("map files", () => {
  const ring = (size) =>
    `-9.14,38.71 ${-9.14 + size},38.71 ${-9.14 + size},${38.71 + size} -9.14,${38.71 + size} -9.14,38.71`;
  const polygon = (corners) =>
    `<Polygon><outerBoundaryIs><LinearRing><coordinates>${corners}</coordinates></LinearRing></outerBoundaryIs></Polygon>`;
  const SQUARE = [
    [38.71, -9.14],
    [38.71, -9.138],
    [38.712, -9.138],
    [38.712, -9.14],
  ];

  test("a place with only an address is kept, and listed as needing a pin", async () => {
    const { territories, messages } = await asShape("<address>Rua Garrett 120</address>");
    expect(territories[4]).toEqual({ ...CHIADO, points: 1, address: "Rua Garrett 120" });
    expect(messages).toEqual(["Place 5 (Chiado): It has only an address (“Rua Garrett 120”), and needs a pin."]);
  });

  test("an outline gets a pin in its middle", async () => {
    const { territories, codes } = await asShape(polygon(ring(0.002)));
    expect([territories[4], codes]).toEqual([{ ...CHIADO, points: 1, lat: 38.711, lon: -9.139, outline: SQUARE }, []]);
  });

  test("of several shapes, the point and the largest outline are kept", async () => {
    const point = "<Point><coordinates>-9.1395,38.7105</coordinates></Point>";
    const { territories, codes } = await asShape(
      `<MultiGeometry>${polygon(ring(0.001))}${point}${polygon(ring(0.002))}</MultiGeometry>`,
    );
    expect(territories[4]).toMatchObject({ lat: 38.7105, lon: -9.1395, outline: SQUARE });
    expect(codes).toEqual(["several-shapes"]);
  });

  test("a line is pinned halfway", async () => {
    const { territories, codes } = await asShape(
      "<LineString><coordinates>-9.14,38.71 -9.12,38.73</coordinates></LineString>",
    );
    expect([territories[4].lat, territories[4].lon, codes]).toEqual([38.72, -9.13, ["line"]]);
  });

  test("a detailed outline is simplified, and keeps its shape", async () => {
    const circle = Array.from(
      { length: 5000 },
      (_, n) => `${-9.14 + Math.cos(n / 795.8) / 1000},${38.71 + Math.sin(n / 795.8) / 1000}`,
    );
    const { territories, codes } = await asShape(polygon(circle.join(" ")));
    const { outline, lat, lon } = territories[4];
    expect(codes).toEqual(["simplified"]);
    expect(outline.length).toBeGreaterThan(20);
    expect(outline.length).toBeLessThanOrEqual(100);
    expect(Math.hypot(lat - 38.71, lon + 9.14)).toBeLessThan(0.00005);
  });

  test("every layer is read, in a KMZ with icons too", async () => {
    const layers = kml(
      `<Folder>${MARKS.slice(0, 2).join("")}</Folder><Folder><Folder>${MARKS.slice(2).join("")}</Folder></Folder>`,
    );
    const kmz = zipSync({
      "images/icon-1.png": new Uint8Array(50),
      "mapa.KML": strToU8(layers),
      "__MACOSX/._mapa.kml": new Uint8Array(9),
    });
    expect(await imported(kmz)).toMatchObject({ territories: EXPECTED, problems: [] });
  });

  test("a My Maps layer made from a sheet gives its columns, not their summary", async () => {
    const data = (name, value) => `<Data name="${name}"><value>${value}</value></Data>`;
    const columns = `<ExtendedData>${data("Desafio", "Sing")}${data("Pontos", "2.0")}</ExtendedData><Point><coordinates>-9.14,38.71</coordinates></Point>`;
    const mark = placemark({ name: "Chiado", challenge: "Desafio: Sing<br>Pontos: 2" }, columns);
    const { territories, codes } = await imported(kml(...MARKS, mark));
    expect([territories, codes]).toEqual([
      [...EXPECTED, { ...CHIADO, points: 2, lat: 38.71, lon: -9.14 }],
      ["no-points"],
    ]);
  });

  test("a bare ampersand loses nothing", async () => {
    expect((await imported(kml(...MARKS).replace("Rossio", "Fish & Chips"))).territories[3].name).toBe("Fish & Chips");
  });

  test("GPX waypoints are places", async () => {
    const points = ROWS.map(
      ([name, text, lat, lon]) => `<wpt lat="${lat}" lon="${lon}"><name>${name}</name><desc>${text}</desc></wpt>`,
    );
    expect((await imported(`<gpx>${points.join("")}</gpx>`)).territories).toEqual(EXPECTED);
  });

  test("shapes drawn with no properties get stand-ins", async () => {
    const features = ROWS.map(([, , lat, lon]) => ({
      type: "Feature",
      properties: null,
      geometry: { type: "MultiPoint", coordinates: [[lon, lat]] },
    }));
    const { territories, errors, codes } = await imported(JSON.stringify({ type: "FeatureCollection", features }));
    expect([errors, territories[3].name, territories[3].lat]).toEqual([[], "Territory 4", 38.7139]);
    expect(new Set(codes)).toEqual(new Set(["no-name", "no-challenges"]));
  });
});
