import { ImagePlus, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isLink, isPicture } from "../../../../rules/territories/pictures.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { pictureFrom } from "../../proof/picture.ts";
import { type DraftTerritory, isTooHeavy } from "../draft.ts";
import { excerpt } from "../import/problems.ts";
import { draft, openId, reviseEntry } from "../library/editing.ts";
import { texts } from "./texts.ts";
import { faultIn, unread, useWhole } from "./typing.ts";

export function PictureField({ entry }: { entry: DraftTerritory }): JSX.Element {
  const t = texts();
  const { key, picture } = entry;
  const [refusal, setRefusal] = useState("");
  const [broken, setBroken] = useState("");
  const stored = picture && isLink(picture) ? picture : "";

  function set(picture: string | undefined): void {
    setRefusal("");
    reviseEntry(key, { picture });
  }
  function link(text: string): void {
    const address = text.replace(/^www\./, "https://www.");
    if (isPicture(address)) set(address);
    else if (text) reviseEntry(key, unread("picture", text, "not-a-picture-link"));
    else set(stored ? undefined : picture);
  }
  async function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file, board] = [input.files?.[0], openId.value];
    input.value = "";
    if (!file) return;
    const chosen = await pictureFrom(file).catch(() => undefined);
    if (board !== openId.value) return;
    const territories = draft.value.territories.map((each) => (each.key === key ? { ...each, picture: chosen } : each));
    if (!chosen) setRefusal(t.unreadable(excerpt(file.name)));
    else if (isTooHeavy({ ...draft.value, territories })) setRefusal(t.noRoom);
    else set(chosen);
  }
  const trouble = refusal || (picture === broken && t.broken);

  return (
    <div class="or-picture">
      <div class="row">
        {picture && picture !== broken && (
          <img src={picture} alt={t.tags.picture} referrerpolicy="no-referrer" onError={() => setBroken(picture)} />
        )}
        <label class="button or-file">
          <Icon of={ImagePlus} />
          {t.choosePicture}
          <input type="file" accept="image/*" onChange={choose} />
        </label>
        <input
          inputMode="url"
          aria-label={t.pictureLink}
          placeholder={t.pictureLink}
          {...useWhole(stored, faultIn(entry, "picture"), link)}
        />
        {picture && (
          <button
            type="button"
            class="button quiet square"
            title={t.removePicture}
            aria-label={t.removePicture}
            onClick={() => set(undefined)}
          >
            <Icon of={Trash2} />
          </button>
        )}
      </div>
      {trouble && (
        <p class="or-fault" role="alert">
          {trouble}
        </p>
      )}
      {picture && (
        <label class="or-tick">
          <input
            type="checkbox"
            checked={entry.pictureOnTile === true}
            onChange={({ currentTarget }) => reviseEntry(key, { pictureOnTile: currentTarget.checked || undefined })}
          />
          <span>
            {t.onTile} <small>{t.onTileWhy}</small>
          </span>
        </label>
      )}
    </div>
  );
}
