import { signal } from "@preact/signals";
import { Download, FlipVertical2, LayoutGrid, Link, Upload } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAX_NAME } from "../../../rules/reload-ctf/map-check.ts";
import { MAP_BOOK, MAP_IDS } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap } from "../../../rules/reload-ctf/types.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { download } from "../../shell/download.ts";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { ShareLink } from "../../shell/ShareLink.tsx";
import { toast } from "../../shell/Toasts.tsx";
import { Island } from "../board/Island.tsx";
import { draft, edit } from "./draft.ts";
import { isUnreadable, mapFragment, mapInFragment, mapJson, readMapFile, type Unreadable } from "./map-file.ts";
import { centred } from "./sea.ts";
import { mirrored } from "./symmetry.ts";
import { texts } from "./texts.ts";

const OPEN_SEA: GameMap = { name: "", hexes: [], walls: [] };

function explain(unreadable: Unreadable): string {
  const t = texts();
  if (!("field" in unreadable)) return t.faults[unreadable.fault];
  const { fault, field, item } = unreadable;
  const sentence = fault === "bad-field" ? t.badField(field) : t.unknownField(field.slice(0, MAX_NAME));
  return item ? `${t.item(field === "walls" ? "walls" : "hexes", item)} ${sentence}` : sentence;
}

const save = (map: GameMap): void =>
  download(
    `${localised(map.name).trim() || texts().unnamed}.json`,
    new Blob([mapJson(map)], { type: "application/json" }),
  );

const dialog = signal<"book" | "share" | Unreadable | null>(null);

const show = (shown: typeof dialog.value) => (): void => {
  dialog.value = shown;
};

function open(read: GameMap | Unreadable): void {
  dialog.value = isUnreadable(read) ? read : null;
  if (isUnreadable(read)) return;
  if (edit(centred(read))) toast(texts().opened);
  scrollTo(0, 0);
}

function openLink(): void {
  const linked = mapInFragment(location.hash);
  if (!linked) return;
  // Once opened the map is the draft, which a reload must not put back to the link's.
  history.replaceState(null, "", location.pathname + location.search);
  open(linked);
}

/** What a QR code holds, less the site's own address. Only a map well past the rules' limits needs more. */
const LONGEST_FRAGMENT = 2100;

function Sharing({ map }: { map: GameMap }): JSX.Element {
  const t = texts();
  const fragment = mapFragment(map);
  if (fragment.length > LONGEST_FRAGMENT) return <p>{t.tooLongToShare}</p>;
  return (
    <div class="stack">
      <ShareLink path={`/reload-ctf/editor${fragment}`} label={t.share} />
      <p class="muted">{t.shareNote}</p>
    </div>
  );
}

/** The draft's name, and every way for a map to come into the editor or go out of it. */
export function Files(): JSX.Element {
  const t = texts();
  const map = draft.value;
  const chooser = useRef<HTMLInputElement>(null);
  const renaming = useRef(false);

  useEffect(() => {
    openLink();
    addEventListener("hashchange", openLink);
    return () => removeEventListener("hashchange", openLink);
  }, []);

  async function load({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (file) open(await readMapFile(file));
    input.value = "";
  }

  return (
    <section class="panel stack rl-editor-files">
      <label class="field">
        {t.name}
        <input
          value={localised(map.name)}
          placeholder={t.unnamed}
          maxLength={MAX_NAME}
          onInput={({ currentTarget }) => {
            renaming.current = edit({ ...map, name: currentTarget.value }, renaming.current);
          }}
          onBlur={() => {
            renaming.current = false;
          }}
        />
      </label>
      <div>
        <button type="button" class="button" onClick={show("book")}>
          <Icon of={LayoutGrid} /> {t.startFrom}
        </button>
        <button type="button" class="button" onClick={show("share")}>
          <Icon of={Link} /> {t.share}
        </button>
        <button type="button" class="button" onClick={() => save(map)}>
          <Icon of={Download} /> {t.save}
        </button>
        <button type="button" class="button" onClick={() => chooser.current?.click()}>
          <Icon of={Upload} /> {t.load}
        </button>
      </div>
      <input ref={chooser} type="file" accept=".json,.txt,application/json" hidden onChange={load} />
      <button type="button" class="button" onClick={() => edit(mirrored(map))}>
        <Icon of={FlipVertical2} /> {t.mirrorNow}
      </button>
      <small class="muted">{t.kept}</small>

      {dialog.value === "book" && (
        <Dialog title={t.startFrom} onClose={show(null)}>
          <div class="rl-editor-book">
            {[...MAP_IDS.map((id) => MAP_BOOK[id].map), OPEN_SEA].map((start) => (
              <button key={start.name} type="button" class="button" onClick={() => open({ ...start, name: "" })}>
                {start !== OPEN_SEA && <Island map={start} />}
                {localised(start.name) || t.openSea}
              </button>
            ))}
          </div>
        </Dialog>
      )}
      {dialog.value === "share" && (
        <Dialog title={t.share} onClose={show(null)}>
          <Sharing map={map} />
        </Dialog>
      )}
      {dialog.value && typeof dialog.value === "object" && (
        <Dialog title={t.notOpened} onClose={show(null)}>
          <p role="alert">
            {explain(dialog.value)} {t.untouched}
          </p>
        </Dialog>
      )}
    </section>
  );
}
