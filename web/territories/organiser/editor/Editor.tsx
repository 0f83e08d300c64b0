import "./editor.css";
import { LocateFixed, Plus } from "lucide";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Corner } from "../../../../rules/territories/board.ts";
import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { editedId } from "../../../editing/edited.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { localised } from "../../../shell/language.ts";
import { Site } from "../../../shell/Site.tsx";
import { toast } from "../../../shell/Toasts.tsx";
import type { L } from "../../map/leaflet.ts";
import { isUnfinished, obstacle } from "../draft.ts";
import { Intake } from "../Intake.tsx";
import { boardOf, isSaved } from "../library/boards.ts";
import { addEntry, canUndo, draft, keepOpenBoard, openId, revise, reviseEntry } from "../library/editing.ts";
import { PinMap, STREET_ZOOM } from "../PinMap.tsx";
import { ProblemList } from "../ProblemList.tsx";
import { go, SETUP } from "../route.ts";
import { adjust } from "../setup/plan.ts";
import { texts } from "../texts.ts";
import { EntryRow } from "./EntryRow.tsx";
import { Toolbar } from "./Toolbar.tsx";

/** Brings a row into sight once it has been drawn, and puts the cursor in `field` if one is given. */
function show(key: number, field?: string): void {
  requestAnimationFrame(() => {
    const row = document.getElementById(`entry-${key}`);
    if (field) row?.querySelector<HTMLElement>(field)?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
  });
}

function Particulars(): JSX.Element {
  const { editor: t, untitled } = texts();
  return (
    <div class="or-particulars">
      {(["name", "note"] as const).map((field) => (
        <label key={field} class="field">
          {field === "name" ? t.boardName : t.note}
          <input
            value={localised(draft.value[field] ?? "")}
            placeholder={field === "name" ? untitled : undefined}
            maxLength={BOARD_LIMITS[field]}
            onInput={({ currentTarget }) => revise(() => ({ [field]: currentTarget.value }), field)}
          />
        </label>
      ))}
    </div>
  );
}

/** Whether the board would outlive the page, and what is left to do on it. */
function Standing({ marked }: { marked: number }): JSX.Element {
  const { editor: t, territories: counted } = texts();
  const { length } = draft.value.territories;
  const state = !boardOf(openId.value) ? "looking" : isSaved(openId.value) ? "saved" : "notSaved";
  return (
    <p class={state === "notSaved" || marked > 0 ? "or-fault" : ""}>
      {marked > 0 ? t.marked(marked) : counted(length)}
      {length > 0 && <small>{editedId && state !== "notSaved" ? texts().lobby.notInMatch : t[state]}</small>}
    </p>
  );
}

function Workbench(): JSX.Element {
  const t = texts().editor;
  const { territories, problems = [] } = draft.value;
  const [selected, setSelected] = useState<number | null>(null);
  const [placingKey, setPlacing] = useState<number | null>(null);
  const [isChecked, setChecked] = useState(false);
  const map = useRef<L.Map | null>(null);
  const placing = territories.find(({ key }) => key === placingKey);
  const unfinished = territories.filter(isUnfinished);

  // Whoever leaves by the browser's Back button must not save the match without these changes.
  const isChanged = canUndo.value;
  useLayoutEffect(() => {
    if (editedId && isChanged) adjust({ board: "own", own: openId.peek() });
  }, [isChanged]);

  const startPlacing = useCallback((key: number) => {
    setSelected(key);
    setPlacing(key);
    map.current?.getContainer().parentElement?.scrollIntoView({ block: "nearest" });
  }, []);

  function add(pin?: Corner): void {
    if (territories.length >= BOARD_LIMITS.mostTerritories) {
      toast(t.full, "problem");
      return;
    }
    const key = addEntry({ name: "", challenge: "", points: 1, lat: pin?.[0], lon: pin?.[1] });
    setSelected(key);
    // On a phone the table is under the map, and jumping to it would get in the way of the next pin.
    if (!pin || matchMedia("(min-width: 1000px)").matches) show(key, "textarea");
  }
  function touch(pin: Corner): void {
    if (placing) reviseEntry(placing.key, { lat: pin[0], lon: pin[1] });
    else add(pin);
    setPlacing(null);
  }
  function select(index: number): void {
    const key = territories[index]?.key ?? -1;
    setSelected(key);
    show(key);
  }
  const drag = (index: number, [lat, lon]: Corner): void => reviseEntry(territories[index]?.key ?? -1, { lat, lon });
  const locate = (): void =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => map.current?.setView([coords.latitude, coords.longitude], STREET_ZOOM),
      () => toast(t.notLocated, "problem"),
    );
  function play(): void {
    const blocked = obstacle(draft.value);
    setChecked(true);
    if (unfinished[0]) {
      setSelected(unfinished[0].key);
      show(unfinished[0].key, "[aria-invalid=true], .or-mark button");
    } else if (blocked === "toDismiss") document.querySelector<HTMLElement>(".or-problems button")?.focus();
    if (blocked) toast(blocked === "toFinish" ? t.toFinish(unfinished.length) : t[blocked], "problem");
    else {
      keepOpenBoard();
      adjust({ board: "own", own: openId.value });
      go(SETUP);
    }
  }

  return (
    <>
      <div class={`or-chart ${placing ? "placing" : ""}`}>
        <div class="or-hint">
          <p role="status">
            {placing ? t.placing(localised(placing.name) || t.newName(territories.indexOf(placing) + 1)) : t.hint}
          </p>
          {placing && (
            <button type="button" class="button" onClick={() => setPlacing(null)}>
              {t.cancel}
            </button>
          )}
          <button type="button" class="button square" title={t.locate} aria-label={t.locate} onClick={locate}>
            <Icon of={LocateFixed} />
          </button>
        </div>
        <PinMap
          territories={territories}
          selected={territories.findIndex(({ key }) => key === selected)}
          onSelect={select}
          onTouch={touch}
          onDrag={drag}
          mapRef={map}
        />
      </div>
      <div class="stack">
        <ProblemList title={t.fromImport} problems={problems}>
          <button type="button" class="button" onClick={() => revise(() => ({ problems: undefined }))}>
            {t.dismiss}
          </button>
        </ProblemList>
        <Particulars />
        {territories.length === 0 ? (
          <p class="panel muted">{t.empty}</p>
        ) : (
          <table class="or-table">
            <thead>
              <tr>
                <td />
                {(["name", "challenge", "points", "answers"] as const).map((field) => (
                  <th key={field} scope="col" class={field}>
                    {t.fields[field]}
                  </th>
                ))}
                <td class="tools" />
              </tr>
            </thead>
            {territories.map((entry, index) => (
              <EntryRow
                key={entry.key}
                entry={entry}
                number={index + 1}
                isSelected={entry.key === selected}
                isChecked={isChecked}
                onSelect={setSelected}
                onPlace={startPlacing}
              />
            ))}
          </table>
        )}
        <button type="button" class="button" onClick={() => add()}>
          <Icon of={Plus} />
          {t.add}
        </button>
        <Intake />
      </div>
      <div class="or-foot">
        <Standing marked={territories.filter(({ faults }) => faults?.length).length} />
        <button type="button" class="button primary big" onClick={play}>
          {editedId ? texts().lobby.review : t.play}
        </button>
      </div>
    </>
  );
}

export function Editor(): JSX.Element {
  const t = texts().editor;
  return (
    <Site title={t.title} class="or-editor">
      <header class="or-head">
        <h1>{t.title}</h1>
        <Toolbar />
      </header>
      <Workbench key={openId.value} />
    </Site>
  );
}
