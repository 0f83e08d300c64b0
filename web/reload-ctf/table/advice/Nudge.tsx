import type { JSX } from "preact";
import { adviceTexts } from "../../texts/advice.ts";
import type { Part } from "../controls.ts";
import type { Focus, Turn } from "../types.ts";
import { chances, hexOf, upgrades } from "./choices.ts";
import { iconOf, labelOf } from "./labels.tsx";

/** Points at the best thing within reach, so that a newcomer does not walk past it. */
export function Nudge({ table, turn }: Part & { turn: Turn }): JSX.Element | null {
  const gear = upgrades(turn)[0]?.actions.at(-1);
  const action = gear ?? chances(turn)[0];
  if (!action) return null;
  const { nudge } = adviceTexts();
  const at = hexOf(turn, action);
  const focus: Focus = at ? { kind: "hex", at } : { kind: "gear" };
  const short: Partial<Record<string, string>> = nudge;
  const text = short[action.type === "loot" ? action.what : action.type] ?? labelOf(table, turn, { actions: [action] });
  return (
    <button type="button" class="button primary rl-nudge" onClick={() => table.open(focus)}>
      {iconOf(turn, action)}
      {text}
    </button>
  );
}
