import { signal } from "@preact/signals";
import type { EventFormat } from "../../../rules/event/types.ts";
import { DEFAULT_MAP, type MapId } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap, Setup } from "../../../rules/reload-ctf/types.ts";
import type { Board } from "../../../rules/territories/board.ts";
import type { BoardId } from "../../../rules/territories/boards/catalogue.ts";
import type { Judge } from "../../../rules/territories/types.ts";
import { isPlayable } from "../../reload-ctf/create/MapChoice.tsx";
import { keptDraft } from "../../reload-ctf/editor/draft.ts";
import { localised } from "../../shell/language.ts";
import { recall, remember } from "../../shell/storage.ts";
import { draft, obstacle, toBoard } from "../../territories/organiser/draft.ts";
import { texts } from "./texts.ts";

/** The form, kept while its owner goes off to draw a map or write a board. */
export interface Plan {
  name: string;
  teams: string;
  format: EventFormat;
  game: "reload-ctf" | "territories";
  map: MapId | "own";
  clock: Setup["clock"];
  board: BoardId | "own";
  minutes: string;
  judge: Judge;
}

const FIRST: Plan = {
  name: "",
  teams: "",
  format: "knockout",
  game: "reload-ctf",
  map: DEFAULT_MAP,
  clock: "live",
  board: "sofa",
  minutes: "15",
  judge: "honour",
};

export const plan = signal<Plan>({ ...FIRST, ...recall<Partial<Plan>>("event-plan") });

export function adjust(change: Partial<Plan>): void {
  plan.value = { ...plan.value, ...change };
  remember("event-plan", plan.value);
}

/** What this browser's map editor holds, if it can be played. */
export function ownMap(): GameMap | undefined {
  const map = keptDraft();
  return map && isPlayable(map) ? { ...map, name: localised(map.name).trim() ? map.name : texts().ownMap } : undefined;
}

/** What this browser's board editor holds, if it can be played. */
export function ownBoard(): Board | undefined {
  const board = toBoard(draft.value, texts().ownBoard);
  return obstacle(board) ? undefined : board;
}

export const chosenMap = ({ map }: Plan): MapId | GameMap => (map === "own" ? (ownMap() ?? DEFAULT_MAP) : map);

export const chosenBoard = ({ board }: Plan): BoardId | Board => (board === "own" ? (ownBoard() ?? "sofa") : board);

export function optionsOf(chosen: Plan): object {
  if (chosen.game === "reload-ctf") return { map: chosenMap(chosen), clock: chosen.clock };
  const board = chosenBoard(chosen);
  return { board, minutes: Number(chosen.minutes), judge: board === "sofa" ? "honour" : chosen.judge };
}
