import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Action, Event, View } from "../../rules/reload-ctf/types.ts";
import type { GameScreen } from "../listing.ts";
import { lazy } from "../shell/lazy.tsx";
import { replayAt } from "./replay/moment.ts";
import { adviser } from "./table/controls.ts";
import { lastSeen, markSeen } from "./table/seen.ts";
import { Table } from "./table/Table.tsx";
import type { Match } from "./table/types.ts";
import { texts } from "./texts/index.ts";

const Result = lazy(async () => (await import("./result/Result.tsx")).Result);
const Replay = lazy(async () => (await import("./replay/Replay.tsx")).Replay);

function Live({ match }: { match: Match }): JSX.Element {
  const { id, version, result } = match.snapshot.value;
  const ending = useSignal<"ahead" | "shown" | "closed">("ahead");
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
  return <Table match={match} seen={lastSeen(id)} onSettled={onSettled} controls={reopen} />;
}

export default {
  Screen: ({ match }) => (replayAt.value === null ? <Live match={match} /> : <Replay match={match} />),
  refusal(code) {
    const refusals = adviser.value?.adviceTexts().refusals ?? {};
    return Object.entries<string>(refusals).find(([known]) => known === code)?.[1];
  },
  needsYou: ({ actions }) => Object.values(actions).some((listed) => listed.length > 0),
} satisfies GameScreen<View, Action, Event>;
