import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import { TEAMS } from "../../../rules/reload-ctf/teams.ts";
import type { Team } from "../../../rules/reload-ctf/types.ts";
import { Art } from "../board/Art.tsx";
import { texts } from "../texts/table.ts";
import type { Controls, Part } from "./controls.ts";

/** The people of a team, or the name that an event gave its bots, or else its colour. */
function teamName({ match }: Controls, team: Team): string {
  const seats = match.snapshot.value.seats.filter(({ side }) => side === team);
  return [...new Set(seats.flatMap(({ name, botName }) => name ?? botName ?? []))].join(" & ") || texts().teams[team];
}

/** A `named` track is a scoreboard: it says who plays, and leaves the fame needed to its sheet. */
export function FameTrack({ table, named }: Part & { named?: boolean }): JSX.Element {
  const t = texts();
  const { fame, superstar, turnsLeft } = table.view.value;
  return (
    <button
      type="button"
      class="rl-fame"
      data-spot="fame"
      onClick={() => {
        table.sheet.value = "fame";
      }}
    >
      {TEAMS.map((team) => (
        <span key={team} class={`rl-track ${team}`}>
          <SideMark side={team} />
          {named && <span class="rl-team">{teamName(table, team)}</span>}
          <span class="visually-hidden">{t.fameOf(team)}</span>
          <b key={fame[team].total}>{fame[team].total}</b>
          <span class="rl-strip">
            {fame[team].tokens.map(({ kind, value }, index) => (
              <span key={index} class={kind} style={{ width: `${(100 * value) / superstar}%` }}>
                <Art of={`fame-${kind}`} />
              </span>
            ))}
          </span>
        </span>
      ))}
      {!named && (
        <span class="rl-goal">
          <b>
            <Art of="star" />
            {superstar}
          </b>
          <small>{t.toWin}</small>
        </span>
      )}
      <span class={turnsLeft <= 4 ? "rl-goal last" : "rl-goal"}>
        <b>{turnsLeft}</b>
        <small>{t.turnsLeft(turnsLeft)}</small>
      </span>
    </button>
  );
}
