import "./check.css";
import { Bot, CircleCheck, CircleX, Flame } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../../../shell/Icon.tsx";
import { percent } from "../Heat.tsx";
import type { Finding, Report } from "./check.worker.ts";
import { fresh, last, stage, startCheck, stopCheck } from "./checking.ts";
import { texts } from "./texts.ts";

const MATCHES = { first: 200, longer: 1000 };

/** Half of the widest 95% interval that a share of this many matches can have, in percentage points. */
const marginOf = (matches: number): number => Math.round(98 / Math.sqrt(matches));

function aimOf([least, most]: Finding["target"]): string {
  const { aim } = texts();
  if (least === 0) return aim.atMost(percent(most));
  if (most < 1) return aim.between(percent(least), percent(most));
  return least < 0.01 ? aim.sometimes : aim.atLeast(percent(least));
}

function Row({ measure, rate, target, met }: Finding): JSX.Element {
  const t = texts();
  return (
    <li class={met ? "met" : "missed"}>
      <Icon of={met ? CircleCheck : CircleX} />
      <span>{t.measures[measure]}</span>
      <b>{Number.isNaN(rate) ? "–" : rate > 0 && rate < 0.01 ? "<1%" : percent(rate)}</b>
      <small>
        <em>{met ? t.met : t.missed}</em> · {Number.isNaN(rate) ? t.nothingToCount : aimOf(target)}
      </small>
    </li>
  );
}

function Findings({ report, stale }: { report: Report; stale: boolean }): JSX.Element {
  const t = texts();
  const missedFirst = [...report.findings].sort((a, b) => Number(a.met) - Number(b.met));
  const showHeat = (): void => document.querySelector(".rl-editor-easel")?.scrollIntoView();
  return (
    <>
      {!stale && (
        <>
          <p class="muted">{t.heat}</p>
          <button type="button" class="button rl-check-to-map" onClick={showHeat}>
            <Icon of={Flame} /> {t.seeHeat}
          </button>
        </>
      )}
      <ul class={stale ? "stale" : ""}>
        {missedFirst.map((finding) => (
          <Row key={finding.measure} {...finding} />
        ))}
      </ul>
      <p class="muted">{t.margin(report.matches, marginOf(report.matches))}</p>
    </>
  );
}

function headline(playable: boolean): string {
  const [t, { is }, report] = [texts(), stage.value, fresh.value];
  if (is !== "idle") return t[is];
  if (report) return t.tally(report.findings.filter(({ met }) => met).length, report.findings.length);
  return !playable ? t.unplayable : last.value ? t.stale : "";
}

/** Has bots play the draft, and holds what they did against the targets of the built-in maps. */
export function Check({ playable }: { playable: boolean }): JSX.Element {
  const t = texts();
  const [now, shown, checked] = [stage.value, last.value?.report, fresh.value];
  const running = now.is === "running";
  const matches = checked ? MATCHES.longer : MATCHES.first;
  return (
    <section class="panel stack rl-check" aria-label={t.title}>
      <h2>{t.title}</h2>
      <p class="muted">{t.about}</p>
      {/* One button does both, so that it keeps the keyboard's focus. */}
      <div class="row" hidden={checked?.matches === MATCHES.longer}>
        {running && <progress aria-label={t.running} value={now.done} />}
        <button
          type="button"
          class="button"
          disabled={!playable}
          onClick={() => (running ? stopCheck("idle") : startCheck(matches))}
        >
          {!running && <Icon of={Bot} />} {running ? t.cancel : checked ? t.longer(matches) : t.check}
        </button>
      </div>
      <p class="rl-check-headline" aria-live="polite">
        {headline(playable)}
      </p>
      {shown && <Findings report={shown} stale={!checked} />}
    </section>
  );
}
