import type { JSX } from "preact";
import { seatName, teamOfSeat } from "../../common/names.ts";
import { TeamMark } from "../../common/TeamMark.tsx";
import { TEAMS } from "../../rules/game.ts";
import type { Seat } from "../../wire/snapshot.ts";
import { freesSeat, goesByLink, type Scene } from "./scene.ts";

function OpenSeat({ scene, seat: { seat, name } }: { scene: Scene; seat: Seat }): JSX.Element {
  const { snapshot, invitations, language, t } = scene;
  const label = seatName(seat, language);
  const yours = snapshot.you.includes(seat);
  return (
    <li id={`seat-${seat}`} class={`lobby-seat ${name === null ? "free" : ""}`}>
      <span class="lobby-sitter">
        <strong>
          <bdi>{name ?? t.free}</bdi> {yours && <span class="lobby-you">{t.you}</span>}
        </strong>
        <small>{name === null ? t.botIfFree : label}</small>
      </span>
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
          {...freesSeat(scene, seat, yours)}
        >
          {yours ? t.leave : t.remove}
        </button>
      )}
    </li>
  );
}

/** The teams' seats, which anyone with the link may take. */
export function OpenSeats(scene: Scene): JSX.Element {
  const { snapshot, t } = scene;
  return (
    <div class="lobby-teams">
      {TEAMS.map((team) => (
        <section key={team} class={`lobby-team ${team}`}>
          <h2>
            <TeamMark team={team} /> {t.team[team]}
          </h2>
          <ul>
            {snapshot.seats
              .filter((seat) => teamOfSeat(seat.seat) === team && !goesByLink(scene, seat))
              .map((seat) => (
                <OpenSeat key={seat.seat} scene={scene} seat={seat} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
