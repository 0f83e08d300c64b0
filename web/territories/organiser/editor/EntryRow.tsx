import "./table.css";
import { MapPin, MapPinOff, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../../shell/Icon.tsx";
import { language, localised } from "../../../shell/language.ts";
import { type DraftTerritory, type Field, faultsOf, hasPin, removeEntry, reviseEntry } from "../draft.ts";
import { isLink, isOnEarth, readLink, readPair, rounded } from "../import/coordinates.ts";
import { explain } from "../import/problems.ts";
import { texts } from "../texts.ts";

interface Props {
  entry: DraftTerritory;
  number: number;
  isSelected: boolean;
  /** Empty fields are pointed out only once the organiser has tried to play. */
  isChecked: boolean;
  onSelect: (key: number) => void;
  onPlace: (key: number) => void;
}

type Typing = { currentTarget: { value: string } };

/** The way to set a pin with no pointer, or from a Maps link. */
function PositionField({ entry: { key, lat, lon } }: { entry: DraftTerritory }): JSX.Element {
  const t = texts().editor;
  const [unread, setUnread] = useState<string | null>(null);
  function settle({ currentTarget }: Typing): void {
    const text = currentTarget.value.trim();
    const corner = isLink(text) ? readLink(text) : readPair(text);
    const pin = corner && isOnEarth(corner) ? rounded(corner) : null;
    setUnread(pin || !text ? null : text);
    if (pin) reviseEntry(key, { lat: pin[0], lon: pin[1] });
    else if (!text) reviseEntry(key, { lat: undefined, lon: undefined, outline: undefined });
  }
  return (
    <label class="field">
      {t.fields.position}
      <input
        value={unread ?? (lat === undefined ? "" : `${lat}, ${lon}`)}
        aria-invalid={unread !== null}
        onChange={settle}
      />
      {unread !== null && (
        <small class="or-fault" role="alert">
          {t.badPosition}
        </small>
      )}
    </label>
  );
}

export function EntryRow({ entry, number, isSelected, isChecked, onSelect, onPlace }: Props): JSX.Element {
  const t = texts().editor;
  const { key } = entry;
  const written: Record<Field, string> = {
    name: localised(entry.name),
    challenge: localised(entry.challenge),
    points: entry.points ? String(entry.points) : "",
    answers: entry.answers?.join("|") ?? "",
    address: entry.address ?? "",
  };
  const faults = faultsOf(entry).filter((field) => isChecked || written[field] !== "");
  const marks = entry.faults ?? [];
  const input = (field: Field, parse = (text: string): unknown => text): object => ({
    value: written[field],
    "aria-label": t.of(t.fields[field], number),
    "aria-invalid": faults.includes(field),
    onInput: ({ currentTarget }: Typing) => reviseEntry(key, { [field]: parse(currentTarget.value) }, field),
  });
  // Choosing a row moves the rows under it, which would pull a button away from the finger pressing it.
  const choose = ({ target }: FocusEvent): unknown => target instanceof HTMLButtonElement || onSelect(key);
  return (
    <tbody id={`entry-${key}`} class={isSelected ? "selected" : ""} onFocusIn={choose}>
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
          <input inputMode="numeric" maxLength={6} {...input("points", (text) => Number(text.replace(/\D/g, "")))} />
        </td>
        <td class="answers" data-label={t.fields.answers}>
          <input
            placeholder={isSelected ? t.answersHint : undefined}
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
      {(isSelected || faults.length > 0 || marks.length > 0) && (
        <tr class="more">
          <td colSpan={6}>
            {marks.map(({ problem }, index) => (
              <p key={index} class="or-fault">
                {explain(problem, language.value)}
              </p>
            ))}
            {faults.map((field) => (
              <p key={field} class="or-fault">
                {t.faults[field]}
              </p>
            ))}
            {isSelected && (
              <div class="or-whereabouts">
                <PositionField key={`${entry.lat},${entry.lon}`} entry={entry} />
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
          </td>
        </tr>
      )}
    </tbody>
  );
}
