import { signal } from "@preact/signals";
import { seatOf, sideName } from "../../../../common/names.ts";
import { teamsOf } from "../../../../rules/territories/teams.ts";
import type { Setup } from "../../../../rules/territories/types.ts";
import { type Edited, readSetup } from "../../../editing/edited.ts";
import { language } from "../../../shell/language.ts";
import { patiently } from "../../../shell/problems.ts";
import { thisTab } from "../../../shell/storage.ts";
import { fieldsOf, type Plan, planFrom } from "./form.ts";
import { borrowPlan } from "./plan.ts";

export interface Lobby extends Edited<Setup> {
  /** The form before anything in it was changed. */
  first: Plan;
}

/** The lobby that the form is changing, if it is not making a new match. */
export const lobby = signal<Lobby | null>(null);

/** Unsaved changes outlast a reload, but not a change to the lobby that they began from. */
const keyOf = ({ snapshot: { id, version } }: Edited<Setup>): string => `territories-plan:${id}:${version}`;

export function openLobby(edited: Edited<Setup>): void {
  const { board: _, ...options } = edited.setup;
  const names = teamsOf(options).flatMap((team) => {
    const { name } = seatOf(edited.snapshot, team);
    return name === null || name === sideName(team, language.peek()) ? [] : [[team, name]];
  });
  const first = planFrom({ ...fieldsOf(options), board: "current", names: Object.fromEntries(names) });
  lobby.value = { ...edited, first };
  borrowPlan(keyOf(edited), first);
}

/** Takes up the board that the match has now, and says whether another tab or device had changed it. */
export async function rereadBoard(): Promise<boolean> {
  const { board } = await patiently(() => readSetup<Setup>());
  const edited = lobby.value as Lobby;
  lobby.value = { ...edited, setup: { ...edited.setup, board } };
  return JSON.stringify(board) !== JSON.stringify(edited.setup.board);
}

export const discardChanges = (edited: Lobby): boolean => thisTab.remember(keyOf(edited), undefined);
