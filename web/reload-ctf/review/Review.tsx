import "../replay/replay.css";
import "./review.css";
import { ArrowLeft } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sideName } from "../../../common/names.ts";
import { SEATS_OF } from "../../../rules/reload-ctf/seats.ts";
import { TEAMS, type Team } from "../../../rules/reload-ctf/teams.ts";
import type { Seat } from "../../../rules/reload-ctf/types.ts";
import { language } from "../../shell/language.ts";
import { Segments } from "../../shell/Segments.tsx";
import { Loading, useLoad } from "../../shell/useLoad.tsx";
import { lesson, review } from "../detours.ts";
import { IconButton } from "../IconButton.tsx";
import { pastOf } from "../replay/reel.ts";
import { pieceName } from "../table/names.ts";
import type { Match } from "../table/types.ts";
import { Account, Course, Lessons } from "./Findings.tsx";
import { Lesson } from "./Lesson.tsx";
import { studyOf } from "./study.ts";
import { texts } from "./texts.ts";

function TeamChoice({ team }: { team: Team }): JSX.Element {
  function pick(picked: Team): void {
    review.at.value = TEAMS.indexOf(picked);
    review.note(review.at.value);
  }
  const labels = { red: sideName("red", language.value), blue: sideName("blue", language.value) };
  return <Segments legend={texts().team} bare labels={labels} chosen={team} onPick={pick} />;
}

/** What the coach makes of a finished match. Someone who played for one team sees it as that team did. */
export function Review({ match }: { match: Match }): JSX.Element {
  const t = texts();
  const root = useRef<HTMLElement>(null);
  const { view, seats, you } = match.snapshot.value;
  const own = TEAMS.filter((side) => SEATS_OF[side].some((seat) => you.includes(seat)));
  const team = (own.length === 1 ? own[0] : TEAMS[review.at.value ?? 0]) ?? "red";
  const past = useLoad(() => pastOf(match), [match]);
  const studying = past.value && studyOf(past.value, team, you);
  const study = studying?.study.value;
  const taught = study?.lessons.find(({ turn }) => turn === lesson.at.value);
  const nameOf = (seat: Seat): string => pieceName(view, seats, seat);
  useEffect(() => {
    if (!taught) root.current?.focus({ preventScroll: true });
  }, [taught]);

  if (study && taught) return <Lesson match={match} study={study} lesson={taught} nameOf={nameOf} />;
  return (
    <section ref={root} class="rl-review" aria-label={t.title} tabIndex={-1}>
      <header>
        <IconButton of={ArrowLeft} label={t.leave} look="quiet" onPress={review.leave} />
        <h2>{t.title}</h2>
        {own.length !== 1 && <TeamChoice team={team} />}
      </header>
      {!studying ? (
        <Loading {...past} />
      ) : !study ? (
        <label class="panel stack rl-review-wait">
          {t.thinking}
          <progress value={studying.progress.value} />
        </label>
      ) : study.turns.length === 0 ? (
        <p class="panel">{t.neverBegan}</p>
      ) : (
        <>
          <Course key={team} study={study} nameOf={nameOf} />
          {study.judged.length > 0 && <Lessons study={study} nameOf={nameOf} />}
          <Account study={study} />
        </>
      )}
    </section>
  );
}
