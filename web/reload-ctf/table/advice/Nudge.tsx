import type { JSX } from "preact";
import { adviceTexts } from "../../texts/advice.ts";
import type { Part } from "../controls.ts";
import { flagOf } from "../things.ts";
import { type Focus, ROWS, type Turn } from "../types.ts";
import { chances, hexOf, isCapture, upgrades } from "./choices.ts";
import { iconOf, labelOf } from "./labels.tsx";

/** Points at the best thing within reach, so that a newcomer does not walk past it. */
export function Nudge({ table, turn }: Part & { turn: Turn }): JSX.Element | null {
  const gear = upgrades(turn)[0]?.actions.at(-1);
  // A carrier has one job, and the headline says so.
  const carrying = flagOf(turn.view, turn.seat);
  const action = gear ?? chances(turn).find((one) => !carrying || isCapture(turn, one));
  if (!action) return null;
  const { nudge } = adviceTexts();
  // The panel holds this kind of action alone, so a second touch on the same spot cannot do something else.
  const row = ROWS.find((one) => one === action.type);
  const at = hexOf(turn, action);
  const focus: Focus = row
    ? { kind: "row", row }
    : at && action.type === "shoot"
      ? { kind: "hex", at, card: action.card }
      : { kind: "gear" };
  const short: Partial<Record<string, string>> = nudge;
  const text = short[action.type === "loot" ? action.what : action.type] ?? labelOf(table, turn, { actions: [action] });
  return (
    <button type="button" class="button primary rl-nudge" onClick={() => table.open(focus)}>
      {iconOf(turn, action)}
      {text}
    </button>
  );
}
