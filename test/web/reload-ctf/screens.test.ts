import { readdirSync, readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { describe, expect, it } from "vitest";
import { MAP_BOOK } from "../../../rules/reload-ctf/maps.ts";
import { centreOf } from "../../../web/reload-ctf/board/geometry.ts";
import { reloadCtf } from "../../../web/reload-ctf/listing.ts";
import { Stage } from "../../../web/reload-ctf/result/Stage.tsx";
import { overtaken } from "../../../web/reload-ctf/table/advice/describe.ts";
import { routesOf } from "../../../web/reload-ctf/table/adviser.ts";
import { createControls } from "../../../web/reload-ctf/table/controls.ts";
import { hexToward } from "../../../web/reload-ctf/table/keyboard.ts";
import { linesOf } from "../../../web/reload-ctf/table/Log.tsx";
import { Roster } from "../../../web/reload-ctf/table/Roster.tsx";
import { Status } from "../../../web/reload-ctf/table/Status.tsx";
import { Fight } from "../../../web/reload-ctf/table/sheets/Fight.tsx";
import { Sheets } from "../../../web/reload-ctf/table/sheets/Sheets.tsx";
import tableTexts from "../../../web/reload-ctf/texts/table.pt.ts";
import { startCourse } from "../../../web/reload-ctf/tutorial/course.ts";
import tutorialTexts from "../../../web/reload-ctf/tutorial/texts.pt.ts";
import { loadTexts } from "../../../web/shell/language.ts";

await loadTexts("en");

const words = (component, props) =>
  render(h(component, props))
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ");

/** The tutorial's match at its end, with some of its snapshot replaced. */
function matchWith({ view = {}, log = [], ...changes } = {}) {
  const { match } = startCourse(999);
  const snapshot = match.snapshot.value;
  return {
    ...match,
    log: signal([...match.log.value, ...log]),
    snapshot: signal({ ...snapshot, ...changes, view: { ...snapshot.view, ...view } }),
  };
}
const tableWith = (changes?) => createControls(matchWith(changes), routesOf);

describe("a result", () => {
  it.each([
    ["ruling", ["blue"], "Blue wins! A ruling settled it, whatever the fame.", "Blue wins, by a ruling."],
    ["annulled", [], "Match annulled Nobody wins", "The match is annulled."],
    ["host", ["red"], "Red wins! The organiser ended the match early.", "The organiser ends it. Red wins."],
  ])("by %s is told as that, in the finale and in the Fame sheet", (reason, winners, finale, sheet) => {
    const result = { reason, winners };
    const table = tableWith({ view: { result, turnsLeft: 0 } });
    expect(words(Stage, { view: table.view.value, result, side: "red", nameOf: table.playerOf })).toContain(finale);
    expect(words(Sheets, { table, sheet: "fame" })).toContain(sheet);
    expect(words(Sheets, { table, sheet: "fame" })).not.toContain("0 turns");
  });
});

describe("the table", () => {
  it("lists Team spirit among a fight's fame", () => {
    const event = matchWith().log.value.find(({ type }) => type === "fight");
    const table = tableWith({ log: [{ type: "fame", team: "red", kind: "spirit", value: 2, version: event.version }] });
    expect(words(Fight, { table, event })).toMatch(/Red \+3 fame \(Injury\)\. Red \+2 fame \(Team spirit\)\./i);
  });

  it("calls a bot by the name that its event gave it, as the result does", () => {
    const seats = ["red1", "blue1", "red2", "blue2"].map((seat) => ({
      seat,
      name: null,
      bot: "easy",
      botName: "Robo",
    }));
    const table = tableWith({ seats });
    const result = { reason: "supply", winners: ["red"] };
    expect(words(Roster, { table })).toContain("Robo");
    expect(words(Stage, { view: table.view.value, result, nameOf: table.playerOf })).toContain("Robo");
  });

  it("says that time ran out for as long as the bot plays, and why a late move lapsed", () => {
    const log = [{ type: "timeout", seats: ["red2"], version: 90 }];
    const table = tableWith({ view: { overdue: ["red2"] }, log });
    expect(words(Status, { table })).toContain("Time is up: a bot plays for you");
    expect(overtaken(table.match, { seat: "red2", seen: 89 })).toBe(
      "Your time ran out first, and a bot played for you.",
    );
  });

  it("gives a guest the clock and each option that differs from the rule page", () => {
    const options = { ...matchWith().snapshot.value.options, clock: "live", characters: "none", superstar: 50 };
    expect(reloadCtf.terms(options).map(({ en }) => en)).toEqual([
      "90 seconds a turn",
      "No abilities",
      "Superstar at 50 fame",
    ]);
  });

  it("is crossed by Up and Down one row at a time", () => {
    const hexes = MAP_BOOK.meadow.map.hexes.map(({ at }) => at);
    const heightOf = (at) => Math.round(centreOf(at, false)[1]);
    const rows = [...new Set(hexes.map(heightOf))].sort((one, other) => one - other);
    const rowOf = (at) => (at ? rows.indexOf(heightOf(at)) : undefined);
    for (const at of hexes) {
      const reached = ["ArrowUp", "ArrowDown"].map((key) => rowOf(hexToward(hexes, at, key, false)));
      expect(reached, at).toEqual([rowOf(at) - 1, rowOf(at) + 1].map((row) => (row in rows ? row : undefined)));
    }
  });

  it("puts no CSS filter on the island, where Safari would ignore it", () => {
    const sheets = readdirSync("web/reload-ctf/board").filter((file) => file.endsWith(".css"));
    for (const file of [...sheets.map((name) => `board/${name}`), "table/styles/marks.css", "table/styles/stage.css"])
      expect(readFileSync(`web/reload-ctf/${file}`, "utf8"), file).not.toMatch(/\sfilter:/);
  });
});

describe("the tutorial", () => {
  it("reports its first injury as an injury", () => {
    const [first] = linesOf(tableWith(), 999).filter(({ event }) => event.type === "fame");
    expect(first.text).toBe("Red +3 fame (Injury).");
  });

  it("names the Portuguese Undo button as the table does", () => {
    expect(tutorialTexts.recap.crate).toContain(tableTexts.undo);
  });
});
