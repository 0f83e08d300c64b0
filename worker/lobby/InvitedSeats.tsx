import type { JSX } from "preact";
import { LinkBox } from "../../common/LinkBox.tsx";
import { matchPath } from "../../common/links.ts";
import { playerName } from "../../common/names.ts";
import { SideMark } from "../../common/SideMark.tsx";
import type { Seat } from "../../wire/snapshot.ts";
import { Rename } from "./Rename.tsx";
import { freesSeat, goesByLink, isCrowded, type LobbyView, posts } from "./view.ts";

interface Props {
  view: LobbyView;
  seat: Seat;
}

function HostControls({ view, seat: { seat, side, name } }: Props): JSX.Element {
  const { snapshot, invitations, t, origin } = view;
  if (name === null) {
    return (
      <button id={`invite-${seat}`} type="button" class="button" {...posts(view, "invitations", { seat })}>
        {t.makeLink}
      </button>
    );
  }
  const token = invitations?.[seat];
  const path = matchPath(snapshot.id, { token });
  const [label, how] = [t.privateLink(name), side ? t.teamHow : t.refereeHow];
  // A dozen codes would fill several screens, and let one team scan another's.
  const onRequest = isCrowded(snapshot);
  return (
    <>
      {token && !onRequest && <LinkBox url={origin + path} label={label} copy={t.copy} />}
      {token && !onRequest && <p class="muted">{how}</p>}
      <div class="row">
        {token && onRequest && (
          <button type="button" class="button" aria-label={label} data-link={path} data-how={how}>
            {t.showLink}
          </button>
        )}
        {token && snapshot.you.length === 0 && (
          <a class={onRequest ? "button quiet" : "button"} href={path}>
            {t.openHere}
          </a>
        )}
        <button id={`revoke-${seat}`} type="button" class="button quiet" {...freesSeat(view, seat)}>
          {t.revoke}
        </button>
      </div>
    </>
  );
}

function InvitedSeat({ view, seat }: Props): JSX.Element {
  const { snapshot, invitations, language, t } = view;
  const { side } = seat;
  const yours = [...snapshot.you, ...snapshot.follows].includes(seat.seat);
  return (
    <section id={`seat-${seat.seat}`} class={`lobby-team stack ${side ?? "official"}`}>
      <h2>
        <SideMark side={side} /> <bdi>{playerName({ ...seat, bot: null }, language)}</bdi>{" "}
        {yours && <span class="lobby-you">{t.you}</span>}
      </h2>
      <Rename view={view} seat={seat} />
      {seat.name === null && side && <p class="muted">{t.botIfFree}</p>}
      {invitations && <HostControls view={view} seat={seat} />}
    </section>
  );
}

/** The seats that only the host hands out, each with its private link for the host to show. */
export function InvitedSeats(view: LobbyView): JSX.Element | null {
  const invited = view.snapshot.seats.filter((seat) => goesByLink(view, seat));
  if (invited.length === 0) return null;
  return (
    <div class="lobby-teams">
      {invited.map((seat) => (
        <InvitedSeat key={seat.seat} view={view} seat={seat} />
      ))}
    </div>
  );
}
