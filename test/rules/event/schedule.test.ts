import { describe, expect, test } from "vitest";
import { currentTable, isReliedOn, teamsAt, UNPLAYED } from "../../../rules/event/fixture.ts";
import { schedule as scheduleOf } from "../../../rules/event/schedule.ts";
import { champions, standings as standingsOf } from "../../../rules/event/standings.ts";
import { SETTLED } from "../../../rules/event/types.ts";

const seeds = (count) => [...Array(count).keys()];
const schedule = (format, count, progress) => scheduleOf(format, { seeds: seeds(count) }, progress);
const standings = (format, count, tables) => standingsOf(format, seeds(count), tables);
const sizes = (most) => Array.from({ length: most - 1 }, (_, index) => index + 2);
const ended = (winners, score = null, reason = "superstar") => ({ match: "m", score, result: { winners, reason } });
const firstListedWins = ({ red, blue }) => ended([red < blue ? "red" : "blue"]);

/** Plays the last open table until none is, so that rounds overlap. */
function playOut(format, teams, decide) {
  const progress = [];
  for (;;) {
    const tables = schedule(format, teams, progress);
    const open = tables.filter(({ status }) => status === "open");
    expect(new Set(open.flatMap(teamsAt)).size).toBe(2 * open.length);
    if (open.length === 0) {
      const ranked = standings(format, teams, tables);
      return { tables, ranked, champions: champions(format, tables, ranked) };
    }
    progress[tables.indexOf(open.at(-1))] = decide(open.at(-1));
  }
}

describe("a round robin", () => {
  test.each(sizes(16))("of %i has each pair meet once, with sides and byes shared out", (teams) => {
    const { tables, ranked, champions } = playOut("round-robin", teams, firstListedWins);
    const played = tables.filter(({ status }) => status === "finished");
    expect(played).toHaveLength((teams * (teams - 1)) / 2);
    expect(new Set(played.map((table) => `${teamsAt(table).sort()}`)).size).toBe(played.length);
    for (let team = 0; team < teams; team++) {
      const own = tables.filter((table) => teamsAt(table).includes(team));
      expect(own.map(({ round }) => round)).toEqual(own.map((_, index) => index + 1));
      expect(own.filter(({ status }) => status === "bye")).toHaveLength(teams % 2);
      expect(Math.abs(2 * played.filter(({ red }) => red === team).length - (teams - 1))).toBeLessThanOrEqual(1);
      expect(ranked[team]).toMatchObject({ team, rank: team + 1, points: 3 * (teams - 1 - team) });
    }
    expect(champions).toEqual([0]);
  });

  test("a table to be replayed waits while one of its teams is at a later one", () => {
    const tables = schedule("round-robin", 3, [UNPLAYED, UNPLAYED, { ...UNPLAYED, match: "m" }]);
    expect(tables[0].status).toBe("waiting");
    expect(currentTable(tables, 2)).toBe(tables[2]);
  });

  test("teams level on points go by their own match before score difference", () => {
    const winner = { "0,1": 1, "0,2": 0, "0,3": 0, "1,2": 1, "1,3": 3, "2,3": 2 };
    const { ranked } = playOut("round-robin", 4, (table) => {
      const won = winner[teamsAt(table).sort()];
      const side = table.red === won ? "red" : "blue";
      return ended([side], { red: 0, blue: 0, [side]: won === 0 || won === 3 ? 50 : 1 });
    });
    expect(ranked.map(({ team }) => team)).toEqual([1, 0, 2, 3]);
  });

  test("teams that nothing separates share the title", () => {
    const { ranked, champions } = playOut("round-robin", 3, () => ended(["red", "blue"]));
    expect(ranked.map(({ rank, points, shared }) => [rank, points, shared])).toEqual(Array(3).fill([1, 2, 2]));
    expect(champions).toEqual([0, 1, 2]);
  });
});

describe("a knockout", () => {
  test.each([...sizes(17), 31, 33, 64])(
    "of %i gives its byes to the first listed, and keeps the top two for the final",
    (teams) => {
      const { tables, ranked, champions } = playOut("knockout", teams, firstListedWins);
      const byes = tables.filter(({ status }) => status === "bye");
      expect(tables.length - byes.length).toBe(teams - 1);
      expect(byes.every((bye) => bye.round === 1 && teamsAt(bye)[0] < byes.length)).toBe(true);
      expect(tables.at(-1)).toMatchObject({ red: 0, blue: 1, next: null });
      expect(ranked.slice(0, 4).map(({ rank }) => rank)).toEqual([1, 2, 3, 3].slice(0, teams));
      expect(champions).toEqual([0]);
    },
  );

  test("a shared win sends nobody on", () => {
    const tables = schedule("knockout", 4, [ended(["red", "blue"]), ended(["blue"])]);
    expect(tables.map(({ status }) => status)).toEqual(["tied", "finished", "waiting"]);
    expect(tables[2]).toMatchObject({ red: null, blue: 2 });
  });

  test("when both teams are put out, the next rival has a bye, and a start beyond it fixes the result", () => {
    const progress = [
      ended([], null, SETTLED),
      ended(["red"]),
      ended(["red"]),
      ended(["red"]),
      UNPLAYED,
      ended(["red"]),
    ];
    const tables = schedule("knockout", 8, progress);
    expect(tables[4]).toMatchObject({ status: "bye", red: null, blue: 3 });
    expect(tables[6]).toMatchObject({ status: "open", red: 3, blue: 1 });
    const people = Array(8).fill({ name: "", bot: null });
    expect(isReliedOn(tables, tables[0], people)).toBe(false);
    expect(isReliedOn(schedule("knockout", 8, [...progress, { ...UNPLAYED, match: "m" }]), tables[0], people)).toBe(
      true,
    );
  });

  test("a later table of bots fixes no result, unless the organiser settled it", () => {
    const teams = ["easy", "easy", null].map((bot) => ({ name: "", bot }));
    const isFixedBy = (semiFinal, final) => {
      const tables = schedule("knockout", 3, [UNPLAYED, ended([semiFinal]), final]);
      return isReliedOn(tables, tables[1], teams);
    };
    expect(isFixedBy("red", ended(["red"]))).toBe(false);
    expect(isFixedBy("red", ended(["red"], null, SETTLED))).toBe(true);
    expect(isFixedBy("blue", ended(["red"]))).toBe(true);
  });
});

test.each([
  [["red"], SETTLED, [6, 0]],
  [["blue"], SETTLED, [0, 0]],
  [["red", "blue"], SETTLED, [0, 0]],
  [[], SETTLED, [0, 0]],
  [["blue"], "resigned", [6, 0]],
])("red's 6-0, given to %j by reason of %s, counts as %j", (winners, reason, counted) => {
  const tables = schedule("round-robin", 2, [ended(winners, { red: 6, blue: 0 }, reason)]);
  const { scored, conceded } = standings("round-robin", 2, tables).find(({ team }) => team === tables[0].red);
  expect([scored, conceded]).toEqual(counted);
});
