import "./preview.css";
import { CircleCheck } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dialog } from "../../../shell/Dialog.tsx";
import { Icon } from "../../../shell/Icon.tsx";
import { language, localised } from "../../../shell/language.ts";
import { Loading, useLoad } from "../../../shell/useLoad.tsx";
import { draftOf, hasPin } from "../draft.ts";
import { ReaderMissing } from "../import/formats.ts";
import { type Choices, open, read, type Source } from "../import/index.ts";
import { FILE_LIMITS } from "../import/limits.ts";
import { isError, isQuestion } from "../import/problems.ts";
import { addBoard, boards } from "../library/boards.ts";
import { openBoard } from "../library/editing.ts";
import { PinMap } from "../PinMap.tsx";
import { ProblemList } from "../ProblemList.tsx";
import { EDITOR, go, route } from "../route.ts";
import { adjust } from "../setup/plan.ts";
import { texts as organiserTexts } from "../texts.ts";
import { Columns } from "./Columns.tsx";
import { Entries } from "./Entries.tsx";
import { Layers } from "./Layers.tsx";
import { Questions } from "./Questions.tsx";
import { texts } from "./texts.ts";

async function sourceOf(content: File | string): Promise<Source> {
  if (typeof content === "string") return open(content, "", language.peek());
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await content.slice(0, FILE_LIMITS.bytes + 1).arrayBuffer();
  return open(new Uint8Array(bytes), content.name, language.peek());
}

const RECHECKED = ["too-few", "too-heavy"];

function Findings({ source, onClose }: { source: Source; onClose: () => void }): JSX.Element {
  const t = texts();
  const [choices, setChoices] = useState<Choices>({});
  const reading = useMemo(() => read(source, choices), [source, choices]);
  const { board, entries, problems } = reading;
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  const pinned = board.territories.filter(hasPin).length;
  const mistakes = errors.filter((problem) => !isQuestion(problem));
  const leftOut = entries.filter((entry) => entry.leftOut).length;
  const isEmpty = board.territories.length === 0;

  function accept(path: string): void {
    // The editor marks a row's faults on the row, and counts and weighs the board by itself.
    const left = errors.filter(({ where, code }) =>
      where
        ? !entries.some((entry) => entry.territory && entry.where.number === where.number)
        : !RECHECKED.includes(code),
    );
    const kept = addBoard({ ...draftOf(board), problems: left.length > 0 ? left : undefined });
    openBoard(kept);
    adjust({ board: "own", own: kept.id });
    onClose();
    go(path);
  }
  return (
    <div class="stack">
      {!isEmpty && (
        <p class="or-found">
          <strong>{localised(board.name)}</strong>:{" "}
          {pinned > 0
            ? t.found(board.territories.length, pinned)
            : organiserTexts().territories(board.territories.length)}
          {leftOut > 0 && `, ${t.leftOutCount(leftOut)}`}
        </p>
      )}
      {!isEmpty && board.note && <p>{localised(board.note)}</p>}
      <div class={`or-findings ${pinned > 0 ? "mapped" : ""}`}>
        {pinned > 0 && <PinMap territories={board.territories} />}
        <div class="stack">
          <ProblemList title={entries.length === 0 ? t.refused : t.errors(mistakes.length)} problems={mistakes} />
          <Questions source={source} choices={choices} onChoose={setChoices} />
          <ProblemList title={t.warnings(warnings.length)} problems={warnings} />
          {problems.length === 0 && leftOut === 0 && (
            <p class="or-clean" role="status">
              <Icon of={CircleCheck} /> {t.clean}
            </p>
          )}
          {source.tables.length > 0 && (
            <Columns source={source} reading={reading} choices={choices} onChoose={setChoices} />
          )}
          <Layers entries={entries} choices={choices} onChoose={setChoices} />
          {entries.length > 0 && (
            <Entries
              entries={entries}
              onKeep={(row, isKept) => setChoices({ ...choices, rows: { ...choices.rows, [row]: isKept } })}
            />
          )}
        </div>
      </div>
      {!isEmpty && boards.value.length > 0 && <p class="muted">{t.joins}</p>}
      {!isEmpty && (
        <div class="or-decide">
          {errors.length === 0 && !route.value.startsWith(EDITOR) && (
            <button type="button" class="button" onClick={() => accept(EDITOR)}>
              {t.edit}
            </button>
          )}
          <button type="button" class="button primary" onClick={() => accept(errors.length > 0 ? EDITOR : route.value)}>
            {errors.length > 0 ? t.fix : t.use}
          </button>
        </div>
      )}
    </div>
  );
}

/** Shows what a file or a pasted table holds. Nothing is kept until the organiser accepts it. */
export function Preview({ content, onClose }: { content: File | string; onClose: () => void }): JSX.Element {
  const t = texts();
  // A reader's script that did not arrive is asked for again. A file that will not open stays so.
  const { value: source, trouble } = useLoad(
    () => sourceOf(content).catch((cause) => (cause instanceof ReaderMissing ? Promise.reject(cause.cause) : null)),
    [content],
  );
  return (
    <Dialog title={t.title} class="or-preview" onClose={onClose}>
      {source ? (
        <Findings source={source} onClose={onClose} />
      ) : trouble ? (
        <Loading trouble={trouble} />
      ) : (
        <p role="status">{organiserTexts().intake[source === null ? "unopened" : "reading"]}</p>
      )}
    </Dialog>
  );
}
