import type { JSX } from "preact";
import { CARDS } from "../../../rules/reload-ctf/cards.ts";
import { CHARACTERS } from "../../../rules/reload-ctf/characters.ts";
import type { CardId, CharacterId, Team } from "../../../rules/reload-ctf/types.ts";
import { glossary } from "../texts/glossary.ts";
import { CardArt } from "./Art.tsx";
import { Dice } from "./Die.tsx";
import { Figure } from "./Figure.tsx";
import "./card.css";

/** Made of spans, so that it can stand inside a button. */
export function Card({ card }: { card: CardId }): JSX.Element {
  const words = glossary();
  const { stars, weapon } = CARDS[card];
  return (
    <span class={`rl-card rl-stars-${stars}`}>
      <CardArt card={card} />
      <b>{words.cards[card]}</b>
      <small>
        <span role="img" aria-label={words.stars(stars)}>
          {"★".repeat(stars)}
        </span>{" "}
        {words.slotOf(card)} {weapon && <Dice faces={weapon.spaces} tone="space" />}
      </small>
      <span>{words.explainCard(card)}</span>
    </span>
  );
}

export const CharacterCard = ({ id, team }: { id: CharacterId; team?: Team }): JSX.Element => (
  <span class="rl-card">
    <svg class="rl-art" viewBox="-58 -74 116 146" aria-hidden="true">
      <Figure id={id} team={team} />
    </svg>
    <b>{CHARACTERS[id].name}</b>
    <span>{glossary().explainCharacter(id)}</span>
  </span>
);
