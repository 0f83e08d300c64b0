import type { JSX } from "preact";
import { preview } from "../../../../rules/reload-ctf/advice.ts";
import { rivalTrapAt } from "../../../../rules/reload-ctf/movement.ts";
import { teamOf } from "../../../../rules/reload-ctf/seats.ts";
import { Art } from "../../board/Art.tsx";
import { Dice, times } from "../../board/Die.tsx";
import { adviceTexts } from "../../texts/advice.ts";
import { glossary } from "../../texts/glossary.ts";
import type { Part } from "../controls.ts";
import type { Choice, Turn } from "../types.ts";
import { isSheltered } from "./choices.ts";
import { iconOf, labelOf } from "./labels.tsx";
import { Odds } from "./Odds.tsx";

interface Props extends Part {
  turn: Turn;
  choice: Choice;
  primary: boolean;
}

/** Never painted as the thing to do, even when first in the list. */
const SIDELINES = ["unequip", "give", "drop-flag", "pass-flag"];

/** Says what a choice costs and what it leaves, before it is made. */
export function ChoiceButton({ table, turn, choice, primary }: Props): JSX.Element | null {
  const t = adviceTexts();
  const { actions, next } = choice;
  const action = actions.at(-1);
  if (!action) return null;
  const after = preview(turn.view, turn.seat, actions);
  const spends = after !== null && after.dice.length > 0;
  const attack = action.type === "shoot" || action.type === "close" ? action : null;
  const about = next
    ? next.kind === "trap"
      ? "trap"
      : "wall"
    : action.type === "build" && action.what === "hideout" && "hideout";
  // Equipping is done on the way to something else: the next card, or the action that it was offered beside.
  const detour = action.type === "equip" && ["hex", "row", "gear"].includes(table.focus.value?.kind ?? "");
  function choose(): void {
    if (next) table.focus.value = next;
    else table.commit(actions, detour);
  }
  return (
    <button
      type="button"
      class={`rl-choice ${attack ? "attack" : primary && !next && !SIDELINES.includes(action.type) ? "first" : ""}`}
      data-action={action.type}
      data-confirm={!next || undefined}
      onClick={choose}
    >
      <b>
        {iconOf(turn, action, next !== undefined)}
        {labelOf(table, turn, choice)}
      </b>
      <span class="rl-cost">
        {spends ? (
          <span>
            <small>{t.spends(after.dice.length)}</small>{" "}
            <Dice faces={after.dice.map(({ face }) => face)} tone={teamOf(turn.seat)} />
          </span>
        ) : (
          action.type !== "end-turn" && <small>{t.free}</small>
        )}
        {after && (spends || action.type === "end-turn") && (
          <span>
            <small>{action.type === "close" ? t.fightsWith : t.leaves}</small>{" "}
            <Dice faces={[...after.line, ...times(after.pool, null)]} />
          </span>
        )}
      </span>
      {action.type === "run" && rivalTrapAt(turn.view, turn.seat, action.to) && (
        <small>
          <Art of="trap" /> {t.trapAhead}
        </small>
      )}
      {after && (spends || action.type === "end-turn") && isSheltered(turn, after) && <small>{t.sheltered}</small>}
      {about && <small>{glossary().things[about].about}</small>}
      {action.type === "equip" && table.focus.value?.kind !== "card" && (
        <small>{glossary().explainCard(action.card)}</small>
      )}
      {attack && <Odds table={table} turn={turn} attack={attack} />}
    </button>
  );
}
