import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import { placeOf } from "../../../rules/ranking.ts";
import type { Team } from "../../../rules/territories/teams.ts";
import { Countdown } from "../Countdown.tsx";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { Leaders, Points } from "./Ranking.tsx";
import { doingSentence } from "./sentences.ts";

function TeamScore({ race, team }: { race: Race; team: Team }): JSX.Element {
  const t = texts();
  const { score, handSize, out } = race.view.teams[team];
  // While nobody has scored, every team would be told that it is first.
  const ranked = race.many && race.teams.some((other) => race.view.teams[other].score !== 0);
  const place = ranked ? t.ranking.placeOf(placeOf(race.ranking, team), race.teams.length) : t.you;
  return (
    <div class={`tr-side ${team}`}>
      <p class="tr-side-name">
        <strong>
          <SideMark side={team} /> {race.teamName(team)}
        </strong>
        <span>
          {team === race.team && <b>{out ? t.doing.out : place}</b>} {t.trumps(handSize)}
        </span>
      </p>
      <Points key={score} score={score} />
    </div>
  );
}

export function MatchClock({ race }: { race: Race }): JSX.Element {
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

/**
 * The score and the clock, over what each team other than the viewer's own is doing. Among many teams it has only
 * the viewer's own score and the leaders, so its height does not depend on their number.
 */
export function Scoreboard({ race }: { race: Race }): JSX.Element {
  if (race.many) {
    return (
      <section class="tr-scoreboard" aria-label={texts().score}>
        <div class="tr-scores">
          {race.team ? <TeamScore race={race} team={race.team} /> : <Leaders race={race} />}
          <MatchClock race={race} />
        </div>
        {race.team && <Leaders race={race} />}
      </section>
    );
  }
  return (
    <section class="tr-scoreboard" aria-label={texts().score}>
      <Scores race={race} />
      <div class="tr-doings" aria-live="polite">
        {race.teams
          .filter((team) => team !== race.team)
          .map((team) => (
            <p key={team} class={team}>
              <SideMark side={team} /> {race.teamName(team)}: {doingSentence(race, team)}
            </p>
          ))}
      </div>
    </section>
  );
}
