import type { JSX } from "preact";
import { TURNS_PER_ROUND } from "../../../rules/reload-ctf/numbers.ts";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import { TEAMS, type Team } from "../../../rules/reload-ctf/teams.ts";
import type { Highlight } from "./tally.ts";
import { texts } from "./texts.ts";

const [WIDTH, HEIGHT] = [360, 220];
const PLOT = { left: 32, right: WIDTH - 44, top: 20, bottom: HEIGHT - 34 };
const GRID_STEPS = [5, 10, 20, 25, 50, 100, 200, 250, 500];
const LABEL_HEIGHT = 15;

interface Props {
  turns: Record<Team, number>[];
  highlights: Highlight[];
  superstar: number;
}

/** Each team's fame after every turn, with a flag on each capture. */
export function FameChart({ turns, highlights, superstar }: Props): JSX.Element {
  const t = texts();
  const lastTurn = Math.max(1, turns.length - 1);
  const final = turns.at(-1) ?? { red: 0, blue: 0 };
  const best = Math.max(10, final.red, final.blue);
  // A far-off Superstar line would flatten the race, so it is drawn only when someone got over half way.
  const ceiling = best * 2 > superstar ? Math.max(best, superstar) : best;
  const gridStep = GRID_STEPS.find((step) => step * 5 >= ceiling) ?? 1000;
  const x = (turn: number): number => PLOT.left + (turn / lastTurn) * (PLOT.right - PLOT.left);
  const y = (fame: number): number => PLOT.bottom - (fame / ceiling) * (PLOT.bottom - PLOT.top);
  const multiples = (step: number, most: number): number[] =>
    Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
  const crowding = Math.max(0, LABEL_HEIGHT - Math.abs(y(final.red) - y(final.blue))) / 2;
  const leader = final.red >= final.blue ? "red" : "blue";

  return (
    <svg class="rl-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t.chartInWords(roundEnds(turns))}>
      {multiples(gridStep, ceiling).map((fame) => (
        <g key={fame} transform={`translate(0 ${y(fame)})`}>
          <path class="grid" d={`M${PLOT.left} 0H${PLOT.right}`} />
          <text x={PLOT.left - 6} y="4" text-anchor="end">
            {fame}
          </text>
        </g>
      ))}
      {multiples(lastTurn > 8 ? TURNS_PER_ROUND : 1, lastTurn).map((turn) => (
        <text key={turn} x={x(turn)} y={PLOT.bottom + 16} text-anchor="middle">
          {turn}
        </text>
      ))}
      <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 3} text-anchor="middle">
        {t.turnAxis}
      </text>
      {superstar <= ceiling && (
        <g class="superstar" transform={`translate(${PLOT.left} ${y(superstar)})`}>
          <path d={`M0 0H${PLOT.right - PLOT.left}`} />
          <text y="-5">★ Superstar {superstar}</text>
        </g>
      )}
      {TEAMS.map((team) => {
        const line = `M${turns.map((fame, turn) => `${x(turn)} ${y(fame[team])}`).join("L")}`;
        const end = x(turns.length - 1);
        return (
          <g key={team} class={team}>
            <path class="area" d={`${line}V${PLOT.bottom}H${PLOT.left}z`} />
            <path class="line" d={line} pathLength="1" />
            <g transform={`translate(${end} ${y(final[team])})`}>
              {team === "red" ? <path d="M0-6 6 0 0 6-6 0z" /> : <circle r="4.5" />}
              <text class="total" x="10" y={5 + (team === leader ? -crowding : crowding)}>
                {final[team]}
              </text>
            </g>
            {highlights
              .filter(({ kind, seat }) => kind === "capture" && teamOf(seat) === team)
              .map(({ version, turn }) => (
                <path
                  key={version}
                  class="capture"
                  d={`M${x(turn)} ${y(turns[turn]?.[team] ?? 0)}v-17l-11 4.5 11 4.5`}
                />
              ))}
          </g>
        );
      })}
    </svg>
  );
}

/** The points that a screen reader is told: the end of each round, and of the match. */
const roundEnds = (turns: Props["turns"]): ({ turn: number } & Record<Team, number>)[] =>
  turns
    .map((fame, turn) => ({ turn, ...fame }))
    .filter(({ turn }) => turn === turns.length - 1 || (turn > 0 && turn % TURNS_PER_ROUND === 0));
