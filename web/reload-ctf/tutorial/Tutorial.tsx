import "./tutorial.css";
import { useSignal } from "@preact/signals";
import { Volume2, VolumeX } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Icon } from "../../shell/Icon.tsx";
import { Site } from "../../shell/Site.tsx";
import { muted, toggleMute } from "../../shell/sound.ts";
import { PlayArea } from "../table/PlayArea.tsx";
import { startCourse } from "./course.ts";
import { Graduation } from "./Graduation.tsx";
import { CHAPTERS } from "./script.ts";
import { spotOf } from "./spots.ts";
import { texts } from "./texts.ts";

/** Keeps a name such as "Blue 1" on one line. */
const unbroken = (text: string): string => text.replace(/ (?=[12]\b)/g, "\u00a0");

/** The address holds the number of moves made, or "done", so that a reload carries on and a new visit starts afresh. */
const placeInAddress = (): string => location.hash.slice(1);
const notePlace = (place: string): void => history.replaceState(null, "", `#${place}`);

function Lessons({ onDone }: { onDone(): void }): JSX.Element {
  const t = texts();
  const course = useMemo(() => startCourse(Number(placeInAddress()) || 0), []);
  const { version, view } = course.match.snapshot.value;
  useLayoutEffect(() => notePlace(`${version}`), [version]);
  // The coach waits for the table, so that it never gives away a fight that is still rolling.
  const told = useSignal({ version, lesson: course.lesson.peek() });
  const { lesson } = told.value;
  const waiting = told.value.version !== version;
  const reading = !waiting && !course.wanted.value;
  const [know, act] = lesson ? t.lessons[lesson.id] : t.captured;
  const chapter = lesson?.chapter ?? "capture";
  const reached = CHAPTERS.indexOf(chapter);

  return (
    <>
      <section class="rl-coach" data-lesson={waiting ? undefined : (lesson?.id ?? "done")}>
        <h2>
          <span role="img" aria-label={t.progress(reached + 1, CHAPTERS.length)}>
            {CHAPTERS.map((part, index) => (
              <i key={part} class={index <= reached ? "reached" : undefined} />
            ))}
          </span>
          {t.chapters[chapter]}
        </h2>
        <p aria-live="polite" aria-atomic="true">
          <span key={know}>
            <span class="rl-coach-know">{unbroken(know)}</span>
            <span class="rl-coach-astray">{t.astray}</span> <b>{unbroken(act)}</b>
          </span>
        </p>
        <button
          type="button"
          class={reading ? "button primary" : "button"}
          aria-disabled={waiting}
          onClick={() => !waiting && (lesson ? course.proceed() : onDone())}
        >
          {reading ? t.next : t.doIt}
        </button>
      </section>
      <PlayArea
        match={course.match}
        point={lesson && !waiting ? spotOf(lesson, view) : undefined}
        noUndo={t.noUndo}
        onSettled={(settled) => {
          if (settled === course.match.snapshot.peek().version)
            told.value = { version: settled, lesson: course.lesson.peek() };
        }}
      />
    </>
  );
}

export default function Tutorial(): JSX.Element {
  const { title, sound } = texts();
  const done = useSignal(placeInAddress() === "done");
  const toggle = (): void => {
    done.value = !done.value;
    notePlace(done.value ? "done" : "0");
  };
  return (
    <Site title={title} class="rl-tutorial">
      <h1 class="visually-hidden">{title}</h1>
      <button
        type="button"
        class="button quiet square rl-tutorial-sound"
        aria-label={sound}
        aria-pressed={!muted.value}
        onClick={toggleMute}
      >
        <Icon of={muted.value ? VolumeX : Volume2} />
      </button>
      {done.value ? <Graduation onAgain={toggle} /> : <Lessons onDone={toggle} />}
    </Site>
  );
}
