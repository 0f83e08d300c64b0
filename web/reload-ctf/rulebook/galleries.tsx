import type { JSX } from "preact";
import { CARD_IDS, CARDS } from "../../../rules/reload-ctf/cards.ts";
import { CHARACTER_IDS } from "../../../rules/reload-ctf/characters.ts";
import { FULL_DECKS } from "../../../rules/reload-ctf/deck.ts";
import { TERRAINS } from "../../../rules/reload-ctf/map-check.ts";
import { FAME, FAME_KINDS } from "../../../rules/reload-ctf/numbers.ts";
import type { MapHex } from "../../../rules/reload-ctf/types.ts";
import { Art } from "../board/Art.tsx";
import { Card, CharacterCard } from "../board/Card.tsx";
import { Island } from "../board/Island.tsx";
import { glossary } from "../texts/glossary.ts";
import { texts } from "./texts.ts";

interface ExhibitProps {
  name: string;
  about: string;
  children: JSX.Element;
}

const Exhibit = ({ name, about, children }: ExhibitProps): JSX.Element => (
  <li class="rl-rules-entry">
    {children}
    <b>{name}</b>
    <span>{about}</span>
  </li>
);

const tile = (hex: Partial<MapHex>): JSX.Element => (
  <Island map={{ name: "", hexes: [{ at: "0,0", terrain: "plains", ...hex }], walls: [] }} />
);

export function Terrains(): JSX.Element {
  const { terrain: terrains, things } = glossary();
  return (
    <ul class="rl-rules-gallery">
      {TERRAINS.map((terrain) => (
        <Exhibit key={terrain} {...terrains[terrain]}>
          {tile(terrain === "hq" ? { terrain, team: "red" } : { terrain })}
        </Exhibit>
      ))}
      <Exhibit {...things.portal}>{tile({ portal: true })}</Exhibit>
      {(["crate", "beacon"] as const).map((thing) => (
        <Exhibit key={thing} {...things[thing]}>
          <Art of={thing} />
        </Exhibit>
      ))}
    </ul>
  );
}

export const Buildings = (): JSX.Element => (
  <ul class="rl-rules-gallery">
    {(["wall", "trap", "hideout"] as const).map((piece) => (
      <Exhibit key={piece} {...glossary().things[piece]}>
        <Art of={piece} />
      </Exhibit>
    ))}
  </ul>
);

export const FameTokens = (): JSX.Element => (
  <ul class="rl-rules-gallery">
    {FAME_KINDS.map((kind) => (
      <Exhibit key={kind} name={`${glossary().fame[kind].name} +${FAME[kind]}`} about={glossary().fame[kind].about}>
        <Art of={`fame-${kind}`} />
      </Exhibit>
    ))}
  </ul>
);

export const Characters = (): JSX.Element => (
  <ul class="rl-rules-cards">
    {CHARACTER_IDS.map((id) => (
      <li key={id}>
        <CharacterCard id={id} />
      </li>
    ))}
  </ul>
);

export const Decks = (): JSX.Element => (
  <div>
    {([1, 2, 3] as const).map((stars) => (
      <details key={stars} open={stars === 1}>
        <summary>{texts().deck(stars, FULL_DECKS[stars].length)}</summary>
        <ul class="rl-rules-cards">
          {CARD_IDS.filter((card) => CARDS[card].stars === stars).map((card) => (
            <li key={card}>
              <Card card={card} />
              {CARDS[card].copies > 1 && <small class="rl-rules-copies">{texts().copies(CARDS[card].copies)}</small>}
            </li>
          ))}
        </ul>
      </details>
    ))}
  </div>
);
