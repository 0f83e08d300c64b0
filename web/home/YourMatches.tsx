import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { matchPath } from "../../common/links.ts";
import { gameName } from "../../common/names.ts";
import { SideMark } from "../../common/SideMark.tsx";
import type { Side } from "../../rules/game.ts";
import { keptMatches, keysOf, type MatchSummary } from "../shell/keyring.ts";
import { language, localised } from "../shell/language.ts";
import { refreshSummary } from "../shell/matches.ts";
import { dayAndHour, timeAgo, timeLeft } from "../shell/time.ts";
import { texts } from "./texts.ts";
import { useFresh } from "./useFresh.ts";

const SHOWN_AT_FIRST = 3;

/** Two sides face each other. Of more, only the leader fits. */
function Score({ score }: { score: Record<Side, number> }): JSX.Element {
  const all = Object.entries(score);
  const [first, second] = all.length > 2 ? [all.reduce((best, one) => (one[1] > best[1] ? one : best))] : all;
  return (
    <>
      <SideMark side={first?.[0] ?? null} /> {first?.[1]}
      {second && (
        <>
          –{second[1]} <SideMark side={second[0]} />
        </>
      )}
    </>
  );
}

type Match = MatchSummary & { id: string };

const waitsForYou = ({ turn }: Match): boolean => turn !== undefined && (turn.until ?? Infinity) > Date.now();

/** Your turns come first, the most pressing at the top, and finished matches last. */
const urgency = (match: Match): number =>
  waitsForYou(match) ? (match.turn?.until ?? 8e15) : match.status === "finished" ? 9e15 : 8.5e15;

function Row({ match, isUnsure }: { match: Match; isUnsure: boolean }): JSX.Element {
  const t = texts();
  const { id, game, title, status, names, score, seenAt, startsAt, turn, outcome } = match;
  const isTurn = waitsForYou(match);
  const standing = isTurn ? t.yourTurn : startsAt ? t.starts(dayAndHour(startsAt)) : t.status[status];
  const said = isUnsure ? t.whenLastSeen(standing) : standing;
  const facts = [
    ...(isTurn ? [] : [said, outcome && t.outcome[outcome], !startsAt && timeAgo(Date.now() - seenAt)]),
    localised(title),
    ...names,
  ];
  return (
    <a href={matchPath(id)} class={isTurn ? "turn" : status}>
      <strong>{gameName(game, language.value)}</strong>
      <span class="your-score">{score && <Score score={score} />}</span>
      {isTurn && <b>{turn?.until ? `${said} · ${t.left(timeLeft(turn.until - Date.now()))}` : said}</b>}
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </a>
  );
}

/** This browser's matches, from its own storage. The server is never asked about a finished one. */
export function YourMatches(): JSX.Element | null {
  const t = texts();
  const all = useSignal(false);
  const kept = keptMatches()
    .map(({ id, summary }) => ({ id, ...summary }))
    .sort((a, b) => urgency(a) - urgency(b));
  const matches = kept.filter(({ expiresAt }) => expiresAt > Date.now());
  const shown = all.value ? matches : matches.slice(0, Math.max(SHOWN_AT_FIRST, matches.filter(waitsForYou).length));
  // One that looks expired is asked about too, since the others' moves put its end off.
  const isWanted = (match: Match): boolean =>
    shown.includes(match) || !matches.includes(match) || keysOf(match.id).token !== undefined;
  const unsure = useFresh(
    kept.filter((match) => match.status !== "finished" && isWanted(match)),
    refreshSummary,
  );
  const [, redraw] = useState(0);
  const isTiming = matches.some(({ turn }) => turn?.until);
  useEffect(() => {
    if (!isTiming) return;
    const ticking = setInterval(() => redraw(Date.now()), 1000);
    return () => clearInterval(ticking);
  }, [isTiming]);
  const showAll = (): void => {
    all.value = true;
  };
  if (matches.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t.yours}</h2>
      <ul class="your-matches">
        {shown.map((match) => (
          <li key={match.id}>
            <Row match={match} isUnsure={unsure.has(match.id)} />
          </li>
        ))}
      </ul>
      {shown.length < matches.length && (
        <button type="button" class="button quiet" onClick={showAll}>
          {t.showAll(matches.length)}
        </button>
      )}
    </section>
  );
}
