import "./table.css";
import { MapPin, MapPinOff, Trash2 } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../../../shell/Icon.tsx";
import { language, localised } from "../../../shell/language.ts";
import { type DraftTerritory, type Field, hasPin, toTerritory, wrongFields } from "../draft.ts";
import { answerGivenAway } from "../giveaway.ts";
import { isLink, isOnEarth, readLink, readPair, rounded } from "../import/coordinates.ts";
import { explain } from "../import/problems.ts";
import { dismissFault, removeEntry, reviseEntry } from "../library/editing.ts";
import { texts } from "../texts.ts";
import { Extras, ExtraTags } from "./Extras.tsx";
import { faultIn, type Typing, unread, useNumber, useWhole } from "./typing.ts";

interface Props {
  entry: DraftTerritory;
  number: number;
  isSelected: boolean;
  /** Empty fields are pointed out only once the organiser has tried to play. */
  isChecked: boolean;
  onSelect: (key: number) => void;
  onPlace: (key: number) => void;
}

/** The way to set a pin with no pointer, or from a Maps link. */
function PositionField({ entry }: { entry: DraftTerritory }): JSX.Element {
  const { key, lat, lon } = entry;
  function read(text: string): Partial<DraftTerritory> {
    if (!text) return { lat: undefined, lon: undefined, outline: undefined };
    const corner = isLink(text) ? readLink(text) : readPair(text);
    if (!corner) return unread("lat", text, isLink(text) ? "no-place-in-link" : "bad-position");
    if (!isOnEarth(corner)) return unread("lat", text, "out-of-range");
    const [lat, lon] = rounded(corner);
    return { lat, lon };
  }
  const stored = lat === undefined ? "" : `${lat}, ${lon}`;
  return (
    <label class="field">
      {texts().editor.fields.position}
      <input {...useWhole(stored, faultIn(entry, "lat"), (text) => reviseEntry(key, read(text)))} />
    </label>
  );
}

/** What is wrong with a row. A fault may be waved through, unless the service would refuse its field anyway. */
function Remarks({ entry, wrong }: { entry: DraftTerritory; wrong: Field[] }): JSX.Element {
  const t = texts().editor;
  const refused: (string | undefined)[] = wrongFields(entry);
  const given = answerGivenAway(toTerritory(entry));
  return (
    <div aria-live="polite">
      {entry.faults?.map(({ problem, field }, index) => (
        <p key={index} class="or-fault or-mark">
          {explain(problem, language.value)}
          {!refused.includes(field) && (
            <button type="button" class="button" onClick={() => dismissFault(entry.key, index)}>
              {t.ignore}
            </button>
          )}
        </p>
      ))}
      {wrong
        .filter((field) => !faultIn(entry, field))
        .map((field) => (
          <p key={field} class="or-fault">
            {t.faults[field]}
          </p>
        ))}
      {given && <p class="or-caution">{explain({ code: "gives-away", values: [given] }, language.value)}</p>}
    </div>
  );
}

export function EntryRow({ entry, number, isSelected, isChecked, onSelect, onPlace }: Props): JSX.Element {
  const t = texts().editor;
  const { key } = entry;
  const written: Partial<Record<Field, string>> = {
    name: localised(entry.name),
    challenge: localised(entry.challenge),
    points: entry.points ? String(entry.points) : "",
    answers: entry.answers?.join("|") ?? "",
    address: entry.address ?? "",
  };
  const wrong = wrongFields(entry).filter((field) => isChecked || written[field] !== "");
  const isInvalid = (field: Field): boolean => wrong.includes(field) || faultIn(entry, field) !== undefined;
  const points = useNumber(entry, "points");
  const input = (field: Field, parse = (text: string): unknown => text): object => ({
    value: written[field],
    "aria-label": t.of(t.fields[field], number),
    "aria-invalid": isInvalid(field),
    onInput: ({ currentTarget }: Typing) => reviseEntry(key, { [field]: parse(currentTarget.value) }, field),
  });
  function choose({ target, currentTarget: row }: FocusEvent & { currentTarget: HTMLElement }): void {
    // Choosing a row moves the rows under it, which would pull a button away from the finger pressing it.
    if (isSelected || target instanceof HTMLButtonElement) return;
    const { top } = row.getBoundingClientRect();
    onSelect(key);
    // The row chosen before may have been a screen tall, and above this one.
    requestAnimationFrame(() => scrollBy(0, row.getBoundingClientRect().top - top));
  }
  return (
    <tbody
      id={`entry-${key}`}
      class={`${isSelected ? "selected" : ""} ${entry.faults?.length || wrong.length > 0 ? "faulty" : ""}`}
      onFocusIn={choose}
    >
      <tr>
        <th scope="row">
          <span class="or-number">{number}</span>
        </th>
        <td class="name">
          <textarea rows={1} placeholder={t.fields.name} {...input("name", (text) => text.replaceAll("\n", " "))} />
        </td>
        <td class="challenge">
          <textarea rows={2} placeholder={t.challengeHint} {...input("challenge")} />
        </td>
        <td class="points" data-label={t.fields.points}>
          <input {...points} aria-label={t.of(t.fields.points, number)} aria-invalid={isInvalid("points")} />
        </td>
        <td class="answers" data-label={t.fields.answers}>
          <input
            placeholder={isSelected && !entry.choices?.length ? t.answersHint : undefined}
            readOnly={Boolean(entry.choices?.length)}
            {...input("answers", (text) => text.split("|"))}
          />
        </td>
        <td class="tools">
          <button
            type="button"
            class={`button quiet square ${hasPin(entry) ? "pinned" : ""}`}
            title={t.place}
            aria-label={t.of(t.place, number)}
            onClick={() => onPlace(key)}
          >
            <Icon of={hasPin(entry) ? MapPin : MapPinOff} />
          </button>
          <button
            type="button"
            class="button quiet square"
            title={t.remove}
            aria-label={t.of(t.remove, number)}
            onClick={() => removeEntry(key)}
          >
            <Icon of={Trash2} />
          </button>
        </td>
      </tr>
      <tr class="more">
        <td colSpan={6}>
          <Remarks entry={entry} wrong={wrong} />
          {isSelected && (
            <div class="or-whereabouts">
              <PositionField entry={entry} />
              <label class="field">
                {t.fields.address}
                <input {...input("address")} />
              </label>
              {entry.outline && (
                <button type="button" class="button" onClick={() => reviseEntry(key, { outline: undefined })}>
                  {t.removeOutline}
                </button>
              )}
            </div>
          )}
          {isSelected ? <Extras entry={entry} wrong={wrong} /> : <ExtraTags entry={entry} />}
        </td>
      </tr>
    </tbody>
  );
}
