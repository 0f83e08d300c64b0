import { emptyTable } from "../../../rules/reload-ctf/deal.ts";
import { openAdjustment } from "../../../rules/reload-ctf/equipment.ts";
import { FAME, SUPERSTAR } from "../../../rules/reload-ctf/numbers.ts";
import type { Action, CardId, Face, Hex, Seat, Setup, State } from "../../../rules/reload-ctf/types.ts";

const [RED_HQ, VILLAGE, FIELD, BLUE_HQ] = ["-1,0", "0,0", "1,0", "2,0"];

export const SETUP: Setup = {
  map: {
    name: { en: "Training Island", pt: "Ilha de Treino" },
    hexes: [
      { at: "0,-1", terrain: "mountain" },
      { at: "1,-1", terrain: "plains" },
      { at: "2,-1", terrain: "jungle" },
      { at: RED_HQ, terrain: "hq", team: "red" },
      { at: VILLAGE, terrain: "village", crate: 3 },
      { at: FIELD, terrain: "plains" },
      { at: BLUE_HQ, terrain: "hq", team: "blue" },
      { at: "-1,1", terrain: "jungle" },
      { at: "0,1", terrain: "plains" },
      { at: "1,1", terrain: "plains" },
    ],
    walls: [],
  },
  characters: "none",
  secondCapture: "fame",
  hints: true,
  superstar: SUPERSTAR.default,
  fame: FAME,
  clock: "none",
};

/** The first turn, with nothing dealt and everyone but the learner's first character already on the island. */
export function opening(): State {
  const state = emptyTable(SETUP);
  const { red1, red2, blue1, blue2 } = state.characters;
  red2.at = RED_HQ;
  blue1.at = BLUE_HQ;
  blue2.at = BLUE_HQ;
  openAdjustment(red1);
  return { ...state, turn: 1, active: "red1", phase: "respawn", hqSupply: state.hqSupply - 1 };
}

/** An action, with the dice that it rolls (the attacker's first) or the cards that it draws. */
export interface Move {
  seat: Seat;
  action: Action;
  dice?: Face[];
  cards?: CardId[];
}

export const CHAPTERS = ["run", "loot", "defence", "fight", "flag", "pass", "capture"] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** The learner makes a lesson's red moves. Any other lesson waits for Next, and then plays its moves by itself. */
export interface Lesson<Id = LessonId> {
  id: Id;
  chapter: Chapter;
  moves: Move[];
  /** The part of the table that a lesson with nothing to touch is about. */
  about?: "seat:red1" | "seat:blue1" | "fame";
}

const runs = (seat: Seat, ...hexes: Hex[]): Move[] => hexes.map((to) => ({ seat, action: { type: "run", to } }));
const end = (seat: Seat): Move => ({ seat, action: { type: "end-turn" } });
const one = (seat: Seat, action: Action, luck?: Pick<Move, "dice" | "cards">): Move[] => [{ seat, action, ...luck }];

export const WEAPON: CardId = "plasma-gun";

const SCRIPT = [
  { id: "respawn", chapter: "run", moves: one("red1", { type: "respawn", at: RED_HQ }) },
  { id: "run", chapter: "run", moves: runs("red1", VILLAGE) },
  {
    id: "crate",
    chapter: "loot",
    moves: one("red1", { type: "loot", what: "crate", stars: 3 }, { cards: [WEAPON, "force-rod"] }),
  },
  { id: "keep", chapter: "loot", moves: one("red1", { type: "keep", cards: [WEAPON] }) },
  { id: "advance", chapter: "defence", moves: runs("red1", FIELD) },
  { id: "rest", chapter: "defence", moves: [end("red1")] },
  {
    id: "line",
    chapter: "defence",
    about: "seat:red1",
    moves: [...runs("blue1", FIELD), ...one("blue1", { type: "close", target: "red1" }, { dice: [2, 1, 1, 1, 1, 1] })],
  },
  { id: "held", chapter: "defence", about: "seat:blue1", moves: [end("blue1")] },
  { id: "charge", chapter: "fight", moves: runs("red2", VILLAGE, FIELD) },
  { id: "close", chapter: "fight", moves: one("red2", { type: "close", target: "blue1" }, { dice: [5, "skull", 2] }) },
  { id: "reloaded", chapter: "fight", moves: [end("red2")] },
  { id: "guard", chapter: "fight", about: "fame", moves: [end("blue2")] },
  { id: "equip", chapter: "fight", moves: one("red1", { type: "equip", card: WEAPON }) },
  {
    id: "shoot",
    chapter: "fight",
    moves: one("red1", { type: "shoot", card: WEAPON, target: "blue2" }, { dice: [5, 4, 1, 4, 3, 2, 2, 1] }),
  },
  { id: "raid", chapter: "flag", moves: runs("red1", BLUE_HQ) },
  { id: "flag", chapter: "flag", moves: one("red1", { type: "loot", what: "flag" }) },
  { id: "escape", chapter: "pass", moves: runs("red1", FIELD) },
  { id: "pass", chapter: "pass", moves: one("red1", { type: "pass-flag" }) },
  { id: "handover", chapter: "pass", moves: [{ ...end("red1"), cards: ["machete", "medkit"] }] },
  {
    id: "back",
    chapter: "capture",
    moves: [
      ...one("blue1", { type: "keep", cards: ["machete"] }),
      ...one("blue1", { type: "respawn", at: BLUE_HQ }),
      end("blue1"),
    ],
  },
  { id: "home", chapter: "capture", moves: runs("red2", VILLAGE, RED_HQ) },
  { id: "capture", chapter: "capture", moves: one("red2", { type: "activate" }) },
] as const satisfies Lesson<string>[];

export type LessonId = (typeof SCRIPT)[number]["id"];
export const LESSONS: readonly Lesson[] = SCRIPT;
