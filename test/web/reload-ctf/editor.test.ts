import { describe, expect, it } from "vitest";
import { mapProblems } from "../../../rules/reload-ctf/map-check.ts";
import { MAP_BOOK, MAP_IDS } from "../../../rules/reload-ctf/maps.ts";
import { seeded } from "../../../rules/seeded.ts";
import {
  GROUND_BRUSHES,
  hexOf,
  PIECE_BRUSHES,
  paint,
  toggleWall,
  twinOf,
} from "../../../web/reload-ctf/editor/brushes.ts";
import {
  MAX_FILE_BYTES,
  mapFragment,
  mapFrom,
  mapInFragment,
  mapJson,
  readMapFile,
} from "../../../web/reload-ctf/editor/map-file.ts";
import { centred, neighbourBy, seaOf } from "../../../web/reload-ctf/editor/sea.ts";
import { mirrored } from "../../../web/reload-ctf/editor/symmetry.ts";

const bridge = {
  name: "Ponte São João",
  hexes: [
    { at: "-1,0", terrain: "hq", team: "red" },
    { at: "0,0", terrain: "village", crate: 2, portal: true, beacons: 1 },
    { at: "1,0", terrain: "hq", team: "blue" },
  ],
  walls: [["-1,0", "0,0"]],
};
const sorted = ({ hexes, walls }) => ({
  hexes: hexes.toSorted((a, b) => a.at.localeCompare(b.at)),
  walls: walls.map((wall) => wall.toSorted().join(" ")).sort(),
});
const read = (text) => readMapFile(new Blob([text]));

describe("brushes", () => {
  it("keep what lies on a hex when its terrain changes", () => {
    expect(hexOf(paint(bridge, "jungle", "0,0", false), "0,0")).toEqual({ ...bridge.hexes[1], terrain: "jungle" });
  });

  it("move an HQ rather than add a second", () => {
    const map = paint(bridge, "red", "0,1", false);
    expect([hexOf(map, "-1,0"), hexOf(map, "0,1").team]).toStrictEqual([{ at: "-1,0", terrain: "plains" }, "red"]);
  });

  it("step a crate through its stars and away", () => {
    const three = paint(bridge, "crate", "0,0", false);
    expect(hexOf(three, "0,0").crate).toBe(3);
    expect(hexOf(paint(three, "crate", "0,0", false), "0,0")).not.toHaveProperty("crate");
  });

  it("take a hex's walls away with it, and with its pieces", () => {
    expect(paint(bridge, "water", "0,0", false)).toMatchObject({ hexes: { length: 2 }, walls: [] });
    const cleared = paint(bridge, "clear", "0,0", false);
    expect([hexOf(cleared, "0,0"), cleared.walls]).toStrictEqual([{ at: "0,0", terrain: "village" }, []]);
  });

  it("toggle a wall from either side, and raise none over water or a gap", () => {
    expect(toggleWall(bridge, "0,0", "-1,0", false).walls).toEqual([]);
    expect(toggleWall(bridge, "0,0", "0,1", false)).toEqual(bridge);
    expect(toggleWall(bridge, "-1,0", "1,0", false)).toEqual(bridge);
  });

  it("paint the other team's twin while mirroring", () => {
    expect(hexOf(paint(bridge, "red", "-2,1", true), "2,-1")).toEqual({ at: "2,-1", terrain: "hq", team: "blue" });
  });

  it("only ever make maps that are well formed, and that mirror into fair ones", () => {
    const random = seeded(5);
    const pick = (items) => items[random(items.length)];
    let map = bridge;
    for (let stroke = 0; stroke < 1500; stroke++) {
      const [brush, at, mirror] = [pick([...GROUND_BRUSHES, ...PIECE_BRUSHES]), pick(seaOf(map, 2)), random(2) === 0];
      map = brush === "wall" ? toggleWall(map, at, pick(seaOf(map, 2)), mirror) : paint(map, brush, at, mirror);
      expect(mapFrom(map)).toEqual(map);
      expect(mapProblems(map).filter(({ code }) => !code.startsWith("no-"))).toEqual([]);
      const fair = mirrored(map);
      const outer = fair.hexes.filter(({ at }) => at !== "0,0");
      expect(outer.map((hex) => hexOf(fair, twinOf(hex).at))).toEqual(outer.map(twinOf));
      expect(mapProblems(fair).filter(({ code }) => !code.startsWith("no-"))).toEqual([]);
    }
  });
});

