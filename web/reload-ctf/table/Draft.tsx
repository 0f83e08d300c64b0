import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Action, CardId } from "../../../rules/reload-ctf/types.ts";
import { Art, CardArt } from "../board/Art.tsx";
import { Card, CharacterCard } from "../board/Card.tsx";
import { glossary } from "../texts/glossary.ts";
import { texts } from "../texts/table.ts";
import { adviser } from "./adviser.ts";
import { HintButton } from "./Buttons.tsx";
import type { Part } from "./controls.ts";
import type { Turn } from "./types.ts";

type Question = "character" | "keep" | "disarm";

/** The choice that must be made before anything else, if there is one. */
export const questionOf = ({ actions }: Turn): Question | undefined =>
  (["character", "keep", "disarm"] as const).find((question) => actions.some(({ type }) => type === question));

const spelled = (action: Action): string => JSON.stringify(Object.entries(action).sort());

const sorted = (cards: (CardId | undefined)[]): string => `${[...cards].sort()}`;

/** The listed action that keeps these cards, whatever the order they were picked in. */
export const keeping = ({ actions }: Turn, cards: (CardId | undefined)[]): Action | undefined =>
  actions.find((action) => action.type === "keep" && sorted(action.cards) === sorted(cards));

export function Draft({ table, turn, question }: Part & { turn: Turn; question: Question }): JSX.Element {
  const t = texts();
  const { view, seat, actions } = turn;
  const { offer, equipped, backpack } = view.characters[seat];
  const drawn = (question === "keep" && offer?.cards) || [];
  const owned = question === "keep" ? [...equipped, ...(backpack ?? [])] : [];
  const picked = useSignal<number[]>([]);
  const panel = useRef<HTMLElement>(null);
  const focus = table.focus.value;
  const hinted = focus?.kind === "hint" ? focus.action : null;
  const HintReason = adviser.value?.HintReason;
  const title = t.draft[question](table.nameOf(seat), offer?.keep ?? 1);
  useLayoutEffect(() => {
    if (document.hasFocus()) panel.current?.focus({ preventScroll: true });
  }, []);

  function pick(index: number): void {
    const next = picked.value.includes(index)
      ? picked.value.filter((other) => other !== index)
      : [...picked.value, index];
    const keep = keeping(
      turn,
      next.map((one) => drawn[one]),
    );
    if (keep) table.commit([keep]);
    else if (next.length < (offer?.keep ?? 0)) picked.value = next;
  }

  const option = (action: Action, face: JSX.Element): JSX.Element => (
    <button
      key={JSON.stringify(action)}
      type="button"
      class="rl-choice"
      data-action={action.type}
      onClick={() => table.commit([action])}
    >
      {face}
      {hinted && spelled(hinted) === spelled(action) && <em>{t.botsPick}</em>}
    </button>
  );
  return (
    <section ref={panel} class={`rl-panel rl-draft rl-${question}-panel`} aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <HintButton table={table} />
      </header>
      {focus?.kind === "hint" && HintReason ? (
        <HintReason table={table} hint={focus.hint} />
      ) : (
        <p class="rl-about">
          {view.turn === 0 && !view.characters[seat].id ? t.goal : question === "disarm" ? t.trapStakes : t.toBackpack}{" "}
          {owned.length > 0 && t.youHave}{" "}
          {owned.map((card, index) => (
            <span key={index} role="img" aria-label={glossary().cards[card]} title={glossary().cards[card]}>
              <CardArt card={card} />{" "}
            </span>
          ))}
        </p>
      )}
      <div class={question === "character" || drawn.length === 2 ? "rl-options pair" : "rl-options"}>
        {actions.map((action) => {
          if (action.type !== question) return null;
          if (action.type === "character") return option(action, <CharacterCard id={action.id} team={teamOf(seat)} />);
          if (action.type !== "disarm") return null;
          return option(
            action,
            <b>
              <Art of={action.sign} />
              {glossary().signs[action.sign]}
            </b>,
          );
        })}
        {drawn.map((card, index) => (
          <button
            key={index}
            type="button"
            class="rl-choice"
            data-action="keep"
            disabled={!actions.some((action) => action.type === "keep" && action.cards.includes(card))}
            data-spot={`card:${card}`}
            aria-pressed={offer && offer.keep > 1 ? picked.value.includes(index) : undefined}
            onClick={() => pick(index)}
          >
            <Card card={card} />
            {hinted?.type === "keep" && hinted.cards.includes(card) && <em>{t.botsPick}</em>}
          </button>
        ))}
      </div>
    </section>
  );
}
