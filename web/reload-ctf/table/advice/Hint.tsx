import "./hint.css";
import type { JSX } from "preact";
import { partsOf } from "../../../../rules/reload-ctf/choice.ts";
import type { Hint } from "../../../../rules/reload-ctf/coach/hint.ts";
import type { Step } from "../../../../rules/reload-ctf/coach/purpose.ts";
import type { Hex } from "../../../../rules/reload-ctf/types.ts";
import { bearing, centreOf, onHex, PITCH } from "../../board/geometry.ts";
import { coach } from "../../coach/coach.ts";
import { because, roughly } from "../../coach/words.ts";
import { adviceTexts } from "../../texts/advice.ts";
import { coachTexts } from "../../texts/coach.ts";
import type { Controls, Part } from "../controls.ts";
import { placeName } from "../things.ts";
import type { Turn } from "../types.ts";
import { hexOf } from "./choices.ts";
import { labelOf } from "./labels.tsx";

export async function showHint(table: Controls, turn: Turn): Promise<void> {
  const { calls } = await coach();
  const hint = await calls.hint(turn.view, turn.seat, turn.actions);
  const action = hint?.steps[0]?.action;
  if (hint && action && table.turn.value === turn) table.open({ kind: "hint", action, hint });
}

/** The turn as it will stand at a step, as far as naming that step needs. */
function turnAt(turn: Turn, { from }: Step): Turn {
  const { characters } = turn.view;
  return {
    ...turn,
    view: { ...turn.view, characters: { ...characters, [turn.seat]: { ...characters[turn.seat], at: from } } },
  };
}

/** Each step with the hex on which it happens. */
export const placedSteps = (turn: Turn, { steps }: Hint): (Step & { at: Hex | null })[] =>
  steps.map((step) => ({ ...step, at: hexOf(turnAt(turn, step), step.action) ?? step.from }));

function nameOfStep(table: Controls, turn: Turn, step: Step): string {
  const { action } = step;
  if (action.type === "run") return coachTexts().runTo(placeName(turn.view, action.to), partsOf(action).length);
  if (action.type === "respawn") return adviceTexts().label.landOn(placeName(turn.view, action.at));
  const asking = action.type === "build" && action.sign;
  return labelOf(table, turnAt(turn, step), { actions: [action], next: asking ? { kind: "trap" } : undefined }).replace(
    "…",
    "",
  );
}

export const HintReason = ({ table, hint }: Part & { hint: Hint }): JSX.Element => (
  <p class="rl-hint-why" role="status">
    <b>{because(hint.reason, table.nameOf)}</b> {hint.traps > 0 && `${coachTexts().traps(hint.traps)} `}
    {hint.chance !== null && coachTexts().chance(roughly(hint.chance))}
  </p>
);

export function HintPlan({ table, hint }: Part & { hint: Hint }): JSX.Element {
  const turn = table.turn.value;
  return (
    <>
      <HintReason table={table} hint={hint} />
      {turn && hint.steps.length > 1 && (
        <ol class="rl-hint-steps" aria-label={coachTexts().plan}>
          {hint.steps.map((step, index) => (
            <li key={index} class={step.main ? "main" : ""}>
              {nameOfStep(table, turn, step)}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

const BADGE = 27;
const WALL = `${PITCH / 2},-20 ${PITCH / 2},20`;

/** The plan on the island: its route, attacks and walls, and each step's number where that step happens. */
export function HintMarks({ table }: Part): JSX.Element | null {
  const [focus, turn, turned] = [table.focus.value, table.turn.value, table.turned.value];
  if (focus?.kind !== "hint" || !turn || !["turn", "respawn"].includes(turn.view.phase)) return null;
  const line = (hexes: Hex[]): string => hexes.map((at) => centreOf(at, turned)).join(" ");
  const steps = placedSteps(turn, focus.hint);
  return (
    <g class="rl-hint-marks">
      {steps.map(({ action, from, at }, index) => {
        if (!from || !at || at === from) return null;
        const points = line([from, ...((action.type === "run" && action.via) || []), at]);
        return (
          <g key={index} class={action.type === "run" ? "run" : "aim"}>
            <polyline points={points} />
            <polyline points={points} />
          </g>
        );
      })}
      {steps.flatMap(({ action, from }) =>
        ((action.type === "build" && action.edges) || []).map(
          (across) =>
            from && (
              <g
                key={`${from} ${across}`}
                transform={`${onHex(from, turned)} rotate(${bearing(from, across, turned)})`}
              >
                <polyline points={WALL} />
                <polyline points={WALL} />
              </g>
            ),
        ),
      )}
      {steps.map((step, index) => {
        const together = steps.filter(({ at }) => at === step.at);
        const x = (together.indexOf(step) - (together.length - 1) / 2) * BADGE;
        return (
          step.at && (
            <g key={index} class="step" transform={`${onHex(step.at, turned)} translate(${x} 36)`}>
              <circle r="15" />
              <text y="7">{index + 1}</text>
            </g>
          )
        );
      })}
    </g>
  );
}
