import type { JSX } from "preact";
import { SideMark } from "../../common/SideMark.tsx";
import { CORNERS } from "../../rules/event/corners.ts";
import type { Score } from "../../rules/event/types.ts";
import type { EventSnapshot, EventTable } from "../../wire/event.ts";
import { teamName } from "./names.ts";
import { texts } from "./texts.ts";

export const scoreText = (score: Score): string => CORNERS.map((side) => score[side]).join("–");

/** The score of a table that was played with the cardboard game. */
export function ScoreForm({
  event,
  table,
  onSend,
}: {
  event: EventSnapshot;
  table: EventTable;
  onSend(score: Score): unknown;
}): JSX.Element {
  function submit(form: HTMLFormElement): void {
    const typed = new FormData(form);
    onSend(Object.fromEntries(CORNERS.map((side) => [side, Number(typed.get(side))])) as Score);
  }
  return (
    <form
      class="ev-score"
      onSubmit={(submitted) => {
        submitted.preventDefault();
        submit(submitted.currentTarget);
      }}
    >
      {CORNERS.map((side) => (
        <label key={side} class="field">
          <span>
            <SideMark side={side} /> {teamName(event, table[side])}
          </span>
          <input type="number" name={side} required min={-1e6} max={1e6} />
        </label>
      ))}
      <button type="submit" class="button primary">
        {texts().score.send}
      </button>
    </form>
  );
}
