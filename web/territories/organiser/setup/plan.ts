import { signal } from "@preact/signals";
import type { BoardId } from "../../../../rules/territories/boards/catalogue.ts";
import { ALL_TEAMS, perTeam, type Team } from "../../../../rules/territories/teams.ts";
import { DEFAULTS, type Options } from "../../../../rules/territories/types.ts";
import { recall, remember } from "../../../shell/storage.ts";

/** The set-up form, kept between visits. */
export interface Plan extends Omit<Options, "minutes"> {
  board: BoardId | "own" | "earlier";
  /** The match whose board is played again. */
  earlier?: string;
  /** Until the organiser picks a length, it follows the board. */
  minutes?: number;
  arrival: boolean;
  names: Record<Team, string>;
}

export const USUAL_METRES = 75;

const { minutes: _, ...usual } = DEFAULTS;
const FIRST: Plan = {
  ...usual,
  board: "lisbon",
  arrival: false,
  arrivalMetres: USUAL_METRES,
  names: perTeam(ALL_TEAMS, () => ""),
};

export const plan = signal<Plan>({ ...FIRST, ...recall<Partial<Plan>>("territories-plan") });

export function adjust(change: Partial<Plan>): void {
  plan.value = { ...plan.value, ...change };
  remember("territories-plan", plan.value);
}

export function resetFinerPoints(): void {
  const { judge: _judge, photos: _photos, ...finer } = usual;
  adjust({ ...finer, arrivalMetres: USUAL_METRES });
}
