import { Crown } from "lucide";
import type { JSX } from "preact";
import { sideName } from "../../../common/names.ts";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Result } from "../../../rules/game.ts";
import { isSeat, SEATS_OF, teamOf } from "../../../rules/reload-ctf/seats.ts";
import { TEAMS, type Team } from "../../../rules/reload-ctf/teams.ts";
import type { Seat, View } from "../../../rules/reload-ctf/types.ts";
import { Icon } from "../../shell/Icon.tsx";
import { language } from "../../shell/language.ts";
import { Portrait } from "../board/Art.tsx";
import { texts } from "./texts.ts";
import { verdictOf } from "./verdict.ts";

const CONFETTI = Array.from({ length: 44 }, (_, piece) => piece);

/** The one team that these seats play for, if there is one. */
export function sideOf(seats: string[]): Team | undefined {
  const [side, other] = TEAMS.filter((team) => seats.some((seat) => isSeat(seat) && teamOf(seat) === team));
  return other ? undefined : side;
}

interface Props {
  view: View;
  result: Result<Team>;
  side: Team | undefined;
  nameOf: (seat: Seat) => string;
}

/** The announcement: who won and why, and both teams on the podium. */
export function Stage({ view, result, side, nameOf }: Props): JSX.Element {
  const t = texts();
  const [winner, other] = result.winners;
  const sole = other ? undefined : winner;
  const lost = winner && side && !result.winners.includes(side);
  return (
    <header class={`rl-finale-stage ${sole ?? "shared"}`}>
      <div class="rl-finale-lights" aria-hidden="true">
        {winner &&
          !lost &&
          CONFETTI.map((piece) => (
            <i key={piece} style={{ left: `${(piece * 37) % 100}%`, animationDelay: `${((piece * 53) % 22) / 10}s` }} />
          ))}
      </div>
      <p class="rl-finale-kicker">{lost ? t.youLost : side && sole ? t.youWon : t.thatsAWrap}</p>
      <h2>{sole ? t.wins(sole) : winner ? t.sharedWin : t.annulled}</h2>
      <p class="rl-finale-why">{verdictOf(view, result, t).join(" ")}</p>
      <div class="rl-finale-podium">
        {TEAMS.map((team) => (
          <div key={team} class={`${team} ${result.winners.includes(team) ? "won" : ""}`}>
            {result.winners.includes(team) && <Icon of={Crown} />}
            <p class="rl-finale-faces">
              {SEATS_OF[team].map((seat) => (
                <Portrait key={seat} id={view.characters[seat].id} team={team} seat={seat} />
              ))}
            </p>
            <p class="rl-finale-names">{[...new Set(SEATS_OF[team].map(nameOf))].join(" & ")}</p>
            <p class="rl-finale-step">
              <span>
                <SideMark side={team} /> {sideName(team, language.value)}
              </span>
              <strong>{view.fame[team].total}</strong>
              <span>{t.fame}</span>
            </p>
          </div>
        ))}
      </div>
    </header>
  );
}
