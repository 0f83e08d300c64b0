import type { Result } from "../../rules/game.ts";
import "./styles/index.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sideName } from "../../common/names.ts";
import type { LogEvent } from "../../rules/territories/events.ts";
import type { Team } from "../../rules/territories/teams.ts";
import type { Action, Command } from "../../rules/territories/types.ts";
import type { View } from "../../rules/territories/view.ts";
import type { GameScreen } from "../listing.ts";
import { language, localised } from "../shell/language.ts";
import { Console } from "./console/Console.tsx";
import { useForgetOldDrafts } from "./drafts.ts";
import { Player } from "./play/Player.tsx";
import { describe, explain } from "./play/requests.ts";
import { type Client, type Race, raceOf } from "./race.ts";
import { refusals } from "./refusals.ts";
import { Outcome } from "./result/Outcome.tsx";
import { Stands } from "./Stands.tsx";
import { useScan } from "./scan/useScan.ts";
import { texts } from "./texts.ts";

function ScreenForRole({ race }: { race: Race }): JSX.Element {
  const { result } = race.match.snapshot.value;
  if (result) return <Outcome race={race} result={result as Result<Team>} />;
  if (race.team) return <Player key={race.team} race={race} team={race.team} />;
  return race.commanding ? <Console race={race} /> : <Stands race={race} />;
}

/** For one device that plays several teams. */
function TeamSwitch({ race, onPick }: { race: Race; onPick: (team: Team) => void }): JSX.Element | null {
  const { playAs } = texts();
  const { you, result } = race.match.snapshot.value;
  const held = race.teams.filter((team) => you.includes(team));
  const other = held.find((team) => team !== race.team);
  if (result || !other) return null;
  if (held.length === 2) {
    return (
      <button type="button" class="button quiet" onClick={() => onPick(other)}>
        {playAs(race.teamName(other))}
      </button>
    );
  }
  return (
    <select
      class="tr-switch"
      aria-label={texts().ranking.team}
      onChange={(event) => onPick(event.currentTarget.value as Team)}
    >
      {held.map((team) => (
        <option key={team} value={team} selected={team === race.team}>
          {playAs(race.teamName(team))} ({sideName(team, language.value)})
        </option>
      ))}
    </select>
  );
}

function Screen({ match }: { match: Client }): JSX.Element {
  const [side, setSide] = useState<Team>("red");
  const big = new URLSearchParams(location.search).get("screen") === "big";
  const race = raceOf(match, side, big);
  useForgetOldDrafts(race);
  useScan(race);
  return (
    <div class={`tr-screen ${big ? "big" : ""} ${race.many ? "many" : ""}`}>
      <h1 class="visually-hidden">{localised(race.view.board.name)}</h1>
      <TeamSwitch race={race} onPick={setSide} />
      <ScreenForRole race={race} />
    </div>
  );
}

export default {
  Screen,
  rules: () => import("../../rules/territories/predict.ts"),
  refusal: (code) => Object.entries(refusals()).find(([known]) => known === code)?.[1],
  describe,
  explain,
  waitsOut: ["paused"],
  timely: ["pause", "resume", "end"],
  // There are no turns, so only what has a clock on it, or a thief, calls a player back.
} satisfies GameScreen<View, Action, LogEvent, Command>;
