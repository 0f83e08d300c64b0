import { describe, expect, test } from "vitest";
import { readRoster, rosterFault } from "../../../rules/event/roster.ts";

const names = (pasted) => readRoster(pasted).map(({ name }) => name);

describe("a pasted list", () => {
  test.each([
    ["clean", "Lobos\nÁguias\nOs Vizinhos"],
    ["with CRLF, blank lines and padding", "\ufeff\r\n  Lobos \r\n\r\nÁguias\t\r\nOs\u00a0 Vizinhos\r\n\r\n"],
    ["with decomposed accents", "Lobos\rA\u0301guias\rOs Vizinhos"],
    ["numbered with points", "1. Lobos\n2. Águias\n3. Os Vizinhos"],
    ["numbered every which way", "1)Lobos\n(2) Águias\n3 - Os Vizinhos"],
    ["numbered with ordinals", "1.º Lobos\n2º - Águias\n#3 Os Vizinhos"],
    ["numbered with ordinals but for a late entry", "1ª Lobos\n2ª Águias\nOs Vizinhos"],
    ["numbered with nothing but a space", "1 Lobos\n2 Águias\n3 Os Vizinhos"],
    ["numbered but for a late entry", "1. Lobos\n2. Águias\nOs Vizinhos"],
    ["numbered with places still empty", "1. Lobos\n2. Águias\n3. Os Vizinhos\n4.\n5. "],
    ["from a spreadsheet", "1\tLobos\r\n2\tÁguias\r\n3\tOs Vizinhos\r\n"],
    ["from a chat", "Equipas:\n- Lobos\n• \u2060Águias\n* Os Vizinhos"],
    ["with a separator after each line", "Lobos,\nÁguias;\nOs Vizinhos"],
    ["quoted, as in a CSV file", '"Lobos"\n"Águias",\n"Os Vizinhos"'],
    ["on one line", "Lobos, Águias; Os Vizinhos"],
  ])("%s gives the same teams", (_, pasted) => {
    expect(names(pasted)).toEqual(["Lobos", "Águias", "Os Vizinhos"]);
  });

  test("keeps what belongs to a name", () => {
    const teams = ["1. FC Porto", "7 Colinas", "=1+1", "-1", "<b>Zé</b>", "Pão, Queijo", "Robot", "3.14", "__proto__"];
    expect(names(teams.join("\n"))).toEqual(teams);
    expect(names("1. 7 Colinas\n2. 1. FC Porto")).toEqual(["7 Colinas", "1. FC Porto"]);
  });

  test.each([
    ["7ºA", "7ºB", "8ºA"],
    ["7.º A", "7.º B", "8.º C"],
    ["7-A", "7-B", "8-A"],
    ["1ª Secção", "2ª Secção"],
    ["1ºA", "2ºB", "3ºC"],
    ["1.º Ano A", "2.º Ano B", "Professores"],
    ["5º Lobos", "9º Águias"],
  ])("keeps the numbers of %s and %s, and drops a list's own from before them", (...teams) => {
    expect(names(teams.join("\n"))).toEqual(teams);
    expect(names(teams.join(", "))).toEqual(teams);
    for (const mark of [". ", ") ", "\t", " ", ".º - "]) {
      expect(names(teams.map((team, index) => `${index + 1}${mark}${team}`).join("\n"))).toEqual(teams);
    }
  });

  test("marks bots in either language", () => {
    expect(readRoster("A (bot)\nB [Bot: easy]\nC (bot difícil)\nD (botas)\nE (bot expert)\nF (bot Perito)")).toEqual([
      { name: "A", bot: "normal" },
      { name: "B", bot: "easy" },
      { name: "C", bot: "hard" },
      { name: "D (botas)", bot: null },
      { name: "E", bot: "expert" },
      { name: "F", bot: "expert" },
    ]);
  });
});

test.each([
  ["Lobos", "knockout", { code: "too-few-teams", limit: 2, count: 1 }],
  ["Zé\nAna\nZÉ (bot)", "knockout", { code: "duplicate-team", name: "ZÉ" }],
  [`Ana\n${"x".repeat(41)}`, "knockout", { code: "name-too-long", name: "x".repeat(41) }],
  [[..."abcdefghijklmnopq"].join("\n"), "round-robin", { code: "too-many-teams", limit: 16, count: 17 }],
  [[..."abcdefghijklmnopq"].join("\n"), "knockout", null],
])("the fault of list %#", (pasted, format, fault) => {
  expect(rosterFault(readRoster(pasted), format, 40)).toEqual(fault);
});
