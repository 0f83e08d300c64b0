import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { LogEvent } from "../../rules/reload-ctf/events.ts";
import type { Action, Command, View } from "../../rules/reload-ctf/types.ts";
import type { GameScreen } from "../listing.ts";
import { lazy } from "../shell/lazy.tsx";
import { practice, replay, review } from "./detours.ts";
import { adviser, fetchAdviser } from "./table/adviser.ts";
import { PlayArea } from "./table/PlayArea.tsx";
import { lastSeen, markSeen } from "./table/seen.ts";
import type { Match } from "./table/types.ts";
import { texts } from "./texts/table.ts";

const Result = lazy(async () => (await import("./result/Result.tsx")).Result);
const Replay = lazy(async () => (await import("./replay/Replay.tsx")).Replay);
const Review = lazy(async () => (await import("./review/Review.tsx")).Review);
const Practice = lazy(async () => (await import("./practice/Practice.tsx")).Practice);

function Live({ match, from }: { match: Match; from?: number }): JSX.Element {
  const { id, version, result, view, you } = match.snapshot.value;
  const ending = useSignal<"ahead" | "shown" | "closed">("ahead");
  const verdict = JSON.stringify(result);
  // A ruling that replaces the result is announced like the first one.
  useLayoutEffect(() => {
    if (verdict && ending.peek() === "closed") ending.value = "shown";
  }, [verdict, ending]);
  const setEnding = (next: typeof ending.value) => (): void => {
    ending.value = next;
  };
  function onSettled(settled: number): void {
    markSeen(id, settled);
    if (result && settled === version && ending.value === "ahead") ending.value = "shown";
  }
  const reopen = ending.value !== "ahead" && (
    <button type="button" class="button primary rl-reopen" onClick={setEnding("shown")}>
      {texts().showResult}
    </button>
  );
  if (ending.value === "shown") return <Result match={match} onClose={setEnding("closed")} />;
  const seen = lastSeen(id);
  // Only bots can be past the set-up by the time that the table is first drawn.
  const fromLobby = seen === undefined && from !== undefined && view.turn > 0;
  return (
    <PlayArea
      match={match}
      seen={fromLobby ? from : seen}
      fromLobby={fromLobby}
      onSettled={onSettled}
      controls={reopen}
      broadcast={you.length === 0}
    />
  );
}

/** The coach waits for the end, so that no address gets round a match without hints. */
function Screen({ match, from }: { match: Match; from?: number }): JSX.Element {
  const finished = match.snapshot.value.result !== null;
  if (finished && practice.at.value !== null) return <Practice match={match} />;
  if (replay.at.value !== null) return <Replay match={match} />;
  return finished && review.at.value !== null ? <Review match={match} /> : <Live match={match} from={from} />;
}

export default {
  Screen,
  rules: fetchAdviser,
  refusal(code) {
    const refusals = adviser.value?.adviceTexts().refusals ?? {};
    return Object.entries<string>(refusals).find(([known]) => known === code)?.[1];
  },
  describe: (request, match) => adviser.value?.describe(request, match),
  explain: (_request, _code, match, made) => adviser.value?.overtaken(match, made),
} satisfies GameScreen<View, Action, LogEvent, Command>;
