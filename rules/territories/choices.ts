import { isAccepted } from "./answers.ts";

/** Choices may differ by one letter on purpose, so an answer is read loosely only when it spells out none of them. */
export const rightChoices = (choices: readonly string[], answers: readonly string[]): string[] => {
  const loose = answers.filter((answer) => !choices.includes(answer));
  return choices.filter((choice) => answers.includes(choice) || isAccepted(choice, loose));
};

/** The choices all differ, and some are right and some wrong. */
export function areFair(choices: readonly string[], answers: readonly string[] = []): boolean {
  const right = rightChoices(choices, answers).length;
  return new Set(choices).size === choices.length && right > 0 && right < choices.length;
}

const ALPHABET = new Intl.Collator("en", { numeric: true });

/** Organisers tend to write the right one first, so teams get an order that owes nothing to the board's. */
export const inOrder = (choices: readonly string[]): string[] => choices.toSorted().sort(ALPHABET.compare);
