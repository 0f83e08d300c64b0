import { RotateCcw, Trophy } from "lucide";
import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Result } from "../../../rules/game.ts";
import { placeOf } from "../../../rules/ranking.ts";
import { figures } from "../../../rules/territories/figures.ts";
import type { Team } from "../../../rules/territories/teams.ts";
import { Outbox } from "../../match/Outbox.tsx";
import { PlayAgain } from "../../match/PlayAgain.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { Ranking } from "../board/Ranking.tsx";
import { Scores } from "../board/Scoreboard.tsx";
import { Bonuses } from "../console/Bonuses.tsx";
import { AfterTheEnd } from "../console/Console.tsx";
import { listed } from "../format.ts";
import { Notices } from "../notices/Notices.tsx";
import { happenings, type Race } from "../race.ts";
import { Overview } from "../Stands.tsx";
import { texts } from "../texts.ts";
import { Gallery } from "./Gallery.tsx";

const ROWS = ["conquests", "steals", "locked", "played", "failures"] as const;

/** More who share a win are left to the ranking. */
const MOST_NAMED = 3;

const tally = ({ match, view }: Race, team: Team): Record<(typeof ROWS)[number], number> => ({
  ...figures(happenings({ match }), team),
  locked: view.teams[team].locked,
});

function Numbers({ race }: { race: Race }): JSX.Element {
  const t = texts().result;
  const [red, blue] = [tally(race, "red"), tally(race, "blue")];
  return (
    <table class="tr-numbers">
      <caption class="visually-hidden">{t.numbers}</caption>
      <thead>
        <tr>
          <td />
          {race.teams.map((team) => (
            <th key={team} scope="col">
              <SideMark side={team} /> <span class="visually-hidden">{race.teamName(team)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map((row) => (
          <tr key={row}>
            <th scope="row">{t[row]}</th>
            <td>{red[row]}</td>
            <td>{blue[row]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Among many teams each has a row, in the order of the ranking. */
function NumbersByTeam({ race }: { race: Race }): JSX.Element {
  const { result: t, ranking } = texts();
  return (
    <details class="tr-numbers-by-team">
      <summary>{t.numbers}</summary>
      <table class="tr-numbers">
        <thead>
          <tr>
            <th scope="col">{ranking.team}</th>
            {ROWS.map((row) => (
              <th key={row} scope="col">
                <span>{t[row]}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {race.ranking.flat().map((team) => {
            const numbers = tally(race, team);
            return (
              <tr key={team}>
                <th scope="row">
                  <SideMark side={team} /> {race.teamName(team)}
                </th>
                {ROWS.map((row) => (
                  <td key={row}>{numbers[row]}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </details>
  );
}

/** Whether the winner had no more points than the next team that was still playing. */
function wonOnLocks({ view: { teams }, teams: all }: Race, winner: Team): boolean {
  return all.some((team) => team !== winner && !teams[team].out && teams[team].score === teams[winner].score);
}

/** Who shares the win, and where the reader's own team came. */
function Placing({ race, winners }: { race: Race; winners: Team[] }): JSX.Element {
  const t = texts().ranking;
  const { team, teams, ranking } = race;
  return (
    <>
      {winners.length > 1 && winners.length <= MOST_NAMED && (
        <p class="tr-placing">{listed(winners.map(race.teamName))}</p>
      )}
      {team && winners.length > 0 && (
        <p class="tr-placing">{t.youCame(t.placeOf(placeOf(ranking, team), teams.length))}</p>
      )}
    </>
  );
}

function headline({ team, teamName }: Race, { winners: [winner, sharer], reason }: Result<Team>): string {
  const t = texts().result;
  if (reason === "annulled") return t.annulled;
  if (!winner || sharer) return t.shared;
  return winner === team ? t.youWin : t.wins(teamName(winner));
}

export function Outcome({ race, result }: { race: Race; result: Result<Team> }): JSX.Element {
  const t = texts().result;
  const { corrected } = race.view;
  const winner = result.winners.length === 1 ? result.winners[0] : undefined;
  const onPoints = ["time", "host", "settled"].includes(result.reason);
  const onLocks = onPoints && winner && wonOnLocks(race, winner);
  // An event's ruling has no sentence here: `PlayAgain` gives it, for every game.
  const reasons: Record<string, string> = { ...t.reasons, ...(race.many && { resigned: t.lastTeam }) };
  return (
    <div class="tr-outcome">
      <Notices race={race} />
      <section class="tr-podium">
        <div class={`tr-trophy ${winner ?? ""}`}>
          <Icon of={result.reason === "annulled" ? RotateCcw : Trophy} />
        </div>
        <h2>{headline(race, result)}</h2>
        {race.many && <Placing race={race} winners={result.winners} />}
        <p>
          {reasons[result.reason]} {onLocks && t.onLocks}
        </p>
        {corrected && <p class="tr-doubt">{onPoints ? t.corrected : t.scoreCorrected}</p>}
        {!race.many && <Scores race={race} />}
        {!race.many && <Numbers race={race} />}
        {race.many && !race.big && <Ranking race={race} />}
        {race.many && !race.big && <NumbersByTeam race={race} />}
        <Outbox match={race.match} />
        <PlayAgain match={race.match} />
      </section>
      <Bonuses race={race} />
      {race.commanding && <AfterTheEnd race={race} final={!onPoints} />}
      <Gallery race={race} />
      {race.many && race.big ? <Ranking race={race} /> : <Overview race={race} />}
    </div>
  );
}
