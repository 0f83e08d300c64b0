import type { JSX } from "preact";
import type { Language, Ruling, Side, Text } from "../rules/game.ts";
import { placeOf } from "../rules/ranking.ts";
import { inLanguage } from "../rules/text.ts";
import type { Snapshot, Status } from "../wire/snapshot.ts";
import { matchPath } from "./links.ts";
import { gameName, playersOf, sideName } from "./names.ts";
import { SideMark } from "./SideMark.tsx";

const STATUSES: Record<Status, Text> = {
  lobby: { en: "Starting soon", pt: "Quase a começar" },
  playing: { en: "Live", pt: "Em direto" },
  finished: { en: "Final", pt: "Terminada" },
};

const INVITATIONS: Record<Status, Text> = {
  lobby: { en: "Open it at", pt: "Abre em" },
  playing: { en: "Watch at", pt: "Assiste em" },
  finished: { en: "See it at", pt: "Revê em" },
};

const WINNER: Text = { en: "Winner", pt: "Vitória" };
const DRAW: Text = { en: "Draw", pt: "Empate" };
const RULED: Record<string, Text> = {
  ruling: { en: "Organiser's ruling", pt: "Decisão do organizador" },
  annulled: { en: "Annulled", pt: "Anulada" },
} satisfies Record<Ruling["reason"], Text>;
const OUT: Text = { en: "Out", pt: "Fora" };
const NOBODY: Text = { en: "Nobody yet", pt: "Ainda ninguém" };
const GONE: Text = {
  en: "This match is not here. It may have expired or been deleted.",
  pt: "Esta partida não está aqui. Pode ter expirado ou sido apagada.",
};

/** What the page around a frame is told of a match. Any spectator sees the same. */
export type News = { match: string } & Pick<Snapshot, "game" | "status" | "score" | "result">;

export const newsOf = ({ id, game, status, score, result }: Snapshot): News => ({
  match: id,
  game,
  status,
  score,
  result,
});

interface Props {
  snapshot: Snapshot;
  language: Language;
  /** With the site's origin, the match's address is written underneath. */
  origin?: string;
  /** Milliseconds until a page without a socket should ask again. */
  poll?: number;
}

/** Two sides keep their places and face each other. More are listed by rank. */
const isRanked = ({ sides }: Snapshot): boolean => sides.length > 2;

function Row({ snapshot, language, side }: Props & { side: Side }): JSX.Element {
  const { score, ranking, result, sides } = snapshot;
  const names = playersOf(snapshot, side, language);
  const shared = result?.winners.length !== 1;
  // The status line names a draw, unless it is busy naming a ruling.
  const won = result?.winners.includes(side) && (!shared || result.reason === "ruling" || isRanked(snapshot));
  const out = sides.some(({ id, out }) => id === side && out);
  const badge = won ? (shared ? DRAW : WINNER) : out ? OUT : null;
  return (
    <li class={`scoreboard-side ${side} ${won ? "won" : ""} ${out ? "out" : ""}`}>
      {ranking && isRanked(snapshot) && <span class="scoreboard-place">{placeOf(ranking, side)}</span>}
      <SideMark side={side} />
      <span class="visually-hidden">{sideName(side, language)}: </span>
      <span class={names ? "scoreboard-names" : "scoreboard-names muted"}>{names || inLanguage(NOBODY, language)}</span>
      {badge && (
        <span class={isRanked(snapshot) ? "visually-hidden" : "scoreboard-badge"}>{inLanguage(badge, language)}</span>
      )}
      <b class="scoreboard-points">{score?.[side] ?? "–"}</b>
    </li>
  );
}

function statusOf(snapshot: Snapshot): Text {
  const { status, result } = snapshot;
  if (!result) return STATUSES[status];
  return RULED[result.reason] ?? (result.winners.length === 1 || isRanked(snapshot) ? STATUSES[status] : DRAW);
}

/** A match at a glance. The Worker draws it for the page and for polls, and the browser for each change on a socket. */
export function Scoreboard(props: Props): JSX.Element {
  const { snapshot, language, origin, poll } = props;
  const { id, game, title, status } = snapshot;
  const order = (isRanked(snapshot) && snapshot.ranking?.flat()) || snapshot.sides.map(({ id }) => id);
  const address = origin && origin + matchPath(id);
  return (
    <section class="scoreboard" lang={language} data-news={JSON.stringify(newsOf(snapshot))} data-poll={poll}>
      <header>
        <h1>{gameName(game, language)}</h1>
        <p class="scoreboard-title">{inLanguage(title, language)}</p>
        <p class="scoreboard-status" data-status={status}>
          {inLanguage(statusOf(snapshot), language)}
        </p>
      </header>
      <ul class={isRanked(snapshot) ? "ranked" : undefined} aria-live="polite" aria-atomic={!isRanked(snapshot)}>
        {order.map((side) => (
          <Row key={side} {...props} side={side} />
        ))}
      </ul>
      {address && (
        <p class="embed-address">
          {inLanguage(INVITATIONS[status], language)} <a href={address}>{address.replace("https://", "")}</a>
        </p>
      )}
    </section>
  );
}

export function NoMatch({ language, site }: { language: Language; site: string }): JSX.Element {
  return (
    <section class="scoreboard no-match" lang={language}>
      <h1>{site}</h1>
      <p class="muted">{inLanguage(GONE, language)}</p>
    </section>
  );
}
