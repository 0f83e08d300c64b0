import type { Territory } from "../../../rules/territories/board.ts";
import { rightChoices } from "../../../rules/territories/choices.ts";

/** Whole words and numbers between spaces, so that "19" is not found in "1916", nor "5" in "2.5". */
const wordsOf = (text: string): string =>
  ` ${(
    text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/\d+(?:[.,:/]\d+)*|\p{L}+/gu) ?? []
  ).join(" ")} `;

/** The answer that a team could read in the challenge's own text, in either language, if there is one. */
export function answerGivenAway({
  challenge,
  answers = [],
  choices = [],
}: Pick<Territory, "challenge" | "answers" | "choices">): string | undefined {
  const right = rightChoices(choices, answers);
  const wrong = choices.filter((choice) => !right.includes(choice));
  const texts = (typeof challenge === "string" ? [challenge] : Object.values(challenge)).map(wordsOf);
  // A lone letter is a word of many sentences.
  const isIn = (text: string, answer: string): boolean =>
    /\d|\S\S/.test(wordsOf(answer)) && text.includes(wordsOf(answer));
  // A question that names the wrong choices too tells nothing.
  const telling = texts.filter((text) => !wrong.some((choice) => isIn(text, choice)));
  return answers.find((answer) => telling.some((text) => isIn(text, answer)));
}
