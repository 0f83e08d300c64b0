import type { Result } from "../../rules/game.ts";
import "./styles/index.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LogEvent } from "../../rules/territories/events.ts";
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
import { type Client, type Race, raceOf } from "./race.ts";
import { refusal } from "./refusal.ts";
import { Outcome } from "./result/Outcome.tsx";
import { texts } from "./texts.ts";

function ScreenForRole({ race }: { race: Race }): JSX.Element {
  const { result } = race.match.snapshot.value;
  if (result) return <Outcome race={race} result={result as Result<Team>} />;
  if (race.team) return <Player key={race.team} race={race} team={race.team} />;
  return race.commanding ? <Console race={race} /> : <Stands race={race} />;
}

function Screen({ match }: { match: Client }): JSX.Element {
  const [side, setSide] = useState<Team>("red");
  const big = new URLSearchParams(location.search).get("screen") === "big";
  const race = raceOf(match, side, big);
  const { you, result } = match.snapshot.value;
  useForgetOldDrafts(race);
  return (
    <div class={`tr-screen ${big ? "big" : ""}`}>
      <h1 class="visually-hidden">{localised(race.view.board.name)}</h1>
      {!result && TEAMS.every((team) => you.includes(team)) && (
        <button type="button" class="button quiet" onClick={() => setSide(rivalOf(side))}>
          {texts().playAs(race.teamName(rivalOf(side)))}
        </button>
      )}
      <ScreenForRole race={race} />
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
} satisfies GameScreen<View, Action, LogEvent, Command>;
