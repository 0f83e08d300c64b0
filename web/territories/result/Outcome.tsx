import { RotateCcw, Trophy } from "lucide";
import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Result } from "../../../rules/game.ts";
import { figures } from "../../../rules/territories/figures.ts";
import { TEAMS, type Team } from "../../../rules/territories/teams.ts";
import { Outbox } from "../../match/Outbox.tsx";
import { PlayAgain } from "../../match/PlayAgain.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { Scores } from "../board/Scoreboard.tsx";
import { Overview } from "../board/Stands.tsx";
import { AfterTheEnd } from "../console/Console.tsx";
import { Notices } from "../play/Notices.tsx";
import { happenings, type Race } from "../race.ts";
import { texts } from "../texts.ts";
import { Gallery } from "./Gallery.tsx";

const ROWS = ["conquests", "steals", "locked", "played", "failures"] as const;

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
          {TEAMS.map((team) => (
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

function headline({ team, teamName }: Race, { winners: [winner, sharer], reason }: Result<Team>): string {
  const t = texts().result;
  if (reason === "annulled") return t.annulled;
  if (!winner || sharer) return t.shared;
  return winner === team ? t.youWin : t.wins(teamName(winner));
}

export function Outcome({ race, result }: { race: Race; result: Result<Team> }): JSX.Element {
  const t = texts().result;
  const { teams, corrected } = race.view;
  const winner = result.winners.length === 1 ? result.winners[0] : undefined;
  const onPoints = ["time", "host", "settled"].includes(result.reason);
  const onLocks = onPoints && winner && teams.red.score === teams.blue.score;
  // An event's ruling has no sentence here: `PlayAgain` gives it, for every game.
  const reasons: Record<string, string> = t.reasons;
  return (
    <div class="tr-outcome">
      <Notices race={race} />
      <section class="tr-podium">
        <div class={`tr-trophy ${winner ?? ""}`}>
          <Icon of={result.reason === "annulled" ? RotateCcw : Trophy} />
        </div>
        <h2>{headline(race, result)}</h2>
        <p>
          {reasons[result.reason]} {onLocks && t.onLocks}
        </p>
        {corrected && <p class="tr-doubt">{onPoints ? t.corrected : t.scoreCorrected}</p>}
        <Scores race={race} />
        <Numbers race={race} />
        <Outbox match={race.match} />
        <PlayAgain match={race.match} />
      </section>
      {race.commanding && <AfterTheEnd race={race} final={!onPoints} />}
      <Gallery race={race} />
      <Overview race={race} />
    </div>
  );
}
