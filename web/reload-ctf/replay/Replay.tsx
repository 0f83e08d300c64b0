import "./replay.css";
import type { JSX } from "preact";
import { Loading, useLoad } from "../../shell/useLoad.tsx";
import type { Match } from "../table/types.ts";
import { leaveReplay, replayAt } from "./moment.ts";
import { Player } from "./Player.tsx";
import { reelOf } from "./reel.ts";
import { texts } from "./texts.ts";

/** Fetches the whole match once, and opens it at `replayAt`. */
export function Replay({ match }: { match: Match }): JSX.Element {
  const reel = useLoad(async () => reelOf(match, await match.history(0), replayAt.peek() ?? 0), [match]);
  if (reel.value) return <Player reel={reel.value} />;
  return (
    <div class="stack rl-replay-wait">
      <Loading {...reel} />
      <button type="button" class="button" onClick={leaveReplay}>
        {texts().leave}
      </button>
    </div>
  );
}
