import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { boardSchema } from "../../../rules/territories/board.ts";
import { BOARDS } from "../../../rules/territories/boards/index.ts";
import { draftOf, obstacle, toBoard } from "../../../web/territories/organiser/draft.ts";
import { storageWith } from "../storage.ts";

const named = (name, more = {}) => ({
  name,
  territories: ["A", "B", "C"].map((name, key) => ({
    key,
    name,
    challenge: "Sing",
    points: 1,
    ...(key === 0 && more),
  })),
});

/** A tab that hears no `storage` event until `hear()`. One tab must have loaded before the next is opened. */
async function tab(storage, session = storageWith()) {
  vi.resetModules();
  const listeners = [];
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("sessionStorage", session);
  vi.stubGlobal("addEventListener", (_type, listener) => listeners.push(listener));
  const library = await import("../../../web/territories/organiser/library/boards.ts");
  return {
    ...library,
    ...(await import("../../../web/territories/organiser/library/editing.ts")),
    ...(await import("../../../web/territories/organiser/library/carry.ts")),
    names: () => library.boards.value.map(({ draft }) => draft.name),
    hear: () => listeners[0](),
  };
}

async function editing(draft, storage = storageWith()) {
  const page = await tab(storage);
  page.openBoard(page.addBoard(draft));
  return page;
}

const rows = (page) => page.draft.value.territories.map(({ name }) => name);

afterEach(() => vi.unstubAllGlobals());

test("the first release's draft and the one it replaced both become boards, once, and Undo swaps neither", async () => {
  const problems = [{ code: "bad-points", values: ["2.5"], where: { unit: "row", number: 2, name: "A" } }];
  const mine = {
    ...named({ en: "Mine", pt: "Meu" }, { lat: 38.7, lon: -9.1, answers: ["x "] }),
    note: "Ten",
    problems,
  };
  const storage = storageWith({ "board-draft": mine, "board-draft-replaced": named("Older") });
  await tab(storage);
  const page = await tab(storage);
  expect(page.pack()).toEqual([mine, named("Older")]);
  expect(Object.keys(storage).filter((key) => key.includes("board-draft"))).toEqual([]);
  page.undo();
  expect([page.draft.value, page.canUndo.value]).toEqual([mine, false]);
  expect(obstacle(mine)).toBe("toDismiss");
});

test("a released draft stays where it is while its copy cannot be stored", async () => {
  const storage = storageWith({ "board-draft": named("Mine") });
  Object.getPrototypeOf(storage).setItem = () => {
    throw new Error("full");
  };
  const page = await tab(storage);
  expect([page.draft.value, page.isSaved(page.openId.value)]).toEqual([named("Mine"), false]);
  expect(JSON.parse(storage["bandeira:board-draft"])).toEqual(named("Mine"));
});

test("looking at built-in boards keeps nothing and costs nothing, and changing one keeps a copy", async () => {
  const page = await editing(named("Mine"));
  for (const board of [BOARDS.party, BOARDS.sofa]) page.lookAt(draftOf(board));
  expect(page.pack()).toEqual([named("Mine")]);
  page.removeEntry(0);
  expect(page.names()).toEqual([BOARDS.sofa.name, "Mine"]);
});

test("keystrokes in one field are one step, Redo brings it back, and a new change ends Redo", async () => {
  const page = await editing(named("Mine"));
  for (const name of ["Ar", "Arch"]) page.reviseEntry(0, { name }, "name");
  page.removeEntry(1);
  page.undo();
  page.undo();
  expect([rows(page), page.canUndo.value]).toEqual([["A", "B", "C"], false]);
  page.redo();
  expect(rows(page)).toEqual(["Arch", "B", "C"]);
  page.reviseEntry(2, { name: "Sé" }, "name");
  page.redo();
  expect(page.pack()[0].territories.map(({ name }) => name)).toEqual(["Arch", "B", "Sé"]);
});

