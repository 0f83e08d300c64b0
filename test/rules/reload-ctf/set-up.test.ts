import { expect, test } from "vitest";
import { reloadCtf } from "../../../rules/reload-ctf/index.ts";
import { SEATS } from "../../../rules/reload-ctf/seats.ts";
import { BLUE_HQ, begun, dealt, RED_HQ } from "./table.ts";

test("[P] two teams of two characters", () => {
  expect(reloadCtf.seats(dealt().setup).map(({ seat, side, rematchSeat }) => [seat, side, rematchSeat])).toEqual([
    ["red1", "red", "blue1"],
    ["blue1", "blue", "red1"],
    ["red2", "red", "blue2"],
    ["blue2", "blue", "red2"],
  ]);
});

test("[B] turns go red1, blue1, red2, blue2", () => {
  const t = begun();
  const order = [1, 2, 3, 4].map(() => t.end().state.active);
  expect(order).toEqual(["blue1", "red2", "blue2", "red1"]);
});

test("[P] each flag starts on its team's HQ, and [H] characters off the board", () => {
  const view = dealt().view();
  expect(view).toMatchObject({ turn: 0, active: null, flags: { red: { at: RED_HQ }, blue: { at: BLUE_HQ } } });
  for (const seat of SEATS) expect(view.characters[seat]).toMatchObject({ at: null, pool: 5, injuries: 0 });
});

test("[P] of 21 HQ Event tokens, one goes at once to blue", () => {
  expect(dealt().view()).toMatchObject({
    hqSupply: 20,
    fame: { red: { total: 0, tokens: [] }, blue: { total: 4, tokens: [{ kind: "hq", value: 4 }] } },
  });
});

test("[P] each seat draws two 1-star cards, keeps one face down and discards the other", () => {
  const t = dealt({}, (bound) => bound - 1);
  t.state.characters.red1.offer.cards = ["bow", "baton"];
  t.state.characters.blue1.offer.cards = ["sickle", "sickle"];
  expect(t.actions("keep", "blue1")).toEqual([{ type: "keep", cards: ["sickle"] }]);
  expect(t.why({ type: "keep", cards: ["bow", "baton"] }, "red1")).toBe("not-offered");
  t.as("red1", { type: "keep", cards: ["baton"] });
  expect(t.view("red2").characters.red1.backpack).toEqual(["baton"]);
  expect(t.view("blue1").characters.red1).toMatchObject({ backpack: null, backpackSize: 1 });
  expect(t.view().discards).toEqual(["bow"]);
  expect(t.why({ type: "keep", cards: ["baton"] }, "red1")).toBe("not-asked");
});

test("[H] each seat is dealt two of the eight characters and keeps one", () => {
  const t = dealt();
  expect(new Set(SEATS.flatMap((seat) => t.state.characters[seat].candidates)).size).toBe(8);
  expect(t.why({ type: "character", id: "echo" }, "red1")).toBe("not-offered");
  expect(t.as("red1", { type: "character", id: "duke" }).red1.id).toBe("duke");
  expect(t.actions("character", "red1")).toEqual([]);
});

test('[H] characters: "none" plays without abilities', () => {
  expect(dealt({ characters: "none" }).actions("character", "red1")).toEqual([]);
  expect(begun({ characters: "none" }).view()).toMatchObject({ turn: 1, characters: { red1: { id: null } } });
});

test("[H] all seats choose at the same time, and no character is shown before the last choice", () => {
  const t = dealt().as("blue1", { type: "character", id: "blitz" });
  expect(t.view().waiting).toEqual(SEATS);
  expect(t.view("red1").characters.blue1).toMatchObject({ id: null, spaces: { run: [4, 3, 2] } });
  expect(t.told("red1")).toEqual([{ type: "character", seat: "blue1", id: null }]);
  expect(t.why({ type: "end-turn" }, "red1")).toBe("setting-up");
  const started = begun();
  expect(started.view().characters.blue1.id).toBe("dax");
  expect(started.event("lineup").characters).toEqual({ red1: "korat", blue1: "dax", red2: "echo", blue2: "kaiser" });
});
