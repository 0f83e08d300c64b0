import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import { TEAMS, type Team } from "../../../rules/territories/teams.ts";
import { Countdown } from "../Countdown.tsx";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { doingSentence } from "./sentences.ts";

function TeamScore({ race, team }: { race: Race; team: Team }): JSX.Element {
  const t = texts();
  const { score, handSize } = race.view.teams[team];
  return (
    <div class={`tr-side ${team}`}>
      <p class="tr-side-name">
        <strong>
          <SideMark side={team} /> {race.teamName(team)}
        </strong>
        <span>
          {team === race.team && <b>{t.you}</b>} {t.trumps(handSize)}
        </span>
      </p>
      {/* The key replays the animation at each change. */}
      <p class="tr-score" key={score}>
        <span aria-hidden="true">{score}</span>
        <span class="visually-hidden">{t.points(score)}</span>
      </p>
    </div>
  );
}

function MatchClock({ race }: { race: Race }): JSX.Element {
  const t = texts().clock;
  const { endsAt, closesAt, pausedAt, ending } = race.view;
  if (ending && ending !== "settled") return <p class="tr-clock">{t.stopped}</p>;
  if (ending)
    return (
      <p class="tr-clock">
        <small>{t.lastSteal}</small>
      </p>
    );
  const phase = closesAt !== null && closesAt < endsAt ? t.closing : t.running;
  return (
    <p class="tr-clock">
      <Countdown race={race} until={Math.min(endsAt, closesAt ?? endsAt)} />
      <small>{pausedAt === null ? phase : t.paused}</small>
    </p>
  );
}

export function Scores({ race }: { race: Race }): JSX.Element {
  return (
    <div class="tr-scores">
      <TeamScore race={race} team="red" />
      {race.view.finishedAt === null && <MatchClock race={race} />}
      <TeamScore race={race} team="blue" />
    </div>
  );
}

/** The score and the clock, over what each team other than the viewer's own is doing. */
export function Scoreboard({ race }: { race: Race }): JSX.Element {
  return (
    <section class="tr-scoreboard" aria-label={texts().score}>
      <Scores race={race} />
      <div class="tr-doings" aria-live="polite">
        {TEAMS.filter((team) => team !== race.team).map((team) => (
          <p key={team} class={team}>
            <SideMark side={team} /> {race.teamName(team)}: {doingSentence(race, team)}
          </p>
        ))}
      </div>
    </section>
  );
}
