import { Trophy } from "lucide";
import type { JSX } from "preact";
import { TeamMark } from "../../../common/TeamMark.tsx";
import { type Result, TEAMS, type Team } from "../../../rules/game.ts";
import type { Ending } from "../../../rules/territories/types.ts";
import { PlayAgain } from "../../match/PlayAgain.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { Scores } from "../board/Scoreboard.tsx";
import { Overview } from "../board/Stands.tsx";
import { Outbox } from "../play/Outbox.tsx";
import type { Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { Gallery } from "./Gallery.tsx";

function tally(
  { match, view }: Table,
  team: Team,
): Record<"conquests" | "steals" | "locked" | "played" | "failures", number> {
  const own = match.log.value.filter((event) => "team" in event && event.team === team);
  const wins = own.filter((event) => event.type === "conquered");
  return {
    conquests: wins.filter(({ steal }) => !steal).length,
    steals: wins.filter(({ steal }) => steal).length,
    locked: view.teams[team].locked,
    played: own.filter(({ type }) => type === "played").length,
    failures: own.filter(({ type }) => type === "failed").length,
  };
}

function Numbers({ table }: { table: Table }): JSX.Element {
  const t = texts().result;
  const [red, blue] = [tally(table, "red"), tally(table, "blue")];
  return (
    <table class="tr-numbers">
      <caption class="visually-hidden">{t.numbers}</caption>
      <thead>
        <tr>
          <td />
          {TEAMS.map((team) => (
            <th key={team} scope="col">
              <TeamMark team={team} /> <span class="visually-hidden">{table.teamName(team)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(Object.keys(red) as (keyof typeof red)[]).map((row) => (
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

export function Outcome({ table, result }: { table: Table; result: Result }): JSX.Element {
  const t = texts().result;
  const { red, blue } = table.view.teams;
  const winner = result.winners.length === 1 ? result.winners[0] : undefined;
  const onLocks = winner && red.score === blue.score && result.reason !== "resigned";
  return (
    <div class="tr-outcome">
      <section class="tr-podium">
        <div class={`tr-trophy ${winner ?? ""}`}>
          <Icon of={Trophy} />
        </div>
        <h2>{winner ? (winner === table.team ? t.youWin : t.wins(table.teamName(winner))) : t.shared}</h2>
        <p>
          {t.reasons[result.reason as Ending | "resigned"]} {onLocks && t.onLocks}
        </p>
        <Scores table={table} />
        <Numbers table={table} />
        <Outbox table={table} />
        <PlayAgain match={table.match} />
      </section>
      <Gallery table={table} />
      <Overview table={table} />
    </div>
  );
}
