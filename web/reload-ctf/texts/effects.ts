import type { Language } from "../../../rules/game.ts";
import { CARDS, type Card } from "../../../rules/reload-ctf/cards.ts";
import { CHARACTERS } from "../../../rules/reload-ctf/characters.ts";
import type { CardId, CharacterId } from "../../../rules/reload-ctf/types.ts";

type Effect = Exclude<keyof Card, "stars" | "copies" | "slot" | "hands">;

/** A sentence for each effect that a card or a character can have, in the order they are read out. */
export type EffectSentences = { [Key in Effect]: (value: NonNullable<Card[Key]>) => string };

interface Explainers {
  explainCard(card: CardId): string;
  explainCharacter(id: CharacterId): string;
}

/** Cards and characters explain themselves from the same data that the rules run on. */
export function explainers(sentences: EffectSentences): Explainers {
  const explain = (source: Partial<Card>): string =>
    (Object.keys(sentences) as Effect[])
      .filter((key) => source[key])
      .map((key) => (sentences[key] as (value: unknown) => string)(source[key]))
      .join(" ");
  return { explainCard: (card) => explain(CARDS[card]), explainCharacter: (id) => explain(CHARACTERS[id]) };
}

const JOINERS = { en: { conjunction: "and", disjunction: "or" }, pt: { conjunction: "e", disjunction: "ou" } };

/** The first `Intl.ListFormat` loads locale data, which would hold a slow phone's first draw up by 60 ms. */
export const listed = (
  language: Language,
  items: readonly unknown[],
  type: "conjunction" | "disjunction" = "conjunction",
): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${JOINERS[language][type]} ${items.at(-1)}` : items.join();

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const entry = (name: string, about: string): { name: string; about: string } => ({ name, about });
