import "../styles/trumps.css";
import "./rules.css";
import type { JSX } from "preact";
import { matchPath } from "../../../common/links.ts";
import { CARDS, DEFAULTS, type Options } from "../../../rules/territories/types.ts";
import type { Snapshot } from "../../../wire/snapshot.ts";
import { call } from "../../shell/api.ts";
import { localised } from "../../shell/language.ts";
import { explain, whyWaiting } from "../../shell/problems.ts";
import { Site } from "../../shell/Site.tsx";
import { type Load, useLoad } from "../../shell/useLoad.tsx";
import { Landmark } from "../art/Landmark.tsx";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { effectOf, TRUMPS } from "../trumps.ts";
import { ORIGINS, type Rule } from "./origins.ts";
import { texts } from "./texts.ts";

/** A rule that this match does not use is `false`. */
type RuleList = (Rule | false)[];

/** The match named by `?match=ID`, if any. */
async function matchAsked(): Promise<Snapshot | undefined> {
  const id = new URLSearchParams(location.search).get("match");
  const snapshot = id ? await call<Snapshot>(`/api/matches/${encodeURIComponent(id)}`) : undefined;
  return snapshot?.game === "territories" ? snapshot : undefined;
}

function WhoseNumbers({ value: match, trouble, refused }: Load<Snapshot | undefined>): JSX.Element | null {
  const t = texts();
  if (!match && !trouble && !refused) return null;
  return (
    <p class="panel tr-whose-rules" role="status">
      {match ? t.ofMatch(localised(match.title)) : `${trouble ? whyWaiting(trouble) : explain(refused)} ${t.usual}`}
    </p>
  );
}

function Rules({ rules }: { rules: RuleList }): JSX.Element {
  return (
    <ul class="tr-rule-list">
      {rules
        .filter((rule) => rule !== false)
        .map(([origin, sentence]) => (
          <li key={sentence}>
            <span class={`tr-origin ${origin}`}>{texts().origins[origin]}</span> <span>{sentence}</span>
          </li>
        ))}
    </ul>
  );
}

function Chapter({ title, rules }: { title: string; rules: RuleList }): JSX.Element {
  return (
    <section class="stack">
      <h2>{title}</h2>
      <Rules rules={rules} />
    </section>
  );
}

export default function RulesPage(): JSX.Element {
  const t = texts();
  const load = useLoad(matchAsked, []);
  const match = load.value;
  const options = (match?.options as Options | undefined) ?? DEFAULTS;
  const rules = t.rules(options, match !== undefined);
  return (
    <Site title={t.title} class="tr-rules">
      <div class="stack">
        <h1>{t.title}</h1>
        <p>{t.lead}</p>
        <WhoseNumbers {...load} />
        <ol class="tr-rule-steps">
          {t.steps.map(([title, detail], index) => (
            <li key={title} class="panel">
              <Landmark drawing="castle" />
              <p>
                <strong>
                  {index + 1}. {title}
                </strong>{" "}
                {detail}
              </p>
            </li>
          ))}
        </ol>
      </div>
      <section class="panel stack">
        <h2>{t.sources}</h2>
        <p>{t.sourcesNote}</p>
        <Rules rules={ORIGINS.map((origin) => [origin, t.meanings[origin]])} />
      </section>
      <Chapter {...rules.setUp} />
      <Chapter {...rules.conquering} />
      <Chapter {...rules.judging} />
      <section class="stack">
        <h2>{t.trumpsTitle}</h2>
        {CARDS.map((card) => (
          <article key={card} id={card} class="stack">
            <div class={`tr-trump-face ${card}`}>
              <TrumpArt card={card} />
              <div>
                <h3>{localised(TRUMPS[card].name)}</h3>
                <p>{localised(effectOf(card, options.teams))}</p>
                <small>{t.copies(options.deck[card])}</small>
              </div>
            </div>
            {options.deck[card] > 0 && <Rules rules={rules.trumps[card]} />}
          </article>
        ))}
      </section>
      <Chapter {...rules.end} />
      {(!match || options.teams > 2) && <Chapter {...rules.manyTeams} />}
      <a class="button primary big" href={match ? matchPath(match.id) : "/territories/new"}>
        {match ? t.back : t.organise}
      </a>
    </Site>
  );
}
