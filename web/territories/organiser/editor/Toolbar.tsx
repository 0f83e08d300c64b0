import { Download, FolderOpen, Redo2, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BOARD_IDS, CATALOGUE } from "../../../../rules/territories/boards/catalogue.ts";
import { download } from "../../../shell/download.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { language, localised } from "../../../shell/language.ts";
import { patiently, showProblem } from "../../../shell/problems.ts";
import { BLANK, toBoard } from "../draft.ts";
import { toCsv, toGeoJson } from "../export.ts";
import { hostedMatches, setupOf } from "../hosted.ts";
import { boards } from "../library/boards.ts";
import { canRedo, canUndo, draft, redo, undo } from "../library/editing.ts";
import { Library } from "../library/Library.tsx";
import { startFrom } from "../start.ts";
import { texts } from "../texts.ts";

const FORMATS = [
  { name: "CSV", type: "text/csv", write: toCsv },
  { name: "GeoJSON", type: "application/geo+json", write: toGeoJson },
];

function exportAs({ name, type, write }: (typeof FORMATS)[number]): void {
  const board = toBoard(draft.value, texts().untitled);
  download(`${localised(board.name)}.${name.toLowerCase()}`, new Blob([write(board, language.value)], { type }));
}

/** `from` is "blank", a built-in board's id or a match's. */
async function load(from: string): Promise<void> {
  const id = BOARD_IDS.find((known) => known === from);
  await startFrom(from === "blank" ? BLANK : (id ?? (await patiently(() => setupOf(from))).board));
}

export function Toolbar(): JSX.Element {
  const { editor: t, setup, library } = texts();
  const [isBrowsing, setBrowsing] = useState(false);
  const matches = hostedMatches();
  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    load(select.value).catch(showProblem);
    select.value = "";
  }
  return (
    <div class="row or-toolbar">
      <button type="button" class="button or-wide" onClick={() => setBrowsing(true)}>
        <Icon of={FolderOpen} />
        {library.title} ({boards.value.length})
      </button>
      {isBrowsing && <Library onClose={() => setBrowsing(false)} />}
      <select aria-label={t.startFrom} onChange={pick}>
        <option value="" hidden>
          {t.startFrom}
        </option>
        <option value="blank">{t.blank}</option>
        {BOARD_IDS.map((id) => (
          <option key={id} value={id}>
            {localised(CATALOGUE[id].name)}
          </option>
        ))}
        {matches.length > 0 && (
          <optgroup label={setup.earlier}>
            {matches.map(({ id, summary }) => (
              <option key={id} value={id}>
                {localised(summary?.title ?? "")}
              </option>
            ))}
          </optgroup>
        )}
      </select>
      <button type="button" class="button" data-repeats disabled={!canUndo.value} onClick={undo}>
        <Icon of={Undo2} />
        {t.undo}
      </button>
      <button
        type="button"
        class="button square"
        title={t.redo}
        aria-label={t.redo}
        data-repeats
        disabled={!canRedo.value}
        onClick={redo}
      >
        <Icon of={Redo2} />
      </button>
      {FORMATS.map((format) => (
        <button
          key={format.name}
          type="button"
          class="button"
          aria-label={t.exportAs(format.name)}
          disabled={draft.value.territories.length === 0}
          onClick={() => exportAs(format)}
        >
          <Icon of={Download} />
          {format.name}
        </button>
      ))}
    </div>
  );
}
