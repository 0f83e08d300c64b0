import type { JSX } from "preact";
import { LinkBox } from "../../common/LinkBox.tsx";
import { matchPath } from "../../common/links.ts";
import { seatName } from "../../common/names.ts";
import { SideMark } from "../../common/SideMark.tsx";
import type { Seat } from "../../wire/snapshot.ts";
import { freesSeat, goesByLink, posts, type Scene } from "./scene.ts";

interface Props {
  scene: Scene;
  seat: Seat;
}

function HostControls({ scene, seat: { seat, side, name } }: Props): JSX.Element {
  const { snapshot, invitations, t, origin } = scene;
  if (name === null) {
    return (
      <button id={`invite-${seat}`} type="button" class="button" {...posts(scene, "invitations", { seat })}>
        {t.makeLink}
      </button>
    );
  }
  const token = invitations?.[seat];
  const path = matchPath(snapshot.id, { token });
  return (
    <>
      {token && <LinkBox url={origin + path} label={t.privateLink(name)} copy={t.copy} />}
      {token && <p class="muted">{side ? t.teamHow : t.refereeHow}</p>}
      <div class="row">
        {token && snapshot.you.length === 0 && (
          <a class="button" href={path}>
            {t.openHere}
          </a>
        )}
        <button id={`revoke-${seat}`} type="button" class="button quiet" {...freesSeat(scene, seat)}>
          {t.revoke}
        </button>
      </div>
    </>
  );
}

function InvitedSeat({ scene, seat }: Props): JSX.Element {
  const { snapshot, invitations, language, t } = scene;
  const { side } = seat;
  const yours = [...snapshot.you, ...snapshot.follows].includes(seat.seat);
  return (
    <section id={`seat-${seat.seat}`} class={`lobby-team stack ${side ?? "official"}`}>
      <h2>
        <SideMark side={side} /> <bdi>{seat.name ?? seatName(seat, language)}</bdi>{" "}
        {yours && <span class="lobby-you">{t.you}</span>}
      </h2>
      {seat.name === null && side && <p class="muted">{t.botIfFree}</p>}
      {invitations && <HostControls scene={scene} seat={seat} />}
    </section>
  );
}

/** The seats that only the host hands out, each with its private link for the host to show. */
export function InvitedSeats(scene: Scene): JSX.Element | null {
  const invited = scene.snapshot.seats.filter((seat) => goesByLink(scene, seat));
  if (invited.length === 0) return null;
  return (
    <div class="lobby-teams">
      {invited.map((seat) => (
        <InvitedSeat key={seat.seat} scene={scene} seat={seat} />
      ))}
    </div>
  );
}
