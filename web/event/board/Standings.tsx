import type { JSX } from "preact";
import { POINTS } from "../../../rules/event/standings.ts";
import type { Standing } from "../../../rules/event/types.ts";
import { texts } from "../texts.ts";
import { type EventView, TeamName } from "./TableCard.tsx";

const COUNTS = ["played", "won", "shared", "lost"] as const;

const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`.replace("-", "−"));

export function Standings({
  view: { event, team: own },
  rows = event.standings,
}: {
  view: EventView;
  rows?: Standing[];
}): JSX.Element {
  const t = texts();
  const isSwiss = event.format === "swiss";
  const heading = (column: keyof typeof t.columns): JSX.Element => (
    <th key={column} scope="col" class={column}>
      <abbr title={t.columns[column][1]}>{t.columns[column][0]}</abbr>
    </th>
  );
  return (
    <section class="ev-section">
      <h2>{t.standings}</h2>
      <table class="ev-standings">
        <thead>
          <tr>
            {heading("rank")}
            <th scope="col" class="team">
              {t.team}
            </th>
            {COUNTS.map(heading)}
            {heading(isSwiss ? "rivals" : "difference")}
            {heading("points")}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.team} class={`${row.team === own ? "own" : ""} ${row.rank === 1 && row.points ? "top" : ""}`}>
              <td class="rank">{row.rank}</td>
              <th scope="row" class="team">
                <TeamName event={event} team={row.team} />
                {event.teams[row.team]?.status === "withdrawn" && (
                  <small class="muted"> {t.teamStatus.withdrawn}</small>
                )}
              </th>
              {COUNTS.map((count) => (
                <td key={count} class={count}>
                  {row[count]}
                </td>
              ))}
              <td>{row.rivals ?? signed(row.scored - row.conceded)}</td>
              <td class="points">{row.points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="ev-small muted">
        {(isSwiss ? t.swissScoring : t.scoring)(POINTS.won, POINTS.shared)}{" "}
        {isSwiss && event.topCut && t.cutOrder(event.topCut)}
      </p>
    </section>
  );
}
