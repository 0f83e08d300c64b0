import { Trophy } from "lucide";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { SideMark } from "../../../../common/SideMark.tsx";
import type { Result } from "../../../../rules/game.ts";
import { placeOf } from "../../../../rules/ranking.ts";
import type { Team } from "../../../../rules/territories/teams.ts";
import { bonusOf } from "../../../../rules/territories/territory.ts";
import type { ClaimView } from "../../../../rules/territories/view.ts";
import { siteName } from "../../../shell/brand.tsx";
import { Icon } from "../../../shell/Icon.tsx";
import { language, locale, localised } from "../../../shell/language.ts";
import { longDate } from "../../../shell/time.ts";
import { signedPoints } from "../../board/sentences.ts";
import { figure, listed, timeOfDay } from "../../format.ts";
import { captionOf } from "../../proof/Photo.tsx";
import type { Race } from "../../race.ts";
import { texts as gameTexts } from "../../texts.ts";
import { headline, howItEnded } from "../summary.ts";
import { Chart } from "./Chart.tsx";
import type { Story } from "./story.ts";
import { STYLE } from "./style.ts";
import { texts } from "./texts.ts";

export interface Contents {
  race: Race;
  story: Story;
  /** Each `source` is a data: URL. */
  prints: { claim: ClaimView; source: string }[];
  /** The value of one of the site's colours, by the name of its CSS property. */
  colour(name: string): string;
}

/** A match of several days names the day as well. */
function clockOf({ lines }: Story): (time: number) => string {
  const days = new Set(lines.map(({ time }) => longDate(time)));
  if (days.size <= 1) return timeOfDay;
  return (time) =>
    `${new Date(time).toLocaleDateString(locale(), { day: "numeric", month: "short" })}, ${timeOfDay(time)}`;
}

function Standing({ race, team }: { race: Race; team: Team }): JSX.Element {
  const t = gameTexts();
  const { score, out } = race.view.teams[team];
  const bonus = bonusOf(race.view, team);
  const held = race.territories.filter(({ owner }) => owner === team).map(({ name }) => name);
  const notes = [out && t.doing.out, ...held, bonus !== 0 && texts().page.bonus(signedPoints(bonus))];
  return (
    <li class={`card ${team}`}>
      <span class="place">{t.ranking.ordinal(placeOf(race.ranking, team))}</span>
      <div>
        <h3>
          <SideMark side={team} /> <bdi>{race.teamName(team)}</bdi>
        </h3>
        <p class="muted">{notes.filter(Boolean).join(" · ")}</p>
      </div>
      <b title={t.points(score)}>{figure(score)}</b>
    </li>
  );
}

function Body({ race, story, prints }: Contents): JSX.Element {
  const t = texts().page;
  const result = race.match.snapshot.value.result as Result<Team>;
  const clock = clockOf(story);
  return (
    <body>
      <header>
        <p>{t.when(longDate(story.lines[0]?.time ?? race.view.endsAt), race.teams.length)}</p>
        <h1>{localised(race.view.board.name)}</h1>
        <div class="trophy">
          <Icon of={Trophy} />
        </div>
        <p class="winner">{headline({ ...race, team: null }, result)}</p>
        {result.winners.length > 1 && <p>{listed(result.winners.map(race.teamName))}</p>}
        <p>{howItEnded(race, result)}</p>
      </header>
      <main>
        <h2>{gameTexts().ranking.title}</h2>
        <ol class="ranking">
          {race.ranking.flat().map((team) => (
            <Standing key={team} race={race} team={team} />
          ))}
        </ol>
        {prints.length > 0 && <h2>{gameTexts().result.gallery}</h2>}
        <div class="gallery">
          {prints.map(({ claim, source }) => (
            <figure key={claim.id} class="card">
              <label>
                <input type="checkbox" aria-label={t.enlarge(captionOf(race, claim))} />
                <img src={source} alt={captionOf(race, claim)} />
              </label>
              <figcaption>
                <b>{localised(claim.name)}</b>
                <span class="muted">
                  <SideMark side={claim.team} /> <bdi>{race.teamName(claim.team)}</bdi> · {clock(claim.madeAt)}
                </span>
              </figcaption>
            </figure>
          ))}
        </div>
        <h2>{t.story}</h2>
        <Chart race={race} scores={story.scores} clock={clock} />
        <ol class="card story">
          {story.lines.map(({ time, team, text, leader }, index) => (
            <li key={index}>
              <time dateTime={new Date(time).toISOString()}>{clock(time)}</time>
              <span>{team && <SideMark side={team} />}</span>
              <span>
                {text} {leader && <b class={`lead ${leader}`}>{t.leads(race.teamName(leader))}</b>}
              </span>
            </li>
          ))}
        </ol>
      </main>
      <footer class="muted">{t.playedWith(siteName)}</footer>
    </body>
  );
}

/** One file with no script, which asks for nothing and links nowhere, so it works from a disk or on any site. */
export function pageOf(contents: Contents): string {
  const { race, colour } = contents;
  const colours = race.teams.map((team) => `.${team} { --side: ${colour(`--${team}`)}; }`).join("\n");
  return `<!doctype html>\n${renderToString(
    <html lang={language.value}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{localised(race.view.board.name)}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: STYLE + colours }} />
      </head>
      <Body {...contents} />
    </html>,
  )}\n`;
}
