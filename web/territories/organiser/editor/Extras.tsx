import "./extras.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DRAWINGS } from "../../../../rules/territories/pictures.ts";
import { localised } from "../../../shell/language.ts";
import { type DraftTerritory, type Field, toTerritory } from "../draft.ts";
import { reviseEntry } from "../library/editing.ts";
import { Choices } from "./Choices.tsx";
import { PictureField } from "./PictureField.tsx";
import { texts } from "./texts.ts";
import { faultIn, useNumber } from "./typing.ts";

const EXTRAS = ["picture", "pictureOnTile", "choices", "tries", "hint", "hintMinutes", "photo", "qr"] as const;

function tagsOf(entry: DraftTerritory): string[] {
  const { tags: t } = texts();
  const { picture, choices, tries, hint, photo, qr } = toTerritory(entry);
  const tags = [
    picture && t.picture,
    choices && t.choices(choices.length),
    tries && t.tries(tries),
    hint && t.hint,
    photo !== undefined && (photo ? t.photo : t.noPhoto),
    qr && t.qr,
  ];
  return tags.filter((tag) => typeof tag === "string");
}

/** What a row that is not chosen shows of its challenge's settings. */
export function ExtraTags({ entry }: { entry: DraftTerritory }): JSX.Element | null {
  const tags = tagsOf(entry);
  if (tags.length === 0) return null;
  return (
    <p class="or-tags">
      {tags.map((tag) => (
        <span key={tag} class="or-tag">
          {tag}
        </span>
      ))}
    </p>
  );
}

export function Extras({ entry, wrong }: { entry: DraftTerritory; wrong: Field[] }): JSX.Element {
  const t = texts();
  const { key, photo } = entry;
  const { answers, hint } = toTerritory(entry);
  const isFaulty = EXTRAS.some((field) => faultIn(entry, field) || wrong.some((other) => other === field));
  const [isOpen, setOpen] = useState(isFaulty || tagsOf(entry).length > 0);
  const tries = useNumber(entry, "tries");
  const hintMinutes = useNumber(entry, "hintMinutes");
  return (
    <details
      class="or-details or-extras"
      open={isOpen || isFaulty}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{t.more}</summary>
      <PictureField entry={entry} />
      <Choices entry={entry} isWrong={wrong.includes("choices")} />
      <div class="or-pair">
        <label class="field">
          {t.hint}
          <textarea
            rows={1}
            value={localised(entry.hint ?? "")}
            placeholder={t.hintWhy}
            aria-invalid={wrong.includes("hint")}
            onInput={({ currentTarget }) => reviseEntry(key, { hint: currentTarget.value }, "hint")}
          />
        </label>
        {(hint || faultIn(entry, "hintMinutes")) && (
          <label class="field">
            {t.hintMinutes}
            <input placeholder={t.usualCost} {...hintMinutes} />
          </label>
        )}
      </div>
      <div class="or-whereabouts">
        {(answers || faultIn(entry, "tries")) && (
          <label class="field">
            {t.tries}
            <input placeholder="1" {...tries} />
          </label>
        )}
        <label class="field">
          {t.photo}
          <select
            value={photo === undefined ? "usual" : photo ? "needed" : "none"}
            onChange={({ currentTarget: { value } }) =>
              reviseEntry(key, { photo: value === "usual" ? undefined : value === "needed" })
            }
          >
            {Object.entries(t.photos).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          {t.drawing}
          <select
            value={entry.drawing ?? ""}
            onChange={({ currentTarget: { value } }) =>
              reviseEntry(key, { drawing: DRAWINGS.find((drawing) => drawing === value) })
            }
          >
            <option value="">{t.neutral}</option>
            {DRAWINGS.map((drawing) => (
              <option key={drawing} value={drawing}>
                {t.drawings[drawing]}
              </option>
            ))}
          </select>
        </label>
      </div>
      <label class="or-tick">
        <input
          type="checkbox"
          checked={entry.qr === true}
          onChange={({ currentTarget }) => reviseEntry(key, { qr: currentTarget.checked || undefined })}
        />
        <span>
          {t.qr} <small>{t.qrWhy}</small>
        </span>
      </label>
    </details>
  );
}
