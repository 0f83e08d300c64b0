import "./replay.css";
import type { JSX } from "preact";
import { Loading, useLoad } from "../../shell/useLoad.tsx";
import { replay } from "../detours.ts";
import type { Match } from "../table/types.ts";
import { Player } from "./Player.tsx";
import { pastOf, reelOf } from "./reel.ts";
import { texts } from "./texts.ts";

/** Fetches the whole match once, and opens it at the version in the address. */
export function Replay({ match }: { match: Match }): JSX.Element {
  const reel = useLoad(async () => reelOf(match, await pastOf(match), replay.at.peek() ?? 0), [match]);
  if (reel.value) return <Player reel={reel.value} finished={match.snapshot.value.result !== null} />;
  return (
    <div class="stack rl-replay-wait">
      <Loading {...reel} />
      <button type="button" class="button" onClick={replay.leave}>
        {texts().leave}
      </button>
    </div>
  );
}