describe("mirroring", () => {
  it.each(MAP_IDS)("leaves the built-in map %s as it is", (id) => {
    expect(sorted(mirrored(MAP_BOOK[id].map))).toEqual(sorted(MAP_BOOK[id].map));
  });

  it("copies red's half, on whichever side it is", () => {
    const hexes = [
      { at: "1,0", terrain: "hq", team: "red" },
      { at: "-3,0", terrain: "jungle" },
    ];
    expect(mirrored({ name: "", hexes, walls: [] }).hexes).toEqual([hexes[0], twinOf(hexes[0])]);
  });
});

describe("a map's file", () => {
  it.each([
    ["as saved", mapJson(bridge)],
    ["with a BOM and CRLF", `\uFEFF${mapJson(bridge).replaceAll("\n", "\r\n")}`],
    ["inside a match's options", JSON.stringify({ superstar: 90, map: bridge })],
  ])("loads %s", async (_, text) => {
    expect(await read(text)).toEqual(bridge);
  });

  it("loads when the map is not playable yet", async () => {
    const unfinished = { ...bridge, hexes: bridge.hexes.slice(0, 1) };
    expect(await read(mapJson(unfinished))).toEqual(unfinished);
  });

  it.each([
    ["", { fault: "not-json" }],
    ['{"hexes": [', { fault: "not-json" }],
    ["null", { fault: "not-a-map" }],
    ['{"map": "meadow"}', { fault: "not-a-map" }],
    ['{"hexes": 3}', { fault: "bad-field", field: "hexes" }],
    ['{"hexes": [{"at": "0,0", "terrain": "lava"}]}', { fault: "bad-field", field: "terrain", item: 1 }],
    ['{"hexes": [{"terrain": "plains"}]}', { fault: "bad-field", field: "at", item: 1 }],
    ['{"hexes": [], "walls": [["0,0", "1,0"], ["0,0"]]}', { fault: "bad-field", field: "walls", item: 2 }],
    ['{"hexes": [{"at": "0,0", "terrain": "hq", "tema": "red"}]}', { fault: "unknown-field", field: "tema", item: 1 }],
  ])("names what is wrong with %j", async (text, fault) => {
    expect(await read(text)).toEqual(fault);
  });

  it("is refused unread when it is too large", async () => {
    expect(await read(" ".repeat(MAX_FILE_BYTES + 1))).toEqual({ fault: "too-large" });
  });
});

describe("a map's link", () => {
  it("holds the whole map", () => {
    for (const map of [bridge, ...MAP_IDS.map((id) => MAP_BOOK[id].map)]) {
      expect(mapInFragment(mapFragment(map))).toEqual(map);
    }
  });

  it("is told from no link, and from one that was cut short", () => {
    expect(mapInFragment("")).toBeNull();
    expect(mapInFragment(mapFragment(bridge).slice(0, -20))).toEqual({ fault: "broken-link" });
  });
});

describe("the sea", () => {
  it("has a far-off map moved to its middle, and a near one left alone", () => {
    const far = JSON.parse(JSON.stringify(bridge).replace(/"(-?\d),0"/g, (_, q) => `"${Number(q) + 40},-30"`));
    expect(centred(far)).toEqual(bridge);
    expect(centred(bridge)).toBe(bridge);
  });

  it("is crossed in a straight column by the arrow keys", () => {
    const down = (at) => neighbourBy("ArrowDown", at)[0];
    expect(down(down("0,0"))).toBe("-1,2");
    for (const at of ["0,0", "0,-1", "2,1"]) expect(neighbourBy("ArrowUp", down(at))[0]).toBe(at);
  });
});
