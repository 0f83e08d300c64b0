import { Maximize } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { QrCode } from "../../common/QrCode.tsx";
import { isOver } from "../../rules/event/fixture.ts";
import { type EventSnapshot, eventPath } from "../../wire/event.ts";
import { useAwake } from "../shell/awake.ts";
import { SiteMark } from "../shell/brand.tsx";
import { Icon } from "../shell/Icon.tsx";
import { language } from "../shell/language.ts";
import type { Trouble } from "../shell/trouble.ts";
import { Bracket, Byes } from "./board/Bracket.tsx";
import { Champions, Heading, LiveTables } from "./board/Overview.tsx";
import { Roll } from "./board/Roll.tsx";
import { Standings } from "./board/Standings.tsx";
import { TableList } from "./board/TableCard.tsx";
import { lastRound, placeOf, roundName } from "./names.ts";
import { texts } from "./texts.ts";
import { Countdown, roundAhead } from "./times.tsx";

/** More would be too small to read across a room. */
const ROUNDS_SHOWN = 3;
const LINES_AT_LARGEST = 24;
const EMS_ACROSS = { wide: 48, upright: 26 };
const SMALLEST_PX = 9;
const SCENE_MS = 15_000;
const ROWS_SHOWN = 16;
const TABLES_SHOWN = 16;

/** Until a large knockout has reached the rounds that are shown, its live tables take the whole screen. */
const isEarly = (event: EventSnapshot): boolean =>
  event.tables.some((table) => !isOver(table) && table.round <= lastRound(event) - ROUNDS_SHOWN);

/** Nobody scrolls a projector, so the type shrinks until everything fits. */
function fit(screen: HTMLElement): void {
  const ems = innerWidth > innerHeight ? EMS_ACROSS.wide : EMS_ACROSS.upright;
  for (let size = Math.min(innerHeight / LINES_AT_LARGEST, innerWidth / ems); ; size *= 0.95) {
    screen.style.fontSize = `${size}px`;
    if (size < SMALLEST_PX || screen.scrollHeight <= screen.clientHeight) return;
  }
}

const pagesOf = <Item,>(items: Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, page) => items.slice(page * size, (page + 1) * size));

/** What there is to show just now, by name. `lap` picks which live table has its turn. */
function scenesOf(event: EventSnapshot, lap: number): Map<string, JSX.Element> {
  const t = texts();
  const view = { event, still: true };
  const scenes = new Map<string, JSX.Element>();
  const live = event.tables.filter(({ status }) => !["waiting", "finished", "bye"].includes(status));
  const beside = (
    <>
      <Champions event={event} />
      {live.length <= TABLES_SHOWN / 2 && <LiveTables view={view} />}
    </>
  );
  if (event.status === "gathering") scenes.set("roll", <Roll view={view} />);
  else if (event.format !== "knockout" && !event.tables.at(-1)?.cut) {
    for (const [page, rows] of pagesOf(event.standings, ROWS_SHOWN).entries())
      scenes.set(
        `standings ${page}`,
        <>
          <Standings view={view} rows={rows} />
          {beside}
        </>,
      );
  } else if (event.format === "swiss" || !isEarly(event))
    scenes.set(
      "bracket",
      <>
        <Bracket view={view} rounds={ROUNDS_SHOWN} />
        {beside}
      </>,
    );

  const round = event.tables.find((table) => !isOver(table))?.round;
  const paired = event.tables.filter((table) => table.round === round);
  for (const [page, tables] of pagesOf(
    paired.filter(({ status }) => status !== "bye"),
    TABLES_SHOWN,
  ).entries()) {
    scenes.set(
      `pairings ${page}`,
      <section class="ev-section ev-live">
        <h2>{roundName(event, round ?? 1)}</h2>
        <TableList view={view} tables={tables} />
        {event.format !== "knockout" && <Byes event={event} tables={paired} />}
      </section>,
    );
  }
  const ahead = roundAhead(event);
  if (ahead) {
    scenes.set(
      "time",
      <p class="ev-next">
        {t.startsIn(event.status === "gathering" ? t.round(1) : roundName(event, ahead.round))}{" "}
        <Countdown to={ahead.at} />
      </p>,
    );
  }
  const playing = live.filter(({ status, match }) => status === "playing" && match);
  const table = playing[lap % playing.length];
  if (table)
    scenes.set(
      "board",
      <iframe
        key={table.match}
        class="ev-board"
        title={placeOf(event, table)}
        src={`/embed/${table.match}?screen=big&lang=${language.value}`}
      />,
    );
  return scenes;
}

export function Projector({ event, trouble }: { event: EventSnapshot; trouble: Trouble | null }): JSX.Element {
  const t = texts();
  const screen = useRef<HTMLElement>(null);
  useAwake();
  useLayoutEffect(() => {
    const refit = (): void => fit(screen.current as HTMLElement);
    refit();
    document.fonts.ready.then(refit);
    const leaving = new AbortController();
    addEventListener("resize", refit, leaving);
    // The logo has no size until it has come.
    document.addEventListener("load", refit, { capture: true, signal: leaving.signal });
    return () => leaving.abort();
  });
  const [{ name, lap }, show] = useState({ name: "", lap: 0 });
  const scenes = scenesOf(event, lap);
  const names = [...scenes.keys()];
  const at = Math.max(names.indexOf(name), 0);
  const next = useRef(() => {});
  next.current = () => show({ name: names[at + 1] ?? names[0] ?? "", lap: lap + Number(at + 1 >= names.length) });
  useLayoutEffect(() => {
    const timer = setTimeout(() => next.current(), SCENE_MS);
    const skip = ({ key }: KeyboardEvent): unknown => key === "ArrowRight" && next.current();
    addEventListener("keydown", skip);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", skip);
    };
  }, [name, lap]);
  return (
    <main ref={screen} class="ev ev-projector">
      <Heading event={event} trouble={trouble}>
        <p class="ev-follow muted">
          <span class="ev-invitation">
            <SiteMark />
            {event.signUp ? t.signUp.title : t.follow}
          </span>
          <QrCode text={location.origin + eventPath(event.id)} label={`QR: ${t.publicLink}`} />
        </p>
      </Heading>
      {scenes.get(names[at] ?? "")}
      {document.fullscreenEnabled && (
        <button
          type="button"
          class="button quiet square"
          aria-label={t.fullScreen}
          onClick={() => document.documentElement.requestFullscreen()}
        >
          <Icon of={Maximize} />
        </button>
      )}
    </main>
  );
}
