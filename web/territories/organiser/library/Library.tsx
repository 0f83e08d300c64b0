import "./library.css";
import { Copy, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cutTo } from "../../../../rules/length.ts";
import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { Confirm } from "../../../shell/Confirm.tsx";
import { Dialog } from "../../../shell/Dialog.tsx";
import { Icon } from "../../../shell/Icon.tsx";
import { obstacle } from "../draft.ts";
import { texts } from "../texts.ts";
import { boards, isSaved, type KeptBoard, keepBoard, newBoardId } from "./boards.ts";
import { deleteBoard, openBoard, openId } from "./editing.ts";
import { factsOf, nameOf } from "./labels.ts";

function copyOf(board: KeptBoard): KeptBoard {
  const name = texts().library.copyName(cutTo(nameOf(board), BOARD_LIMITS.name - 10));
  return keepBoard(newBoardId(), { ...board.draft, name });
}

export function Library({ onClose }: { onClose: () => void }): JSX.Element {
  const t = texts().library;
  const [doomed, setDoomed] = useState<KeptBoard | null>(null);
  function open(board: KeptBoard): void {
    openBoard(board);
    onClose();
  }
  function remove({ id }: KeptBoard): void {
    deleteBoard(id);
    setDoomed(null);
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      {doomed ? (
        <Confirm
          question={t.sure(nameOf(doomed))}
          choices={[[t.remove, () => remove(doomed)]]}
          cancel={[t.keep, () => setDoomed(null)]}
        />
      ) : (
        <div class="stack">
          <ul class="or-library">
            {boards.value.map((board) => (
              <li key={board.id}>
                <button
                  type="button"
                  class="button"
                  aria-current={board.id === openId.value}
                  onClick={() => open(board)}
                >
                  <strong>{nameOf(board)}</strong>
                  <small>{factsOf(board)}</small>
                  {!isSaved(board.id) ? (
                    <small class="or-fault">{t.notSaved}</small>
                  ) : (
                    obstacle(board.draft) && <small class="or-fault">{t.unfinished}</small>
                  )}
                </button>
                <button
                  type="button"
                  class="button quiet square"
                  title={t.copy}
                  aria-label={`${t.copy}: ${nameOf(board)}`}
                  onClick={() => open(copyOf(board))}
                >
                  <Icon of={Copy} />
                </button>
                <button
                  type="button"
                  class="button quiet square"
                  title={t.remove}
                  aria-label={`${t.remove}: ${nameOf(board)}`}
                  onClick={() => setDoomed(board)}
                >
                  <Icon of={Trash2} />
                </button>
              </li>
            ))}
          </ul>
          <p class="muted">{boards.value.length > 0 ? t.where : t.empty}</p>
        </div>
      )}
    </Dialog>
  );
}
