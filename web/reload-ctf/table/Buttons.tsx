import { FastForward, Lightbulb, Undo2 } from "lucide";
import type { JSX } from "preact";
import { showsCard } from "../../../rules/reload-ctf/cards.ts";
import { Icon } from "../../shell/Icon.tsx";
import { toast } from "../../shell/Toasts.tsx";
import { Dice, times } from "../board/Die.tsx";
import { glossary } from "../texts/glossary.ts";
import { texts } from "../texts/table.ts";
import { adviser, callAdviser } from "./adviser.ts";
import type { Controls, Part } from "./controls.ts";

export function HintButton({ table }: Part): JSX.Element | null {
  if (!table.match.snapshot.value.view.hints) return null;
  const turn = table.turn.value;
  async function ask(): Promise<void> {
    if (!turn) return;
    await callAdviser();
    adviser.value?.showHint(table, turn);
  }
  return (
    <button type="button" class="button rl-tool" data-spot="hint" aria-disabled={!turn} onClick={ask}>
      <Icon of={Lightbulb} />
      {texts().hint}
    </button>
  );
}

function EndTurn({ table }: Part): JSX.Element {
  const [turn, advice] = [table.turn.value, adviser.value];
  const end = turn?.actions.find(({ type }) => type === "end-turn");
  const left = turn && end && advice?.preview(turn.view, turn.seat, end);
  const spent =
    turn && end && advice && !turn.actions.some(({ type }) => type === "run") && !advice.chances(turn).length;
  async function finish(): Promise<void> {
    if (!advice && table.match.link.value === "online") await callAdviser();
    // This button takes the place of Skip, so a late touch on that must not give away a whole turn.
    const idle = turn && Object.keys(turn.view.characters[turn.seat].used).length === 0;
    if (turn && end && (idle || adviser.value?.oversights(turn).length)) table.open({ kind: "end" });
    else if (end) table.commit([end]);
  }
  return (
    <button
      type="button"
      class={spent ? "button primary rl-end" : "button rl-end"}
      data-spot="end-turn"
      data-action="end-turn"
      data-final
      aria-disabled={!end}
      onClick={finish}
    >
      {texts().endTurn}
      {left && (
        <small class="rl-left">
          {turn && advice?.isSheltered(turn, left) ? texts().shelteredDefence : texts().defence}{" "}
          <Dice faces={[...left.line, ...times(left.pool, null)]} />
        </small>
      )}
    </button>
  );
}

async function takeBack({ match, playback }: Controls): Promise<void> {
  const to = match.snapshot.peek().undoable.at(-1);
  const undone = match.log.value.filter(({ version }) => to !== undefined && version > to);
  const seen = undone.flatMap((event) =>
    showsCard(event.type) && "card" in event && event.card ? glossary().cards[event.card] : [],
  );
  playback.moveOn();
  if ((await match.command({ type: "undo", to })) && seen.length > 0) toast(texts().alreadySeen(seen));
}

export function Buttons({ table, noUndo }: Part & { noUndo?: string }): JSX.Element {
  const t = texts();
  const { match, playback } = table;
  const { you, commands } = match.snapshot.value;
  const { view } = playback.shown.value;
  const watching =
    playback.missed.value || (playback.playing.value && !view.waiting.some((seat) => you.includes(seat)));
  const undoable = commands.includes("undo");
  function undo(): void {
    table.open(null);
    if (table.sending.value) return;
    if (undoable) takeBack(table);
    else toast(noUndo ?? t.noUndo);
  }
  return (
    <div class="rl-buttons">
      {you.length > 0 && (
        <>
          <button
            type="button"
            class="button rl-tool"
            data-spot="undo"
            aria-disabled={!undoable || table.sending.value}
            onClick={undo}
          >
            <Icon of={Undo2} />
            {t.undo}
          </button>
          <HintButton table={table} />
        </>
      )}
      {watching || you.length === 0 ? (
        <button
          key="skip"
          type="button"
          class="button rl-end"
          data-spot="skip"
          aria-disabled={!playback.playing.value}
          onClick={playback.skip}
        >
          <span>
            <Icon of={FastForward} /> {t.skip}
          </span>
        </button>
      ) : (
        <EndTurn table={table} />
      )}
    </div>
  );
}
