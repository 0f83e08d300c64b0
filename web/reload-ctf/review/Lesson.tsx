import { useSignal } from "@preact/signals";
import { ArrowLeft, RotateCcw, Swords } from "lucide";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Lesson as Found } from "../../../rules/reload-ctf/coach/review.ts";
import type { Seat } from "../../../rules/reload-ctf/types.ts";
import { Icon } from "../../shell/Icon.tsx";
import { Segments } from "../../shell/Segments.tsx";
import { because } from "../coach/words.ts";
import { lesson as detour, practice } from "../detours.ts";
import { IconButton } from "../IconButton.tsx";
import { type Moment, reelOf } from "../replay/reel.ts";
import { PlayArea } from "../table/PlayArea.tsx";
import type { Match } from "../table/types.ts";
import { inPoints, type Study } from "./study.ts";
import { texts } from "./texts.ts";

/** Time to take in the position, and then each move. */
const PAUSE_MS = { first: 1200, later: 450 };

type Line = "better" | "played";

/** A line as a small match of its own, with the log up to where it branches off. */
function reelFor(match: Match, { moments }: Study, lesson: Found, line: Line): ReturnType<typeof reelOf> {
  const branch = moments[lesson.branch] as Moment;
  const better = lesson.better.map(({ view, events }, index): Moment => {
    const version = branch.version + index + 1;
    return { version, view, events: events.map((event) => ({ ...event, version, time: 0 })) };
  });
  const shown = line === "better" ? better : moments.slice(lesson.branch + 1, lesson.end + 1);
  const log = [
    ...match.log.peek().filter(({ version }) => version <= branch.version),
    ...shown.flatMap(({ events }) => events),
  ];
  return reelOf(match, [branch, ...shown], branch.version, log);
}

interface Props {
  match: Match;
  study: Study;
  lesson: Found;
  nameOf(seat: Seat): string;
}

/** One costly turn on the real table: the better line, or the one that was played. */
export function Lesson({ match, study, lesson, nameOf }: Props): JSX.Element {
  const t = texts();
  const line = useSignal<Line>("better");
  const settledAt = useSignal<number | null>(null);
  const reel = useMemo(() => reelFor(match, study, lesson, line.value), [match, study, lesson, line.value]);
  const fights = lesson.better.some(({ events }) => events[0]?.type === "fight");
  const position = reel.position.value;
  const take = `${line.value} ${reel.cuts.value}`;
  const settled = settledAt.value === reel.match.snapshot.value.version;

  useEffect(() => {
    if (!settled) return;
    const pause = setTimeout(reel.step, position === 0 ? PAUSE_MS.first : PAUSE_MS.later);
    return () => clearTimeout(pause);
  }, [settled, position, reel, take]);

  return (
    <div class="rl-replay rl-lesson">
      <PlayArea
        key={take}
        match={reel.match}
        onSettled={(shown) => {
          settledAt.value = shown;
        }}
      />
      <section class="rl-lesson-deck" aria-label={t.title}>
        <p>
          <b>
            {t.cost(lesson.turn, nameOf(lesson.seat))} · {t.lost(inPoints(lesson.cost))}.
          </b>{" "}
          {line.value === "played" ? t.instead : t.better} {because(lesson.purpose, nameOf)}{" "}
          {line.value === "better" && fights && <span class="muted">{t.middling}</span>}
        </p>
        <Segments
          legend={t.lines}
          bare
          labels={t.line}
          chosen={line.value}
          onPick={(picked) => {
            line.value = picked;
          }}
        />
        <div class="row">
          <IconButton of={ArrowLeft} label={t.back} look="quiet" onPress={detour.leave} />
          <button type="button" class="button primary" onClick={() => practice.open(reel.moments[0]?.version ?? 0)}>
            <Icon of={Swords} /> {t.playFromHere}
          </button>
          <IconButton of={RotateCcw} label={t.again} onPress={() => reel.jump(0)} />
        </div>
      </section>
    </div>
  );
}
