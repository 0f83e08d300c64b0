import { MapPinPlus, Pencil } from "lucide";
import type { JSX } from "preact";
import { BOARD_IDS, CATALOGUE } from "../../../../rules/territories/boards/catalogue.ts";
import { Icon } from "../../../shell/Icon.tsx";
import type { KeptMatch } from "../../../shell/keyring.ts";
import { language, localised } from "../../../shell/language.ts";
import { showProblem } from "../../../shell/problems.ts";
import { BLANK, draftOf, gistOf } from "../draft.ts";
import { hostedMatches } from "../hosted.ts";
import { Intake } from "../Intake.tsx";
import { boards, type KeptBoard } from "../library/boards.ts";
import { lookAt, openBoard } from "../library/editing.ts";
import { factsOf, nameOf } from "../library/labels.ts";
import { EDITOR, go } from "../route.ts";
import { startFrom } from "../start.ts";
import { texts } from "../texts.ts";
import { BoardArt } from "./BoardArt.tsx";
import { type Choice, chosenBoard, loadEarlier, ownBoard } from "./choice.ts";
import type { Plan } from "./form.ts";
import { lobby, rereadBoard } from "./lobby.ts";
import { adjust, plan } from "./plan.ts";

interface CardProps {
  board: Plan["board"];
  name: string;
  tag: string;
  onPick?: () => void;
}

function BoardCard({ board, name, tag, onPick = () => adjust({ board }) }: CardProps): JSX.Element {
  return (
    <label class={`or-card or-board ${board in CATALOGUE ? "" : "wide"}`}>
      <input type="radio" name="board" checked={plan.value.board === board} onChange={onPick} />
      <BoardArt board={board} />
      <strong>{name}</strong>
      <span class="muted">{tag}</span>
    </label>
  );
}

const matchName = ({ summary }: KeptMatch): string =>
  summary
    ? [localised(summary.title), summary.names.join(", "), new Date(summary.seenAt).toLocaleDateString(language.value)]
        .filter(Boolean)
        .join(" · ")
    : "";

/** The library's board that the lobby was made from, if neither has changed since. A correction belongs there too. */
function lobbysBoard(): KeptBoard | undefined {
  const { untitled } = texts();
  const gist = lobby.value && gistOf(draftOf(lobby.value.setup.board), untitled);
  return boards.value.find(({ draft }) => gistOf(draft, untitled) === gist);
}

async function edit(choice: Choice): Promise<void> {
  const { board } = plan.value;
  if (board === "current") await rereadBoard();
  const own = board === "own" ? ownBoard() : board === "current" && lobbysBoard();
  if (own) openBoard(own);
  else await startFrom((chosenBoard() ?? choice).option);
  go(EDITOR);
}

function draw(): void {
  lookAt(BLANK);
  go(EDITOR);
}

export function BoardPicker({ choice }: { choice: Choice | null }): JSX.Element {
  const { setup: t, intake, territories, untitled } = texts();
  const { board, earlier } = plan.value;
  const own = ownBoard();
  const edited = lobby.value;
  const matches = hostedMatches().filter(({ id }) => id !== edited?.snapshot.id);
  const latest = matches[0]?.id ?? earlier;
  return (
    <div class="stack">
      <fieldset class="or-group or-boards">
        <legend>
          <h2>{t.board}</h2>
        </legend>
        {edited && (
          <BoardCard
            board="current"
            name={localised(edited.setup.board.name)}
            tag={`${texts().lobby.board} · ${territories(edited.setup.board.territories.length)}`}
          />
        )}
        {BOARD_IDS.map((id) => (
          <BoardCard key={id} board={id} name={localised(CATALOGUE[id].name)} tag={t.tags[id]} />
        ))}
        {(own || board === "own") && (
          <BoardCard
            board="own"
            name={own ? nameOf(own) : untitled}
            tag={`${boards.value.length > 1 ? t.oneOfYours(boards.value.length) : t.yours} · ${territories(own?.draft.territories.length ?? 0)}`}
          />
        )}
        {latest && (
          <BoardCard
            board="earlier"
            name={t.earlier}
            tag={board === "earlier" && choice ? localised(choice.name) : ""}
            onPick={() => loadEarlier(latest, true)}
          />
        )}
      </fieldset>
      {board === "own" && boards.value.length > 1 && (
        <label class="field">
          {t.whichBoard}
          <select value={own?.id} onChange={({ currentTarget }) => adjust({ own: currentTarget.value })}>
            {boards.value.map((kept) => (
              <option key={kept.id} value={kept.id}>
                {nameOf(kept)} · {factsOf(kept)}
              </option>
            ))}
          </select>
        </label>
      )}
      {board === "earlier" && matches.length > 1 && (
        <label class="field">
          {t.whichMatch}
          <select value={earlier} onChange={({ currentTarget }) => loadEarlier(currentTarget.value, true)}>
            {matches.map((match) => (
              <option key={match.id} value={match.id}>
                {matchName(match)}
              </option>
            ))}
          </select>
        </label>
      )}
      {choice && (
        <div class="or-about">
          <div>
            {choice.note && <p>{localised(choice.note)}</p>}
            {choice.unpinned > 0 && <p>{t.unpinned(choice.unpinned)}</p>}
            {!choice.isReady && <p class="or-fault">{t.unfinished}</p>}
          </div>
          <button type="button" class="button" onClick={() => edit(choice).catch(showProblem)}>
            <Icon of={Pencil} />
            {board === "own" || board === "current" ? t.edit : t.adapt}
          </button>
        </div>
      )}
      <Intake>
        <button type="button" class="button" onClick={draw}>
          <Icon of={MapPinPlus} />
          {intake.draw}
        </button>
      </Intake>
    </div>
  );
}
