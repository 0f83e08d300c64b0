import { RotateCcw, Trophy } from "lucide";
import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Result } from "../../../rules/game.ts";
import { placeOf } from "../../../rules/ranking.ts";
import type { Team } from "../../../rules/territories/teams.ts";
import { Outbox } from "../../match/Outbox.tsx";
import { PlayAgain } from "../../match/PlayAgain.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { lazy } from "../../shell/lazy.tsx";
import { Ranking } from "../board/Ranking.tsx";
import { Scores } from "../board/Scoreboard.tsx";
import { Bonuses } from "../console/Bonuses.tsx";
import { AfterTheEnd } from "../console/Console.tsx";
import { listed } from "../format.ts";
import { Notices } from "../notices/Notices.tsx";
import type { Race } from "../race.ts";
import { Overview } from "../Stands.tsx";
import { texts } from "../texts.ts";
import { Gallery } from "./Gallery.tsx";
import { headline, howItEnded, isOnPoints, ROWS, tally } from "./summary.ts";

const Keepsake = lazy(async () => (await import("./keepsake/Keepsake.tsx")).Keepsake);

/** More who share a win are left to the ranking. */
const MOST_NAMED = 3;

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

export function Outcome({ race, result }: { race: Race; result: Result<Team> }): JSX.Element {
  const t = texts().result;
  const { corrected } = race.view;
  const winner = result.winners.length === 1 ? result.winners[0] : undefined;
  const onPoints = isOnPoints(result);
  const isOrganised = race.match.snapshot.value.rematchBy === "host";
  return (
    <div class="tr-outcome">
      <Notices race={race} />
      <section class="tr-podium">
        <div class={`tr-trophy ${winner ?? ""}`}>
          <Icon of={result.reason === "annulled" ? RotateCcw : Trophy} />
        </div>
        <h2>{headline(race, result)}</h2>
        {race.many && <Placing race={race} winners={result.winners} />}
        <p>{howItEnded(race, result)}</p>
        {corrected && <p class="tr-doubt">{onPoints ? t.corrected : t.scoreCorrected}</p>}
        {!race.many && <Scores race={race} />}
        {!race.many && <Numbers race={race} />}
        {race.many && !race.big && <Ranking race={race} />}
        {race.many && !race.big && <NumbersByTeam race={race} />}
        <Outbox match={race.match} />
        <PlayAgain match={race.match} secondary={isOrganised} note={isOrganised ? t.rematchStarts : undefined} />
      </section>
      {race.commanding && race.match.hosting && <Keepsake race={race} />}
      <Bonuses race={race} />
      {race.commanding && <AfterTheEnd race={race} final={!onPoints} />}
      <Gallery race={race} />
      {race.many && race.big ? <Ranking race={race} /> : <Overview race={race} />}
    </div>
  );
}
