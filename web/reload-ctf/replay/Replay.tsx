import "./replay.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Match } from "../table/types.ts";
import { leaveReplay, replayAt } from "./moment.ts";
import { Player } from "./Player.tsx";
import { type Reel, reelOf } from "./reel.ts";
import { texts } from "./texts/index.ts";

/** Fetches the whole match once, and opens it at `replayAt`. */
export function Replay({ match }: { match: Match }): JSX.Element {
  const t = texts();
  const reel = useSignal<Reel | "loading" | "failed">("loading");
  const loading = reel.value === "loading";
  const retry = (): void => {
    reel.value = "loading";
  };

  useEffect(() => {
    if (!loading) return;
    match.history(0).then(
      (frames) => {
        reel.value = reelOf(match, frames, replayAt.peek() ?? 0);
      },
      () => {
        reel.value = "failed";
      },
    );
  }, [match, loading, reel]);

  if (typeof reel.value === "object") return <Player reel={reel.value} />;
  return (
    <div class="stack rl-replay-wait">
      <p role="status">{t[reel.value]}</p>
      {reel.value === "failed" && (
        <button type="button" class="button primary" onClick={retry}>
          {t.retry}
        </button>
      )}
      <button type="button" class="button" onClick={leaveReplay}>
        {t.leave}
      </button>
    </div>
  );
}