test("two tabs on one board keep both their changes, even before they hear of them, and Undo takes neither", async () => {
  const storage = storageWith();
  const one = await editing(named("Mine"), storage);
  const two = await tab(storage);
  one.reviseEntry(0, { name: "One" });
  two.reviseEntry(1, { name: "Two" });
  one.addEntry({ name: "D", challenge: "", points: 1 });
  two.undo();
  one.hear();
  for (const page of [one, two]) expect(rows(page)).toEqual(["One", "Two", "C", "D"]);
});

test("two tabs on two boards stay on them, and a board deleted elsewhere comes back when written in", async () => {
  const storage = storageWith();
  const one = await editing(named("First"), storage);
  const two = await editing(named("Second"), storage);
  two.deleteBoard(one.openId.value);
  one.hear();
  expect([one.names(), one.draft.value.name]).toEqual([["Second"], "First"]);
  one.removeEntry(0);
  expect((await tab(storage)).names()).toEqual(["First", "Second"]);
});

test("boards leave room for the keys, and one that did not fit is stored once another is deleted", async () => {
  const storage = storageWith();
  const page = await tab(storage);
  const kept = ["1", "2", "3", "4", "5"].map((name) => page.addBoard(named(name, { picture: "x".repeat(850_000) })));
  expect(kept.map(({ id }) => page.isSaved(id))).toEqual([true, true, true, true, false]);
  page.deleteBoard(kept[0].id);
  expect((await tab(storage)).names()).toEqual(["5", "4", "3", "2"]);
});

test("a library is carried to another browser whole, replacing nothing, however often", async () => {
  const faults = [{ field: "points", said: "2.5", problem: { code: "bad-points", values: ["2.5"] } }];
  const laptop = await editing(named("Mine", { points: 0, faults }));
  laptop.addBoard(draftOf(BOARDS.lisbon));
  const carried = JSON.parse(JSON.stringify(laptop.pack()));
  const phone = await editing(named("Mine"));
  expect(phone.unpack(carried)).toBe(0);
  const broken = [null, { name: "No list" }, named("Odd", { answers: "yes" })];
  expect(phone.unpack([...carried, ...broken])).toBe(3);
  expect(phone.pack()).toEqual([...carried, named("Mine")]);
});

test("a fault stops the match until its own field is written, or it is dismissed", async () => {
  const fault = (field, code) => ({ field, said: "?", problem: { code, values: ["?"] } });
  const page = await editing(
    named("Mine", { faults: [fault("lat", "bad-position"), fault(undefined, "extra-cells")] }),
  );
  page.reviseEntry(0, { name: "Arch" });
  expect(page.draft.value.territories[0].faults).toHaveLength(2);
  page.reviseEntry(0, { lat: 38, lon: -9 });
  expect(obstacle(page.draft.value)).toBe("toFinish");
  page.dismissFault(0, 0);
  expect(obstacle(page.draft.value)).toBe(null);
});

test.each([
  [true, { hint: "  ", hintMinutes: 2, tries: 3, pictureOnTile: true, choices: ["", " "], ticks: [true, false] }],
  [true, { choices: ["Tejo ", "Douro", ""], answers: ["Tejo "], hint: "South", hintMinutes: 0.5 }],
  [false, { choices: ["Tejo", ""], answers: ["Tejo"] }],
  [false, { choices: ["Tejo", "Douro"], answers: [] }],
  [false, { choices: ["Tejo", "Tejo ", "Douro"], answers: ["Douro"] }],
  [false, { choices: [..."abcdefghi"], answers: ["a"] }],
  [false, { hint: "x".repeat(501) }],
])("the editor and the service agree that a challenge is fit to play: %s, %j", (isFit, more) => {
  const draft = named("Mine", more);
  const sent = JSON.parse(JSON.stringify(toBoard(draft, "")));
  expect([obstacle(draft) === null, v.safeParse(boardSchema, sent).success]).toEqual([isFit, isFit]);
});
