import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { language } from "../../../shell/language.ts";
import { type Choices, read, type Source } from "../import/index.ts";
import { explain, isQuestion, type Problem } from "../import/problems.ts";
import { texts } from "./texts.ts";

interface Props {
  source: Source;
  choices: Choices;
  onChoose: (choices: Choices) => void;
}

/** Asks what only the organiser can know. A question stays after its reply, so that the reply can be changed. */
export function Questions({ source, choices, onChoose }: Props): JSX.Element {
  const t = texts();
  const asked = useMemo(
    () => read(source, { ...choices, realAnswers: undefined, thousands: undefined }).problems.filter(isQuestion),
    [source, choices],
  );
  const ask = (
    problem: Problem,
    labels: string[],
    reply: boolean | undefined,
    change: (reply: boolean) => Choices,
  ): JSX.Element => {
    const name = `${problem.code}-${problem.where?.number}`;
    return (
      <fieldset key={name} class={`or-question ${reply === undefined ? "open" : ""}`}>
        <legend>{explain(problem, language.value)}</legend>
        {[true, false].map((value, index) => (
          <label key={index}>
            <input
              type="radio"
              name={name}
              checked={reply === value}
              onChange={() => onChoose({ ...choices, ...change(value) })}
            />
            {labels[index]}
          </label>
        ))}
      </fieldset>
    );
  };
  const points = asked.find(({ code }) => code === "thousands");
  return (
    <>
      {points && ask({ ...points, where: undefined }, t.thousands, choices.thousands, (thousands) => ({ thousands }))}
      {asked
        .filter(({ code }) => code === "real-answer")
        .map((problem) => {
          const row = problem.where?.number ?? 0;
          return ask(problem, t.realAnswer, choices.realAnswers?.[row], (reply) => ({
            realAnswers: { ...choices.realAnswers, [row]: reply },
          }));
        })}
    </>
  );
}
