import type { Result } from "../../rules/game.ts";
import "./styles/index.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Event } from "../../rules/territories/events.ts";
import { rivalOf, TEAMS, type Team } from "../../rules/territories/teams.ts";
import type { Action, Command } from "../../rules/territories/types.ts";
import type { View } from "../../rules/territories/view.ts";
import type { GameScreen } from "../listing.ts";
import { localised } from "../shell/language.ts";
import { Stands } from "./board/Stands.tsx";
import { Console } from "./console/Console.tsx";
import { useForgetOldDrafts } from "./drafts.ts";
import { Player } from "./play/Player.tsx";
import { describe, explain } from "./play/requests.ts";
import { refusal } from "./refusal.ts";
import { Outcome } from "./result/Outcome.tsx";
import { type Client, type Table, tableOf } from "./table.ts";
import { texts } from "./texts/index.ts";

function Scene({ table }: { table: Table }): JSX.Element {
  const { result } = table.match.snapshot.value;
  if (result) return <Outcome table={table} result={result as Result<Team>} />;
  if (table.team) return <Player key={table.team} table={table} team={table.team} />;
  return table.commanding ? <Console table={table} /> : <Stands table={table} />;
}

function Screen({ match }: { match: Client }): JSX.Element {
  const [side, setSide] = useState<Team>("red");
  const big = new URLSearchParams(location.search).get("screen") === "big";
  const table = tableOf(match, side, big);
  const { you, result } = match.snapshot.value;
  useForgetOldDrafts(table);
  return (
    <div class={`tr-screen ${big ? "big" : ""}`}>
      <h1 class="visually-hidden">{localised(table.view.board.name)}</h1>
      {!result && TEAMS.every((team) => you.includes(team)) && (
        <button type="button" class="button quiet" onClick={() => setSide(rivalOf(side))}>
          {texts().playAs(table.teamName(rivalOf(side)))}
        </button>
      )}
      <Scene table={table} />
    </div>
  );
}

export default {
  Screen,
  refusal,
  describe,
  explain,
  waitsOut: ["paused"],
  timely: ["pause", "resume", "end"],
  // There are no turns, so only what has a clock on it, or a thief, calls a player back.
} satisfies GameScreen<View, Action, Event, Command>;
