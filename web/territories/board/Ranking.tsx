import { ChevronRight, Trophy } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SideMark } from "../../../common/SideMark.tsx";
import { placeOf } from "../../../rules/ranking.ts";
import type { Team } from "../../../rules/territories/teams.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { figure } from "../format.ts";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { doingSentence } from "./sentences.ts";

/** A name with more letters is set smaller. */
const LONG_NAME = 22;

function Row({ race, team }: { race: Race; team: Team }): JSX.Element {
  const t = texts();
  const { score, locked, out } = race.view.teams[team];
  const owned = race.territories.filter(({ owner }) => owner === team).length;
  const name = race.teamName(team);
  const live = race.view.finishedAt === null;
  return (
    <li class={`${team} ${out ? "out" : ""}`} aria-current={team === race.team}>
      <span class="tr-place">{t.ranking.ordinal(placeOf(race.ranking, team))}</span>
      <span class="tr-badge">
        <SideMark side={team} />
      </span>
      <span class="tr-rank-words">
        <strong class={name.length > LONG_NAME ? "long" : ""}>{name}</strong>{" "}
        <small>{live || out ? doingSentence(race, team) : t.ranking.holds(owned, locked)}</small>
      </span>
      <Points key={score} score={score} />
    </li>
  );
}

/** Keyed by the score, it replays its animation at each change. */
export function Points({ score }: { score: number }): JSX.Element {
  return (
    <span class={`tr-score ${Math.abs(score) >= 1000 ? "long" : ""}`}>
      <span aria-hidden="true">{figure(score)}</span>
      <span class="visually-hidden">{texts().points(score)}</span>
    </span>
  );
}

/** Every team from the first down, with what it is doing or, after the end, what it holds. */
export function Ranking({ race }: { race: Race }): JSX.Element {
  return (
    <ol class="tr-ranking" aria-label={texts().ranking.title} data-long={race.teams.length > 8}>
      {race.ranking.flat().map((team) => (
        <Row key={team} race={race} team={team} />
      ))}
    </ol>
  );
}

const LEADERS = 3;

/** The first few on one line, which opens the whole ranking. */
export function Leaders({ race }: { race: Race }): JSX.Element {
  const t = texts();
  const [open, setOpen] = useState(false);
  const { teams } = race.view;
  const leaders = race.ranking.flat().filter((team) => teams[team].score > 0 && !teams[team].out);
  return (
    <>
      <button type="button" class="tr-leaders" onClick={() => setOpen(true)}>
        <span class={leaders.length > 0 ? "visually-hidden" : ""}>{t.ranking.title}: </span>
        {leaders.length > 0 && <Icon of={Trophy} />}
        {leaders.length === 0 && <span class="muted">{t.ranking.noLeader}</span>}
        {leaders.slice(0, LEADERS).map((team) => (
          <span key={team} class="tr-leader">
            <SideMark side={team} /> <span>{race.teamName(team)}</span> <b>{figure(teams[team].score)}</b>
          </span>
        ))}
        <Icon of={ChevronRight} />
      </button>
      {open && (
        <Dialog title={t.ranking.title} onClose={() => setOpen(false)}>
          <Ranking race={race} />
        </Dialog>
      )}
    </>
  );
}
