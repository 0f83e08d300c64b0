import { MapPin, X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CARDS } from "../../../../rules/reload-ctf/cards.ts";
import { SEATS, teammateOf } from "../../../../rules/reload-ctf/seats.ts";
import type { CardId } from "../../../../rules/reload-ctf/types.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { texts as shellTexts } from "../../../shell/texts.ts";
import { adviceTexts } from "../../texts/advice.ts";
import { glossary } from "../../texts/glossary.ts";
import type { Controls, Part } from "../controls.ts";
import { useLift } from "../lift.ts";
import { placeName } from "../things.ts";
import type { Choice, Focus, Row, Turn } from "../types.ts";
import { About } from "./About.tsx";
import { ChoiceButton } from "./ChoiceButton.tsx";
import { aimsOf, choicesFor, upgrades } from "./choices.ts";
import { placedSteps } from "./Hint.tsx";
import { reasonsFor } from "./reasons.ts";

const nameOf = (about: Row | CardId): string =>
  about in CARDS ? glossary().cards[about as CardId] : glossary().spaces[about as Row].name;

function titleOf(table: Controls, focus: Focus): string {
  if (focus.kind === "hex") return placeName(table.view.value, focus.at);
  if (focus.kind === "row" || focus.kind === "card") return nameOf(focus.kind === "row" ? focus.row : focus.card);
  return adviceTexts().title[focus.kind](table.nameOf(table.featured.value));
}

/** The first die closes the backpack, so gear that fits is offered beside whatever would spend it. */
function lastCall(turn: Turn, focus: Focus, choices: Choice[]): Choice[] {
  if (choices.length === 0 || !["hex", "row"].includes(focus.kind) || turn.view.phase !== "turn") return [];
  return upgrades(turn).filter(({ actions }) => actions.length === 1);
}

function Options({ table, turn, focus }: Part & { turn: Turn; focus: Focus }): JSX.Element {
  const t = adviceTexts();
  const choices = choicesFor(turn, focus, table.routes.value);
  const gear = lastCall(turn, focus, choices);
  const aiming =
    focus.kind === "row"
      ? focus.row === "run" && table.routes.value.size > 0
      : focus.kind === "card" && aimsOf(turn, focus).length > choices.length;
  // A swap is the way round a full slot, so it needs no excuse.
  const reasons =
    focus.kind === "card" && choices.some(({ actions }) => actions.length > 1)
      ? []
      : reasonsFor(turn, focus, table.routes.value);
  return (
    <>
      {gear.length > 0 && <p class="rl-why">{t.lastCall}</p>}
      {[...gear, ...choices].map((choice, index) => (
        <ChoiceButton
          key={JSON.stringify(choice.actions)}
          table={table}
          turn={turn}
          choice={choice}
          primary={index === 0}
        />
      ))}
      {focus.kind !== "hint" && choices.some(({ actions }) => actions[0]?.type === "run") && (
        <p class="rl-about">{t.legend}</p>
      )}
      {aiming && <p class="rl-why">{focus.kind === "row" ? t.touchLit : t.aimLit}</p>}
      {reasons.map(({ about, code }) => (
        <p key={about} class="rl-why">
          {focus.kind === "hex" && turn.view.phase === "turn" && <b>{nameOf(about)}: </b>}
          {t.refusals[code]}
        </p>
      ))}
    </>
  );
}

function Ping({ table: { match, focus }, at }: Part & { at: string }): JSX.Element | null {
  const { you, seats } = match.snapshot.value;
  const listens = (seat: string): boolean => !you.includes(seat) && seats.some((one) => one.seat === seat && one.name);
  const seat = SEATS.find((one) => you.includes(one) && listens(teammateOf(one)));
  if (!seat) return null;
  function ping(): void {
    if (seat) match.signal(seat, { kind: "ping", at });
    focus.value = null;
  }
  return (
    <button type="button" class="button quiet" onClick={ping}>
      <Icon of={MapPin} /> {adviceTexts().ping}
    </button>
  );
}

/** Everything about the thing that was touched: what can be done with it, at what cost, and why not. */
export function Panel({ table, focus, pinned }: Part & { focus: Focus; pinned: boolean }): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const turn = table.turn.value;
  const title = titleOf(table, focus);
  const { you, view } = table.match.snapshot.value;
  const benched = you.length > 0 && !view.result && !view.waiting.some((seat) => you.includes(seat));
  const closable = pinned && focus === table.focus.value;
  const explainFirst = !["hex", "row"].includes(focus.kind);
  const subject = focus.kind === "walls" ? null : focus;
  const here = table.view.value.characters[table.featured.value].at;
  const acting = turn !== null;
  const planned = focus.kind === "hint" && turn ? placedSteps(turn, focus.hint).map(({ at }) => at) : [];
  useLift(panel, pinned ? (focus.kind === "hex" ? focus.at : here) : null, ...planned);
  useLayoutEffect(() => {
    // Walls are picked on the island, so the keyboard stays there.
    if (!pinned || !document.hasFocus()) return;
    if (!subject) table.focusIsland();
    else (panel.current?.querySelector<HTMLElement>(".rl-choice") ?? panel.current)?.focus({ preventScroll: true });
  }, [table, pinned, acting, subject]);
  const about = (
    <div class="rl-about">
      <About table={table} focus={focus} />
    </div>
  );
  return (
    <section
      ref={panel}
      class={`rl-panel rl-${focus.kind}-panel ${pinned ? "" : "passing"}`}
      aria-label={title}
      tabIndex={pinned ? 0 : undefined}
    >
      <header>
        <h2>{title}</h2>
        {pinned && focus.kind === "hex" && <Ping table={table} at={focus.at} />}
        {closable && (
          <button
            type="button"
            class="button quiet square"
            aria-label={shellTexts().close}
            onClick={() => table.open(null)}
          >
            <Icon of={X} />
          </button>
        )}
      </header>
      {explainFirst && about}
      {turn && <Options table={table} turn={turn} focus={focus} />}
      {benched && pinned && focus.kind !== "dice" && <p class="rl-why">{adviceTexts().refusals["not-your-turn"]}</p>}
      {!explainFirst && about}
    </section>
  );
}
