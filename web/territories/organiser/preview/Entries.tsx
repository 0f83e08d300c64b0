import { Check } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inOrder, rightChoices } from "../../../../rules/territories/choices.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { language, localised } from "../../../shell/language.ts";
import type { MarkedTerritory } from "../faults.ts";
import { explain } from "../import/problems.ts";
import type { Entry } from "../import/territories.ts";
import { texts } from "./texts.ts";

function Picture({ address }: { address: string }): JSX.Element {
  const t = texts();
  const [isBroken, setBroken] = useState(false);
  if (isBroken) return <p class="or-fault">{t.brokenPicture}</p>;
  return (
    <img
      src={address}
      alt={t.roles.picture}
      loading="lazy"
      referrerpolicy="no-referrer"
      onError={() => setBroken(true)}
    />
  );
}

function Tags({ territory, isMapped }: { territory: MarkedTerritory; isMapped: boolean }): JSX.Element {
  const t = texts();
  const { points, answers, tries, photo, qr, picture, pictureOnTile, drawing, lat } = territory;
  const tags = [
    points > 0 && t.points(points),
    answers && tries && t.tries(tries),
    photo !== undefined && (photo ? t.photo : t.noPhoto),
    qr && t.qr,
    picture && pictureOnTile && t.roles.pictureOnTile,
    drawing && `${t.roles.drawing}: ${drawing}`,
  ];
  return (
    <p class="or-tags">
      {tags.map(
        (tag) =>
          tag && (
            <span key={tag} class="or-tag">
              {tag}
            </span>
          ),
      )}
      {isMapped && lat === undefined && <span class="or-tag warn">{t.needsPin}</span>}
    </p>
  );
}

/** What a team reads comes first. Under it is what teams must ask for, or never see. */
function Challenge({ territory }: { territory: MarkedTerritory }): JSX.Element {
  const t = texts();
  const { challenge, address, picture, choices, answers, hint, hintMinutes, faults } = territory;
  const right = rightChoices(choices ?? [], answers ?? []);
  return (
    <>
      {address && <p class="muted">{address}</p>}
      <div class="or-met">
        {picture && <Picture key={picture} address={picture} />}
        <p>{localised(challenge)}</p>
        {choices && (
          <ul>
            {inOrder(choices).map((choice, index) => (
              <li key={index}>{choice}</li>
            ))}
          </ul>
        )}
      </div>
      {hint && (
        <p class="or-aside">
          <b>{t.hint(hintMinutes)}</b> {localised(hint)}
        </p>
      )}
      {answers && (
        <p class="or-aside">
          <Icon of={Check} /> <b>{t.answers}</b> {(right.length > 0 ? right : answers).join(" | ")}
        </p>
      )}
      {faults?.map(({ problem }, index) => (
        <p key={index} class="or-fault">
          {explain(problem, language.value)}
        </p>
      ))}
    </>
  );
}

interface Props {
  entries: Entry[];
  onKeep: (row: number, isKept: boolean) => void;
}

export function Entries({ entries, onKeep }: Props): JSX.Element {
  const t = texts();
  const kept = entries.filter(({ leftOut }) => !leftOut);
  const isMapped = kept.some(({ territory }) => territory?.lat !== undefined || territory?.address);
  return (
    <ol class="or-places" aria-label={t.list}>
      {entries.map((entry) => {
        const { where, label, leftOut, territory } = entry;
        const name = territory ? localised(territory.name) : label || t.unnamed(where.number);
        return (
          <li key={where.number} class={leftOut ? "left-out" : ""}>
            <label>
              {!leftOut && <span class="or-number">{kept.indexOf(entry) + 1}</span>}
              <strong>{name}</strong>
              {leftOut && <span class="or-tag">{t.leftOut[leftOut]}</span>}
              <input
                type="checkbox"
                aria-label={t.include(name)}
                checked={!leftOut}
                onChange={({ currentTarget }) => onKeep(where.number, currentTarget.checked)}
              />
            </label>
            {territory && <Tags territory={territory} isMapped={isMapped} />}
            {territory && <Challenge territory={territory} />}
          </li>
        );
      })}
    </ol>
  );
}
