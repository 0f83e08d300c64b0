import type { JSX } from "preact";
import { seatName } from "../../common/names.ts";
import { liveryOf } from "../../common/palette.ts";
import { SideMark } from "../../common/SideMark.tsx";
import { inLanguage } from "../../rules/text.ts";
import type { Seat } from "../../wire/snapshot.ts";
import { Rename } from "./Rename.tsx";
import { freesSeat, goesByLink, type LobbyView } from "./view.ts";

function OpenSeat({ view, seat: shown }: { view: LobbyView; seat: Seat }): JSX.Element {
  const { seat, name } = shown;
  const { snapshot, invitations, language, t } = view;
  const label = seatName(shown, language);
  const yours = snapshot.you.includes(seat);
  return (
    <li id={`seat-${seat}`} class={`lobby-seat ${name === null ? "free" : ""}`}>
      <span class="lobby-sitter">
        <strong>
          <bdi>{name ?? t.free}</bdi> {yours && <span class="lobby-you">{t.you}</span>}
        </strong>
        <small>{name === null ? t.botIfFree : label}</small>
      </span>
      {!yours && <Rename view={view} seat={shown} />}
      {name === null && (
        <button id={`sit-${seat}`} type="submit" class="button" name="seat" value={seat} aria-label={t.sitIn(label)}>
          {t.sit}
        </button>
      )}
      {name !== null && (yours || invitations) && (
        <button
          id={`leave-${seat}`}
          type="button"
          class="button quiet"
          aria-label={yours ? t.leaveSeat(label) : t.removeFrom(name)}
          {...freesSeat(view, seat, yours)}
        >
          {yours ? t.leave : t.remove}
        </button>
      )}
    </li>
  );
}

/** The teams' seats, which anyone with the link may take. */
export function OpenSeats(view: LobbyView): JSX.Element {
  const { snapshot, language } = view;
  return (
    <div class="lobby-teams">
      {snapshot.sides.map(({ id: side }) => (
        <section key={side} class={`lobby-team ${side}`}>
          <h2>
            <SideMark side={side} /> {inLanguage(liveryOf(side).team, language)}
          </h2>
          <ul>
            {snapshot.seats
              .filter((seat) => seat.side === side && !goesByLink(view, seat))
              .map((seat) => (
                <OpenSeat key={seat.seat} view={view} seat={seat} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
