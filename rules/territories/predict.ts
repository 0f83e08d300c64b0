import type { Viewer } from "../game.ts";
import { type Predict, playImagined } from "../prediction.ts";
import { engine } from "./engine.ts";
import type { LogEvent } from "./events.ts";
import { imagine } from "./imagine.ts";
import { teamOf } from "./rights.ts";
import type { Action } from "./types.ts";
import type { TerritoryView, View } from "./view.ts";

/** These turn on what only the server knows: the accepted answers, a hint's words, or whose code this is. */
const ASKS_THE_SERVER: Action["type"][] = ["answer", "hint", "scan"];

/** Whether the event's outcome rests on something that a view leaves out. */
function isInDoubt({ teams, options }: View, action: Action, event: LogEvent): boolean {
  // A Second Chance keeps the first attempt's proof of arrival.
  if (event.type === "began") return action.type === "play" && options.arrivalMetres > 0;
  if (event.type !== "failed") return false;
  // A failure lifts the bars once every team has one, and a team on its Second Chance does not show its own.
  return Object.entries(teams).some(
    ([team, { doing }]) => team !== event.team && doing?.secondChance && doing.territory === event.territory,
  );
}

/** A device that plays for two teams is shown a hint, but not which of them paid for it. */
function sharesAHint({ territories }: View, { teams }: View, { seats }: Viewer): boolean {
  const own = seats.flatMap((seat) => teamOf(seat) ?? []);
  const hinted = territories.filter(({ hint }) => hint).map(({ id }) => id);
  return own.length > 1 && own.some((team) => hinted.some((id) => id === teams[team].doing?.territory));
}

export const predict: Predict<View, Action, LogEvent> = (view, attempt) => {
  if (ASKS_THE_SERVER.includes(attempt.action.type)) return null;
  const next = playImagined(engine, imagine(view, attempt.viewer), attempt);
  if (!next || next.events.some((event) => isInDoubt(view, attempt.action, event))) return null;
  if (sharesAHint(view, next.view, attempt.viewer)) return null;
  const territories: TerritoryView[] = [];
  for (const [index, { challenge, status, owner, locked, bars }] of next.view.territories.entries()) {
    const seen = view.territories[index] as TerritoryView;
    if (challenge !== null && seen.challenge === null) return null;
    territories.push({ ...seen, status, owner, locked, bars });
  }
  return { ...next, view: { ...next.view, territories, reserve: view.reserve } };
};
