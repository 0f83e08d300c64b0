import "./setup.css";
import { Camera, Gavel, HeartHandshake, type IconNode, MapPinCheck, Swords } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { CARDS, JUDGES, type Judge, MAX_COPIES, type Options } from "../../../../rules/territories/types.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { localised } from "../../../shell/language.ts";
import { TRUMPS } from "../../trumps.ts";
import { texts } from "../texts.ts";
import { type BoardTraits, CLOCKS, isOffered, type Plan, SHORTEST_MINUTES, USUAL_FINER_POINTS } from "./form.ts";
import { lengthName } from "./lengths.ts";
import { NumberField } from "./NumberField.tsx";

const LENGTHS = [15, 30, 60, 90, 120, 180];
const MINUTES = [SHORTEST_MINUTES, 7 * 24 * 60, "any"] as const;
const JUDGE_ICONS: Record<Judge, IconNode> = { honour: HeartHandshake, rival: Swords, referee: Gavel };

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

interface Props {
  plan: Plan;
  adjust(change: Partial<Plan>): void;
  board: BoardTraits | null;
  options: Options;
  /** Goes under the length. */
  children?: ComponentChildren;
}

function FinerPoints({ plan: now, adjust, options: { minutes, open, deck } }: Props): JSX.Element {
  const t = texts().setup;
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
        <NumberField label={t.numbers.open} value={open} range={[1, 20]} onChange={(open) => adjust({ open })} />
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
            value={deck[card]}
            range={[0, MAX_COPIES]}
            onChange={(copies) => adjust({ deck: { ...deck, [card]: copies } })}
          />
        ))}
      </fieldset>
      <button type="button" class="button" onClick={() => adjust(USUAL_FINER_POINTS)}>
        {t.reset}
      </button>
    </details>
  );
}

/** The rules of a match, or of every table of an event. */
export function Settings(props: Props): JSX.Element {
  const { plan, adjust, board, options, children } = props;
  const t = texts().setup;
  const { arrival, photos } = plan;
  const { judge, minutes, teams } = options;
  const { isMapped = false, isTyped = false } = board ?? {};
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
      {children}
      <fieldset class="or-group">
        <legend>
          <h2>{t.judging}</h2>
        </legend>
        {isTyped && <p class="muted">{t.selfJudging}</p>}
        {!isTyped &&
          JUDGES.filter((one) => isOffered(one, teams)).map((one) => (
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
      <FinerPoints {...props} />
    </>
  );
}
