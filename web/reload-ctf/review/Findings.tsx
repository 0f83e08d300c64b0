import { Clapperboard, Eye, Swords } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sideName } from "../../../common/names.ts";
import type { TurnReport } from "../../../rules/reload-ctf/coach/review.ts";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Seat } from "../../../rules/reload-ctf/types.ts";
import { Icon } from "../../shell/Icon.tsx";
import { language } from "../../shell/language.ts";
import { Portrait } from "../board/Art.tsx";
import { because, roughly } from "../coach/words.ts";
import { lesson, practice, watchFrom } from "../detours.ts";
import { ChanceChart } from "./ChanceChart.tsx";
import { inPoints, type Study, signed } from "./study.ts";
import { texts } from "./texts.ts";

interface Props {
  study: Study;
  nameOf(seat: Seat): string;
}

/** From the rounded figures, so that those on the screen add up. */
const restOf = (before: number, after: number, luck: number, cost: number): number =>
  (inPoints(after) - inPoints(before) - inPoints(luck) - inPoints(-cost)) / 100;

export function Course({ study, nameOf }: Props): JSX.Element {
  const t = texts();
  const { team, turns, moments, opening, lessons, judged } = study;
  const before = (turn: number): number => turns[turn - 2]?.chance ?? opening;
  const swing = ({ turn, chance }: TurnReport): number => Math.abs(chance - before(turn));
  const [picked, pick] = useState(
    (lessons[0] ?? turns.reduce((top, one) => (swing(one) > swing(top) ? one : top))).turn,
  );
  const { seat, start, chance, luck, cost } = turns[picked - 1] as TurnReport;
  const version = moments[start]?.version ?? 0;
  const told = t.atTurn(picked, nameOf(seat), roughly(before(picked)), roughly(chance));
  const rest = restOf(before(picked), chance, luck, cost);
  const parts = [
    t.turnLuck(signed(luck)),
    judged.includes(seat) && t.turnCost(signed(-cost)),
    t.turnRest(signed(rest)),
  ];
  return (
    <section class="panel stack rl-review-course">
      <h3>{t.chart(sideName(team, language.value))}</h3>
      <ChanceChart study={study} turn={picked} told={told} onPick={pick} />
      <p>
        <b>{told}</b>
        <small class="muted">{parts.filter(Boolean).join(" · ")}</small>
      </p>
      <div class="row">
        <button type="button" class="button" onClick={() => watchFrom(version)}>
          <Icon of={Clapperboard} /> {t.watch}
        </button>
        <button type="button" class="button" onClick={() => practice.open(version)}>
          <Icon of={Swords} /> {t.playFromHere}
        </button>
      </div>
    </section>
  );
}

/** Luck or a cost beyond this is worth a word. */
const TELLING = 0.15;

function verdictOn(luck: number, cost: number): keyof ReturnType<typeof texts>["verdict"] {
  const sloppy = cost > TELLING;
  if (Math.abs(luck) < TELLING) return sloppy ? "sloppy" : "even";
  if (luck > 0) return sloppy ? "luckySloppy" : "lucky";
  return sloppy ? "unluckySloppy" : "unlucky";
}

export function Account({ study: { turns, judged, opening } }: Pick<Props, "study">): JSX.Element {
  const t = texts();
  const total = (part: "luck" | "cost"): number => turns.reduce((sum, turn) => sum + turn[part], 0);
  const rest = restOf(opening, turns.at(-1)?.chance ?? opening, total("luck"), total("cost"));
  const entry = (name: string, about: string, change: number): JSX.Element => (
    <div>
      <dt>
        {name} <small class="muted">{about}</small>
      </dt>
      <dd class={inPoints(change) < 0 ? "down" : "up"}>{signed(change)}</dd>
    </div>
  );
  return (
    <section class="panel stack rl-review-account">
      <h3>{t.account}</h3>
      <p>{judged.length > 0 ? t.verdict[verdictOn(total("luck"), total("cost"))] : t.onlyPlayers}</p>
      <dl>
        {entry(t.luck, t.luckIs, total("luck"))}
        {judged.length > 0 && entry(t.choices, t.choicesAre, -total("cost"))}
        {entry(t.rest, t.restIs, rest)}
      </dl>
      <small class="muted">{t.unit}</small>
    </section>
  );
}

export function Lessons({ study: { lessons, moments }, nameOf }: Props): JSX.Element {
  const t = texts();
  return (
    <section class="panel stack rl-review-lessons">
      <h3>{t.costliest}</h3>
      {lessons.length === 0 && <p>{t.flawless}</p>}
      <ol>
        {lessons.map(({ turn, seat, cost, purpose, start }) => (
          <li key={turn}>
            <Portrait id={moments[start]?.view.characters[seat].id ?? null} team={teamOf(seat)} seat={seat} />
            <h4>
              {t.cost(turn, nameOf(seat))} <small>{t.lost(inPoints(cost))}</small>
            </h4>
            <button type="button" class="button primary" onClick={() => lesson.open(turn)}>
              <Icon of={Eye} /> {t.show}
            </button>
            <p>
              <b>{t.better}</b> {because(purpose, nameOf)}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
