import type { JSX } from "preact";
import type { Seat } from "../../wire/snapshot.ts";
import type { LobbyView } from "./view.ts";

/** The host's pencil beside a name. The page opens the form. */
export function Rename({ view, seat: { seat, name } }: { view: LobbyView; seat: Seat }): JSX.Element | null {
  if (!view.invitations || name === null) return null;
  return (
    <button
      id={`rename-${seat}`}
      type="button"
      class="button quiet square lobby-rename"
      aria-label={view.t.renameOther(name)}
      data-sheet="rename"
      data-seat={seat}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="m4 20 1-5L16 4l4 4L9 19zM13 7l4 4" />
      </svg>
    </button>
  );
}
