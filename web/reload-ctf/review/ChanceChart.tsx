import type { JSX } from "preact";
import { TURNS_PER_ROUND } from "../../../rules/reload-ctf/numbers.ts";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import { rivalOf } from "../../../rules/reload-ctf/teams.ts";
import { roughly } from "../coach/words.ts";
import type { Study } from "./study.ts";
import { texts } from "./texts.ts";

const [WIDTH, HEIGHT] = [360, 190];
const PLOT = { left: 38, right: WIDTH - 12, top: 12, bottom: HEIGHT - 34 };

interface Props {
  study: Study;
  /** The turn that is picked out, and what to say of it. */
  turn: number;
  told: string;
  onPick(turn: number): void;
}

/** The team's chance after every turn, in its colour below the line. An unseen slider lies over it, for fingers and keys. */
export function ChanceChart({ study, turn, told, onPick }: Props): JSX.Element {
  const t = texts();
  const { team, opening, turns, lessons, moments } = study;
  const chances = [opening, ...turns.map(({ chance }) => chance)];
  const x = (at: number): number => PLOT.left + (at / turns.length) * (PLOT.right - PLOT.left);
  const y = (chance = 0): number => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);
  const line = `M${chances.map((chance, at) => `${x(at)} ${y(chance)}`).join("L")}`;
  const captures = moments.flatMap(({ view, events }) =>
    events.flatMap((event) => (event.type === "capture" ? { turn: view.turn, team: teamOf(event.seat) } : [])),
  );
  const every = turns.length > 8 ? TURNS_PER_ROUND : 1;
  return (
    <div class="rl-chances">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path class={`area ${team}`} d={`${line}V${PLOT.bottom}H${PLOT.left}z`} />
        <path class={`area ${rivalOf(team)}`} d={`${line}V${PLOT.top}H${PLOT.left}z`} />
        <rect class="picked" x={x(turn - 1)} y={PLOT.top} width={x(1) - x(0)} height={PLOT.bottom - PLOT.top} />
        <path class="even" d={`M${PLOT.left} ${y(0.5)}H${PLOT.right}`} />
        {[0, 0.5, 1].map((chance) => (
          <text key={chance} x={PLOT.left - 5} y={y(chance) + 4} text-anchor="end">
            {roughly(chance)}
          </text>
        ))}
        {turns.map(
          ({ turn: at }) =>
            at % every === 0 && (
              <text key={at} x={x(at - 0.5)} y={PLOT.bottom + 15} text-anchor="middle">
                {at}
              </text>
            ),
        )}
        <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 3} text-anchor="middle">
          {t.turnAxis}
        </text>
        <path class="line" d={line} />
        {captures.map((capture) => (
          <path
            key={capture.turn}
            class={`capture ${capture.team}`}
            d={`M${x(capture.turn - 0.7)} ${capture.team === team ? PLOT.bottom - 3 : PLOT.top + 19}v-16l10 4-10 4`}
          />
        ))}
        {lessons.map((lesson, rank) => (
          <g key={lesson.turn} class="lesson" transform={`translate(${x(lesson.turn)} ${y(lesson.chance)})`}>
            <circle r="8" />
            <text y="4">{rank + 1}</text>
          </g>
        ))}
      </svg>
      <input
        type="range"
        min="1"
        max={turns.length}
        value={turn}
        aria-label={t.pick}
        aria-valuetext={told}
        data-repeats
        onInput={({ currentTarget }) => onPick(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
