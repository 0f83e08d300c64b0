import "../styles/trumps.css";
import "./rules.css";
import type { JSX } from "preact";
import { CARDS, DEFAULTS } from "../../../rules/territories/types.ts";
import { localised } from "../../shell/language.ts";
import { Site } from "../../shell/Site.tsx";
import { Landmark } from "../art/Landmark.tsx";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { TRUMPS } from "../trumps.ts";
import { ORIGINS, type Rule } from "./origins.ts";
import { texts } from "./texts/index.ts";

function Rules({ rules }: { rules: Rule[] }): JSX.Element {
  return (
    <ul class="tr-rule-list">
      {rules.map(([origin, sentence]) => (
        <li key={sentence}>
          <span class={`tr-origin ${origin}`}>{texts().origins[origin]}</span> <span>{sentence}</span>
        </li>
      ))}
    </ul>
  );
}

function Chapter({ title, rules }: { title: string; rules: Rule[] }): JSX.Element {
  return (
    <section class="stack">
      <h2>{title}</h2>
      <Rules rules={rules} />
    </section>
  );
}

export default function RulesPage(): JSX.Element {
  const t = texts();
  return (
    <Site title={t.title} class="tr-rules">
      <div class="stack">
        <h1>{t.title}</h1>
        <p>{t.lead}</p>
        <ol class="tr-rule-steps">
          {t.steps.map(([title, detail], index) => (
            <li key={title} class="panel">
              <Landmark order={1} />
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
      <Chapter {...t.setUp} />
      <Chapter {...t.conquering} />
      <Chapter {...t.judging} />
      <section class="stack">
        <h2>{t.trumpsTitle}</h2>
        {CARDS.map((card) => (
          <article key={card} id={card} class="stack">
            <div class={`tr-trump-face ${card}`}>
              <TrumpArt card={card} />
              <div>
                <h3>{localised(TRUMPS[card].name)}</h3>
                <p>{localised(TRUMPS[card].effect)}</p>
                <small>{t.copies(DEFAULTS.deck[card])}</small>
              </div>
            </div>
            <Rules rules={t.trumps[card]} />
          </article>
        ))}
      </section>
      <Chapter {...t.end} />
      <a class="button primary big" href="/territories/new">
        {t.organise}
      </a>
    </Site>
  );
}
