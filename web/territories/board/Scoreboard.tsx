import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import { TEAMS, type Team } from "../../../rules/territories/teams.ts";
import { Countdown } from "../Countdown.tsx";
import type { Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { doingSentence } from "./sentences.ts";

function Side({ table, team }: { table: Table; team: Team }): JSX.Element {
  const t = texts();
  const { score, handSize } = table.view.teams[team];
  return (
    <div class={`tr-side ${team}`}>
      <p class="tr-side-name">
        <strong>
          <SideMark side={team} /> {table.teamName(team)}
        </strong>
        <span>
          {team === table.team && <b>{t.you}</b>} {t.trumps(handSize)}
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

function MatchClock({ table }: { table: Table }): JSX.Element {
  const t = texts().clock;
  const { endsAt, closesAt, pausedAt, ending } = table.view;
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
      <Countdown table={table} until={Math.min(endsAt, closesAt ?? endsAt)} />
      <small>{pausedAt === null ? phase : t.paused}</small>
    </p>
  );
}

export function Scores({ table }: { table: Table }): JSX.Element {
  return (
    <div class="tr-scores">
      <Side table={table} team="red" />
      {table.view.finishedAt === null && <MatchClock table={table} />}
      <Side table={table} team="blue" />
    </div>
  );
}

/** The score and the clock, over what each team other than the viewer's own is doing. */
export function Scoreboard({ table }: { table: Table }): JSX.Element {
  return (
    <section class="tr-scoreboard" aria-label={texts().score}>
      <Scores table={table} />
      <div class="tr-doings" aria-live="polite">
        {TEAMS.filter((team) => team !== table.team).map((team) => (
          <p key={team} class={team}>
            <SideMark side={team} /> {table.teamName(team)}: {doingSentence(table, team)}
          </p>
        ))}
      </div>
    </section>
  );
}
