import type { JSX } from "preact";
import { sideName } from "../../../../common/names.ts";
import { liveryOf } from "../../../../common/palette.ts";
import { QrCode } from "../../../../common/QrCode.tsx";
import { SideMark } from "../../../../common/SideMark.tsx";
import type { Board } from "../../../../rules/territories/board.ts";
import { inOrder } from "../../../../rules/territories/choices.ts";
import { printedCode } from "../../../../rules/territories/codes.ts";
import type { Team } from "../../../../rules/territories/teams.ts";
import { needsCode } from "../../../../rules/territories/territory.ts";
import { CARDS, type Setup } from "../../../../rules/territories/types.ts";
import type { Snapshot } from "../../../../wire/snapshot.ts";
import { SiteMark } from "../../../shell/brand.tsx";
import { language, localised } from "../../../shell/language.ts";
import { dayAndHour } from "../../../shell/time.ts";
import { TrumpArt } from "../../art/TrumpArt.tsx";
import { posterPath } from "../../scan/link.ts";
import { effectOf, TRUMPS } from "../../trumps.ts";
import { texts } from "./texts.ts";

export interface Ticket {
  team: Team;
  name: string;
  url: string | null;
}

interface TicketsProps {
  tickets: Ticket[];
  board: Board;
  plans: Pick<Snapshot, "startsAt" | "briefing">;
}

export function Tickets({ tickets, board, plans: { startsAt, briefing } }: TicketsProps): JSX.Element {
  const t = texts();
  const meeting = [startsAt && dayAndHour(startsAt), briefing?.place, briefing?.phone].filter(Boolean).join(" · ");
  return (
    <div class={`or-sheet or-tickets ${tickets.length > 2 ? "many" : ""}`}>
      {tickets.map(({ team, name, url }) => (
        <section key={team} class={`or-ticket ${team}`}>
          <div class="stack">
            <p class="muted">
              <SiteMark /> · {t.game} · {localised(board.name)}
            </p>
            <h2>
              <SideMark side={team} /> {name}
            </h2>
            {name !== sideName(team, language.value) && <p>{localised(liveryOf(team).team)}</p>}
            {meeting && <strong>{meeting}</strong>}
            <p>{url ? t.scan : t.noCode}</p>
            {url?.includes("#") && <p class="muted">{t.secret}</p>}
          </div>
          {url && <QrCode text={url} label={t.code(name)} />}
          {url && <code>{url}</code>}
        </section>
      ))}
    </div>
  );
}

export function Rules({ setup }: { setup: Setup }): JSX.Element {
  const t = texts();
  const { territories } = setup.board;
  const extras = [
    territories.some(needsCode) && t.someCodes,
    territories.some(({ hint }) => hint) && t.someHints,
  ].filter(Boolean);
  const cards = CARDS.filter((card) => setup.deck[card] > 0);
  return (
    <section class="or-sheet or-rules stack">
      <SiteMark />
      <h2>
        {t.game}: {t.rules.toLowerCase()}
      </h2>
      <p>{t.goal(setup)}</p>
      <h3>{t.conquering}</h3>
      <ol>
        {t.steps({ ...setup, open: Math.min(setup.open, setup.board.territories.length) }).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {extras.length > 0 && <p>{extras.join(" ")}</p>}
      {cards.length > 0 && <h3>{t.trumps}</h3>}
      <div class="or-trumps">
        {cards.map((card) => (
          <div key={card}>
            <TrumpArt card={card} />
            <p>
              <strong>{localised(TRUMPS[card].name)}</strong>
              {localised(effectOf(card, setup.teams))}
            </p>
          </div>
        ))}
      </div>
      <h3>{t.ending}</h3>
      <p>{t.end(setup)}</p>
      <p>
        <strong>{t.safety}</strong> {setup.board.note && localised(setup.board.note)}
      </p>
    </section>
  );
}

interface PlacesProps {
  board: Board;
  withChallenges: boolean;
  withAnswers: boolean;
}

export function Places({ board, withChallenges, withAnswers }: PlacesProps): JSX.Element {
  const t = texts();
  return (
    <section class="or-sheet or-list">
      <SiteMark />
      <h2>
        {t.places}: {localised(board.name)}
      </h2>
      <p class="muted">{t.private}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.territory}</th>
            {(withChallenges || withAnswers) && <th scope="col">{withChallenges ? t.challenge : t.answers}</th>}
            <th scope="col">{t.points}</th>
          </tr>
        </thead>
        <tbody>
          {board.territories.map(
            ({ name, challenge, points, lat, lon, address, answers, choices, hint, qr, code }, index) => (
              <tr key={index}>
                <th scope="row">
                  {localised(name)}
                  {address && <small>{address}</small>}
                  {lat !== undefined && <small>{`${lat.toFixed(5)}, ${lon?.toFixed(5)}`}</small>}
                  {qr && code && <small>{`${t.poster}: ${printedCode(code)}`}</small>}
                </th>
                {(withChallenges || withAnswers) && (
                  <td>
                    {withChallenges && localised(challenge)}
                    {withChallenges && choices && <small>{`${t.choices}: ${inOrder(choices).join(" | ")}`}</small>}
                    {withAnswers && hint && <small>{`${t.hint}: ${localised(hint)}`}</small>}
                    {withAnswers && answers?.[0] && <small>{`${t.answers}: ${answers.join(" | ")}`}</small>}
                  </td>
                )}
                <td>{points}</td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </section>
  );
}

/** One page for each place that is begun by its code. It says nothing of the challenge. */
export function Posters({ board, match }: { board: Board; match: string }): JSX.Element {
  const t = texts();
  return (
    <>
      {board.territories.filter(needsCode).map(({ name, address, code = "" }) => {
        const url = new URL(posterPath(match, code), location.href).href;
        return (
          <section key={code} class="or-sheet or-poster" data-link={url}>
            <p class="muted">
              {t.game} · {localised(board.name)}
            </p>
            <h2>{localised(name)}</h2>
            {address && <p class="muted">{address}</p>}
            <QrCode text={url} label={t.code(localised(name))} />
            <p>{t.scanHere}</p>
            <p>
              {t.orType} <code>{printedCode(code)}</code>
            </p>
            <p class="muted">{t.leaveIt}</p>
          </section>
        );
      })}
    </>
  );
}
