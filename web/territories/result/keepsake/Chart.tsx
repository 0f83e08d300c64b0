import type { JSX } from "preact";
import { SideMark } from "../../../../common/SideMark.tsx";
import type { Team } from "../../../../rules/territories/teams.ts";
import { figure } from "../../format.ts";
import type { Race } from "../../race.ts";
import type { Story } from "./story.ts";
import { texts } from "./texts.ts";

interface Props {
  race: Race;
  scores: Story["scores"];
  clock(time: number): string;
}

/** The lines run on past it, or a change at the very end would not show. */
const LAST_CHANGE = 96;

/** Each team's score through the match. Only the lines stretch, so the labels stay readable on a phone. */
export function Chart({ race, scores, clock }: Props): JSX.Element | null {
  const [start, end] = [scores[0]?.time ?? 0, scores.at(-1)?.time ?? 0];
  const all = scores.flatMap(({ of }) => Object.values(of));
  const [low, high] = [Math.min(...all), Math.max(...all)];
  if (high <= low || end <= start) return null;
  const teams = race.ranking.flat();
  // Each line is set a little apart, or level teams would hide one another.
  const pathOf = (team: Team): string =>
    scores
      .map(({ time, of }, index) => {
        const x = ((time - start) / (end - start)) * LAST_CHANGE;
        const y = ((high - of[team]) / (high - low)) * 100 + (teams.indexOf(team) / teams.length - 0.5) * 4;
        return index === 0 ? `M0 ${y.toFixed(2)}` : `H${x.toFixed(2)}V${y.toFixed(2)}`;
      })
      .concat("H100")
      .join("");
  return (
    <figure class="card chart">
      <div class="axis points">
        <span>{figure(high)}</span>
        <span>{figure(low)}</span>
      </div>
      <svg class="plot" viewBox="0 -3 100.5 106" preserveAspectRatio="none" role="img" aria-label={texts().page.chart}>
        {teams.toReversed().map((team) => (
          <path key={team} class={team} d={pathOf(team)} />
        ))}
      </svg>
      <div class="axis times">
        <span>{clock(start)}</span>
        <span>{clock(end)}</span>
      </div>
      <figcaption>
        {teams.map((team) => (
          <span key={team}>
            <SideMark side={team} /> <bdi>{race.teamName(team)}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
