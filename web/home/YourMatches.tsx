import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { matchPath } from "../../common/links.ts";
import { gameName } from "../../common/names.ts";
import { SideMark } from "../../common/SideMark.tsx";
import type { Side } from "../../rules/game.ts";
import { keptMatches } from "../shell/keyring.ts";
import { language, localised } from "../shell/language.ts";
import { refreshSummary } from "../shell/matches.ts";
import { timeAgo } from "../shell/time.ts";
import { texts } from "./texts.ts";
import { useFresh } from "./useFresh.ts";

const SHOWN_AT_FIRST = 3;

/** This browser's matches, from its own storage. The server is asked only about the unfinished ones on show. */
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

export function YourMatches(): JSX.Element | null {
  const t = texts();
  const all = useSignal(false);
  const kept = keptMatches()
    .map(({ id, summary }) => ({ id, ...summary }))
    .sort((a, b) => Number(a.status === "finished") - Number(b.status === "finished"));
  const matches = kept.filter(({ expiresAt }) => expiresAt > Date.now());
  const hidden = all.value ? [] : matches.slice(SHOWN_AT_FIRST);
  // One that looks expired is asked about too, since the others' moves put its end off.
  const unfinished = kept.filter((match) => match.status !== "finished" && !hidden.includes(match));
  const unsure = useFresh(unfinished, refreshSummary);
  if (matches.length === 0) return null;
  const showAll = (): void => {
    all.value = true;
  };
  return (
    <section class="stack">
      <h2>{t.yours}</h2>
      <ul class="your-matches">
        {matches
          .slice(0, all.value ? undefined : SHOWN_AT_FIRST)
          .map(({ id, game, title, status, names, score, seenAt }) => (
            <li key={id}>
              <a href={matchPath(id)} class={status}>
                <strong>{gameName(game, language.value)}</strong>
                <span class="your-score">{score && <Score score={score} />}</span>
                <small>
                  {[
                    unsure.has(id) ? t.whenLastSeen(t.status[status]) : t.status[status],
                    timeAgo(Date.now() - seenAt),
                    localised(title),
                    ...names,
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </a>
            </li>
          ))}
      </ul>
      {!all.value && matches.length > SHOWN_AT_FIRST && (
        <button type="button" class="button quiet" onClick={showAll}>
          {t.showAll(matches.length)}
        </button>
      )}
    </section>
  );
}
