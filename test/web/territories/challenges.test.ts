import { describe, expect, test } from "vitest";
import { amendmentOf, formOf } from "../../../web/territories/console/amendment.ts";
import { posterPath } from "../../../web/territories/scan/link.ts";
import { routeOf } from "../../../web/territories/scan/route.ts";

describe("a poster's link", () => {
  const [ID, OTHER] = ["abcdef0123456789", "9876543210fedcba"];
  const fragment = new URL(posterPath(ID, "PQRSTUVW"), "https://bandeira.test").hash;
  const known = (id, status, role = "player") => ({ id, status, role });

  test("does not give the match's own link to a passer-by", () => expect(fragment).toBe("#PQRSTUVW.abcdef"));

  test.each([
    [[], "noSeat"],
    [[known(ID, "playing", "watcher")], "noSeat"],
    [[known(ID, "lobby")], "notStarted"],
    [[known(ID, "finished")], "over"],
    [[known(ID, "playing", "follower")], "follower"],
    [[known(ID, "lobby", "official")], "official"],
    [[known(OTHER, "lobby")], "otherMatch"],
  ])("in a browser with %j stops at %s", (matches, halt) => expect(routeOf(fragment, matches).halt).toBe(halt));

  test("goes to its own match first, and otherwise to the one being played", () => {
    const [own, other] = [known(ID, "playing"), known(OTHER, "playing")];
    expect(routeOf(fragment, [other, own])).toEqual({ code: "PQRSTUVW", match: own, foreign: false });
    expect(routeOf(fragment, [known(ID, "finished"), other])).toEqual({
      code: "PQRSTUVW",
      match: other,
      foreign: true,
    });
  });

  test("that was cut short says so", () => expect(routeOf("#PQRS", []).halt).toBe("damaged"));
});

describe("the form that corrects a territory", () => {
  const territory = {
    name: "Oak",
    challenge: "Sing",
    pt: { name: "Oak", challenge: "Canta" },
    answers: ["A"],
    choices: ["A", "B"],
    lat: 1,
    lon: 2,
  };
  const before = formOf(territory, "pt", true);

  test.each([
    [{}, {}],
    [
      { name: "Elm", challenge: "Dança " },
      { name: "Elm", challenge: { en: "Sing", pt: "Dança" } },
    ],
    [{ answers: "B\n\n" }, { answers: ["B"] }],
    [{ pin: "38.7139, -9.1394" }, { lat: 38.7139, lon: -9.1394 }],
    [{ pin: "" }, { lat: null, lon: null }],
    [{ pin: "by the oak" }, "pin"],
    [{ name: " " }, "empty"],
    [{ answers: "C" }, "unfair"],
  ])("turns %j into %j", (typed, sent) => {
    expect(amendmentOf(territory, "pt", before, { ...before, ...typed })).toEqual(sent);
  });

  test("parts answers at a bar, as the editor does", () => {
    const puzzle = { name: "Oak", challenge: "How many?", answers: ["9"] };
    const form = formOf(puzzle, "en", true);
    expect(amendmentOf(puzzle, "en", form, { ...form, answers: "8 | eight" })).toEqual({ answers: ["8", "eight"] });
  });

  test("offers a host who plays nothing that their team cannot see", () => {
    expect(Object.keys(formOf({ name: "Oak", challenge: null }, "en", false))).toEqual(["name", "address", "pin"]);
  });

  test("lets a host who plays replace the answers unseen, or leave them", () => {
    const puzzle = { name: "Oak", challenge: null, typed: true };
    const form = formOf(puzzle, "en", false);
    expect(amendmentOf(puzzle, "en", form, { ...form, newAnswers: "8\neight" })).toEqual({ answers: ["8", "eight"] });
    expect(amendmentOf(puzzle, "en", form, { ...form, newAnswers: " \n" })).toEqual({});
  });
});
