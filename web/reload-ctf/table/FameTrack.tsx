import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import { TEAMS } from "../../../rules/reload-ctf/teams.ts";
import { Art } from "../board/Art.tsx";
import { texts } from "../texts/table.ts";
import type { Part } from "./controls.ts";

export function FameTrack({ table }: Part): JSX.Element {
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
      <span class="rl-goal">
        <b>
          <Art of="star" />
          {superstar}
        </b>
        <small>{t.toWin}</small>
      </span>
      <span class={turnsLeft <= 4 ? "rl-goal last" : "rl-goal"}>
        <b>{turnsLeft}</b>
        <small>{t.turnsLeft(turnsLeft)}</small>
      </span>
    </button>
  );
}
