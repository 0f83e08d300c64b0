import "./create.css";
import type { JSX } from "preact";
import type { MapId } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap, Setup } from "../../../rules/reload-ctf/types.ts";
import { Segments } from "../../shell/Segments.tsx";
import { suggestedFor } from "./book.ts";
import { FameFields, fameOptions, type Typed, typedFrom } from "./FameFields.tsx";
import { texts } from "./texts.ts";

interface ChoiceProps<Value extends string> {
  values: readonly Value[];
  chosen: Value;
  onPick(value: Value): void;
  /** For each value, its label and then what it means. */
  words: { legend: string } & Record<Value, string[]>;
}

function Choice<Value extends string>({ values, chosen, onPick, words }: ChoiceProps<Value>): JSX.Element {
  const labels = Object.fromEntries(values.map((value) => [value, words[value][0]])) as Record<Value, string>;
  const meaning = words[chosen][1];
  return (
    <div>
      <Segments legend={words.legend} labels={labels} chosen={chosen} onPick={onPick} />
      {meaning && (
        <p class="rl-new-meaning muted" aria-live="polite">
          {meaning}
        </p>
      )}
    </div>
  );
}

/** Every option but the map, as the form holds them. */
export interface Rules extends Pick<Setup, "characters" | "secondCapture" | "clock" | "hints"> {
  typed: Typed;
}

export const USUAL_RULES: Rules = { characters: "draft", secondCapture: "fame", clock: "none", hints: true, typed: {} };

export function rulesFrom(setup: Setup): Rules {
  const { characters, secondCapture, clock, hints } = setup;
  return { characters, secondCapture, clock, hints, typed: typedFrom(setup, suggestedFor(setup.map)) };
}

/** Null while a number is wrong. */
export function rulesAsOptions(
  { characters, secondCapture, clock, hints, typed }: Rules,
  map: MapId | GameMap,
): object | null {
  const fame = fameOptions(typed, suggestedFor(map));
  return fame && { characters, secondCapture, clock, hints, ...fame };
}

interface Props {
  rules: Rules;
  map: MapId | GameMap;
  adjust(change: Partial<Rules>): void;
}

/** The rules of a match, or of every table of an event. */
export function RuleFields({ rules, map, adjust }: Props): JSX.Element {
  const t = texts();
  return (
    <>
      <Choice
        values={["draft", "none"]}
        chosen={rules.characters}
        onPick={(characters) => adjust({ characters })}
        words={t.characters}
      />
      <Choice
        values={["fame", "wins"]}
        chosen={rules.secondCapture}
        onPick={(secondCapture) => adjust({ secondCapture })}
        words={t.secondCapture}
      />
      <Choice
        values={["none", "live", "daily"]}
        chosen={rules.clock}
        onPick={(clock) => adjust({ clock })}
        words={t.clock}
      />
      <Choice
        values={["on", "off"]}
        chosen={rules.hints ? "on" : "off"}
        onPick={(hints) => adjust({ hints: hints === "on" })}
        words={t.hints}
      />
      <FameFields typed={rules.typed} suggested={suggestedFor(map)} onChange={(typed) => adjust({ typed })} />
    </>
  );
}
