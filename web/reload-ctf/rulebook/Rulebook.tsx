import "./rulebook.css";
import "./pictures.css";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SPACES } from "../../../rules/reload-ctf/numbers.ts";
import { Site } from "../../shell/Site.tsx";
import { Art } from "../board/Art.tsx";
import { Dice } from "../board/Die.tsx";
import { CHAPTER_IDS, type ChapterId, ORIGINS, type Origin } from "./chapters.ts";
import { Buildings, Characters, Decks, FameTokens, Terrains } from "./galleries.tsx";
import { ActionSpaces, Chase, Duel, FourInjuries, SpentDice } from "./pictures.tsx";
import { texts } from "./texts.ts";

const PICTURES: Partial<Record<ChapterId, ComponentType>> = {
  dice: SpentDice,
  actions: ActionSpaces,
  ranged: () => <Duel kind="ranged" />,
  close: () => <Duel kind="close" />,
  reload: FourInjuries,
  island: Terrains,
  building: Buildings,
  fame: FameTokens,
  characters: Characters,
};

const withTerms = (text: string): ComponentChildren =>
  text.split("*").map((part, index) => (index % 2 === 1 ? <b key={part}>{part}</b> : part));

const Badge = ({ origin }: { origin: Origin }): JSX.Element => (
  <span class={`rl-rules-origin ${origin}`}>{texts().origins[origin].name}</span>
);

function Chapter({ id }: { id: ChapterId }): JSX.Element {
  const { title, rules } = texts().chapters[id];
  const Picture = PICTURES[id];
  return (
    <section id={id} class="stack">
      <h3>{title}</h3>
      {Picture && <Picture />}
      <ul class="rl-rules-list">
        {rules.map(([origin, text]) => (
          <li key={text}>
            <span>{withTerms(text)}</span> <Badge origin={origin} />
          </li>
        ))}
      </ul>
      {id === "cards" && <Decks />}
    </section>
  );
}

const Invitation = (): JSX.Element => (
  <p class="row rl-rules-invitation">
    <a class="button primary" href="/reload-ctf/tutorial">
      {texts().tutorial}
    </a>
    <a class="button" href="/reload-ctf/new">
      {texts().play}
    </a>
  </p>
);

export default function Rulebook(): JSX.Element {
  const t = texts();
  // Drawing the page again in the visitor's language moves the chapter that the address names.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  const basics = [
    [t.basics.flag, <Art key="flag" of="flag-blue" />],
    [t.basics.dice, <Dice key="dice" faces={SPACES.run} tone="red" />],
    [t.basics.fight, <Dice key="fight" faces={[5, "skull", "injury"]} tone="blue" />],
    [t.basics.fame, <Art key="fame" of="star" />],
  ] as const;
  return (
    <Site title={t.title} class="rl-rules">
      <header class="rl-rules-hero">
        <div class="stack">
          <h1>
            <small>{t.kicker}</small> RELOAD: Capture&nbsp;the&nbsp;Flag
          </h1>
          <p>{t.pitch}</p>
          <Invitation />
        </div>
        <Chase />
      </header>

      <section class="stack">
        <h2>{t.minute}</h2>
        <ol class="rl-rules-minute">
          {basics.map(([text, picture]) => (
            <li key={text} class="panel">
              <span aria-hidden="true">{picture}</span>
              <p>{withTerms(text)}</p>
            </li>
          ))}
        </ol>
      </section>

      <div class="rl-rules-book">
        <h2>{t.inFull}</h2>
        <nav aria-label={t.contents}>
          {CHAPTER_IDS.map((id) => (
            <a key={id} href={`#${id}`}>
              {t.chapters[id].title}
            </a>
          ))}
        </nav>
        <div class="rl-rules-chapters">
          <div class="panel rl-rules-legend">
            <p>{t.originsAbout}</p>
            {ORIGINS.map((origin) => (
              <p key={origin} class="muted">
                <Badge origin={origin} /> {t.origins[origin].about}
              </p>
            ))}
          </div>
          {CHAPTER_IDS.map((id) => (
            <Chapter key={id} id={id} />
          ))}
          <Invitation />
          <p class="muted">{t.unofficial}</p>
        </div>
      </div>
    </Site>
  );
}
