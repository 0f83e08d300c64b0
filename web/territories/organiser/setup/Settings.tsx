import { Camera, Gavel, HeartHandshake, type IconNode, MapPinCheck, Swords } from "lucide";
import type { JSX } from "preact";
import { sideName } from "../../../../common/names.ts";
import { SideMark } from "../../../../common/SideMark.tsx";
import { TEAMS } from "../../../../rules/territories/teams.ts";
import { CARDS, JUDGES, type Judge } from "../../../../rules/territories/types.ts";
import { checkName } from "../../../shell/checkName.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { language, localised } from "../../../shell/language.ts";
import { TRUMPS } from "../../trumps.ts";
import { texts } from "../texts.ts";
import type { Choice } from "./choice.ts";
import { NumberField } from "./NumberField.tsx";
import { adjust, plan, resetFinerPoints } from "./plan.ts";

const LENGTHS = [15, 30, 60, 90, 120, 180];
const MINUTES = [0.01, 7 * 24 * 60, "any"] as const;
const CLOCKS = [
  "challengeMinutes",
  "barMinutes",
  "verdictMinutes",
  "secondChanceMinutes",
  "shuffleMinutes",
  "closingMinutes",
] as const;
const JUDGE_ICONS: Record<Judge, IconNode> = { honour: HeartHandshake, rival: Swords, referee: Gavel };

export const lengthName = (minutes: number): string =>
  minutes < 60 || !Number.isInteger(minutes)
    ? `${minutes} min`
    : `${Math.floor(minutes / 60)} h ${minutes % 60 || ""}`.trim();

interface OptionProps {
  type: "radio" | "checkbox";
  icon: IconNode;
  name: string | undefined;
  why: string | undefined;
  checked: boolean;
  disabled?: boolean;
  onChange: () => void;
}

function Option({ icon, name, why, ...input }: OptionProps): JSX.Element {
  return (
    <label class="or-card or-option">
      <input {...input} name={input.type === "radio" ? "judge" : undefined} />
      <Icon of={icon} />
      <strong>{name}</strong>
      <span class="muted">{why}</span>
    </label>
  );
}

function FinerPoints({ minutes }: { minutes: number }): JSX.Element {
  const t = texts().setup;
  const now = plan.value;
  const reveal = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    currentTarget.open = true;
  };
  return (
    <details class="or-details" onInvalidCapture={reveal}>
      <summary>{t.more}</summary>
      <div class="or-numbers">
        <NumberField
          label={t.otherLength}
          value={minutes}
          range={MINUTES}
          onChange={(value) => adjust({ minutes: value })}
        />
        <NumberField label={t.numbers.open} value={now.open} range={[1, 20]} onChange={(open) => adjust({ open })} />
        <NumberField
          label={t.numbers.startingCards}
          value={now.startingCards}
          range={[0, 5]}
          onChange={(startingCards) => adjust({ startingCards })}
        />
        <NumberField
          label={t.numbers.metres}
          value={now.arrivalMetres}
          range={[1, 5000]}
          onChange={(arrivalMetres) => adjust({ arrivalMetres })}
        />
        {CLOCKS.map((clock) => (
          <NumberField
            key={clock}
            label={t.numbers[clock]}
            value={now[clock]}
            range={MINUTES}
            onChange={(value) => adjust({ [clock]: value })}
          />
        ))}
      </div>
      <fieldset class="or-group or-numbers">
        <legend>
          <h3>{t.deck}</h3>
        </legend>
        {CARDS.map((card) => (
          <NumberField
            key={card}
            label={localised(TRUMPS[card].name)}
            value={now.deck[card]}
            range={[0, 20]}
            onChange={(copies) => adjust({ deck: { ...now.deck, [card]: copies } })}
          />
        ))}
      </fieldset>
      <button type="button" class="button" onClick={resetFinerPoints}>
        {t.reset}
      </button>
    </details>
  );
}

export function Settings({ choice, minutes }: { choice: Choice | null; minutes: number }): JSX.Element {
  const t = texts().setup;
  const { judge, arrival, photos, names } = plan.value;
  const { isMapped = false, isTyped = false } = choice ?? {};
  return (
    <>
      <fieldset class="segments or-lengths">
        <legend>
          <h2>{t.length}</h2>
        </legend>
        {LENGTHS.map((length) => (
          <label key={length}>
            <input
              type="radio"
              name="length"
              checked={length === minutes}
              onChange={() => adjust({ minutes: length })}
            />
            {lengthName(length)}
          </label>
        ))}
      </fieldset>
      <fieldset class="or-group">
        <legend>
          <h2>{t.judging}</h2>
        </legend>
        {isTyped && <p class="muted">{t.selfJudging}</p>}
        {!isTyped &&
          JUDGES.map((one) => (
            <Option
              key={one}
              type="radio"
              icon={JUDGE_ICONS[one]}
              name={t.judges[one][0]}
              why={t.judges[one][1]}
              checked={judge === one}
              onChange={() => adjust({ judge: one })}
            />
          ))}
      </fieldset>
      {(isMapped || !isTyped) && (
        <fieldset class="or-group">
          <legend>
            <h2>{t.proof}</h2>
          </legend>
          <Option
            type="checkbox"
            icon={MapPinCheck}
            name={t.arrival}
            why={isMapped ? t.arrivalWhy : t.arrivalNeedsPins}
            checked={arrival && isMapped}
            disabled={!isMapped}
            onChange={() => adjust({ arrival: !arrival })}
          />
          {!isTyped && (
            <Option
              type="checkbox"
              icon={Camera}
              name={t.photo}
              why={t.photoWhy}
              checked={photos}
              onChange={() => adjust({ photos: !photos })}
            />
          )}
        </fieldset>
      )}
      <fieldset class="or-group or-numbers">
        <legend>
          <h2>
            {t.teams} <small class="muted">{t.optional}</small>
          </h2>
        </legend>
        {TEAMS.map((team) => (
          <label key={team} class="field">
            <span>
              <SideMark side={team} /> {sideName(team, language.value)}
            </span>
            <input
              value={names[team]}
              ref={(field) => checkName(field)}
              autocomplete="off"
              onInput={({ currentTarget }) => adjust({ names: { ...names, [team]: currentTarget.value } })}
            />
          </label>
        ))}
      </fieldset>
      <FinerPoints minutes={minutes} />
    </>
  );
}
