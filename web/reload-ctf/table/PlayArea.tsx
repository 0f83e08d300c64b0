import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Outbox } from "../../match/Outbox.tsx";
import { lazy } from "../../shell/lazy.tsx";
import { adviser, callAdviser, routesOf } from "./adviser.ts";
import { Buttons } from "./Buttons.tsx";
import { CharacterBoard } from "./CharacterBoard.tsx";
import { Clock } from "./Clock.tsx";
import { Commentary } from "./Commentary.tsx";
import { type Controls, createControls, type Part } from "./controls.ts";
import { Draft, questionOf } from "./Draft.tsx";
import { FameTrack } from "./FameTrack.tsx";
import { useFocusRescue } from "./keyboard.ts";
import { Announcer, Log } from "./Log.tsx";
import { Primer } from "./Primer.tsx";
import { Rolling } from "./Rolling.tsx";
import { Roster } from "./Roster.tsx";
import { Stage } from "./Stage.tsx";
import { Status } from "./Status.tsx";
import { spectacle } from "./spectacle.ts";
import type { Focus, Match } from "./types.ts";
import "./styles/index.css";

const FightPanel = lazy(async () => (await import("./sheets/Fight.tsx")).FightPanel);
const Sheets = lazy(async () => (await import("./sheets/Sheets.tsx")).Sheets);

const GEAR: Focus = { kind: "gear" };

interface Props {
  match: Match;
  /** The last version that this player saw. Whatever came after is played out first. */
  seen?: number;
  /** They saw it as a lobby a moment ago, so they have not been away. */
  fromLobby?: boolean;
  /** The `data-spot` of something to draw the eye to. */
  point?: string;
  /** Stands in for undo, hint and the end of the turn. */
  controls?: ComponentChildren;
  /** For a watcher: the island, the score and a line of commentary, without a player's dice and buttons. */
  broadcast?: boolean;
  /** Why Undo does nothing, if it never does. */
  noUndo?: string;
  /** Called whenever the screen has caught up with the match. */
  onSettled?(version: number): void;
}

/** One thing at a time has the floor: a fight, a choice that cannot wait, or whatever was touched. */
function Floor({ table }: Part): JSX.Element | null {
  const fight = table.playback.fight.value;
  const turn = table.turn.value;
  const question = turn && questionOf(turn);
  const Panel = adviser.value?.Panel;
  const pinned = table.focus.value ?? (turn?.view.phase === "adjust" ? GEAR : null);
  const focus = pinned ?? table.hover.value;
  if (fight) return <FightPanel table={table} event={fight.event} />;
  if (question) return <Draft key={`${turn.seat} ${question}`} table={table} turn={turn} question={question} />;
  return Panel && focus ? <Panel table={table} focus={focus} pinned={pinned !== null} /> : null;
}

function useAdvice(table: Controls): void {
  const offered = useRef("");
  useSignalEffect(() => {
    const [turn, advice] = [table.turn.value, adviser.value];
    if (!advice && (table.focus.value ?? table.hover.value ?? table.match.outbox.value.length > 0)) callAdviser();
    if (!turn || !advice || turn.view.phase !== "turn") return;
    // Gear worth equipping is offered once each time the backpack opens, before a die shuts it.
    const opening = `${turn.view.turn} ${turn.view.marks.filter((mark) => mark === "passed" || mark === "dropped")}`;
    const worthIt = advice.upgrades(turn).length > 0;
    const focus = table.focus.peek();
    if (worthIt && !focus && offered.current !== opening) table.open(GEAR);
    if (!worthIt && focus?.kind === "gear") {
      table.open(null);
      table.focusIsland();
    }
    offered.current = opening;
  });
  const featured = table.featured.value;
  useLayoutEffect(() => {
    table.cursor.value = null;
    return () => {
      if (table.focus.peek()) table.open(null);
    };
  }, [table, featured]);
}

export function PlayArea({
  match,
  seen,
  fromLobby,
  point,
  controls,
  broadcast,
  noUndo,
  onSettled,
}: Props): JSX.Element {
  const table = useMemo(() => createControls(match, routesOf), [match]);
  const arrival = useRef({ seen, fromLobby });
  arrival.current = { seen, fromLobby };
  const root = useRef<HTMLDivElement>(null);
  const settled = table.playback.playing.value || match.unconfirmed?.value ? null : table.playback.shown.value.version;
  const cast = useSignal(false);
  const withCast = !broadcast || cast.value;
  const Banner = spectacle.value?.Banner;
  const sheet = table.sheet.value;
  const { deadline } = match.snapshot.value.view;
  useLayoutEffect(() => table.playback.follow(arrival.current.seen, !arrival.current.fromLobby), [table]);
  useAdvice(table);
  useFocusRescue(root, table.focusIsland);
  useLayoutEffect(() => {
    table.point.value = point;
    if (!point) table.focus.value = null;
  }, [table, point]);
  useLayoutEffect(() => {
    if (point && settled !== null) table.playback.next();
  }, [table, point, settled]);
  const report = useRef(onSettled);
  report.current = onSettled;
  useEffect(() => {
    // Bots can finish before the table is first drawn, and whoever started them still wants to watch.
    const isRewinding = arrival.current.fromLobby && table.playback.playing.peek();
    if (settled !== null && !isRewinding) report.current?.(settled);
  }, [table, settled]);
  useEffect(() => {
    const pointed = root.current?.querySelectorAll(`[data-spot="${point}"]`) ?? [];
    for (const element of pointed) element.toggleAttribute("data-pointed", true);
    return () => {
      for (const element of pointed) element.removeAttribute("data-pointed");
    };
  }, [point, settled, table.turn.value]);
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    function onKey({ key }: KeyboardEvent): void {
      if (key !== "Escape") return;
      if (table.playback.fight.peek()) table.playback.next();
      else if (table.focus.peek()) table.open(null);
    }
    addEventListener("keydown", onKey, { signal });
    for (const sign of ["pointerdown", "keydown"]) addEventListener(sign, callAdviser, { signal, once: true });
    return () => leaving.abort();
  }, [table]);
  return (
    <div ref={root} class="rl-frame" data-version={settled}>
      <div class="rl-room">
        <div class={`rl-table ${point ? "guided" : ""} ${broadcast ? "broadcast" : ""}`}>
          <FameTrack table={table} named={broadcast} />
          {withCast && <Roster table={table} />}
          <div class="rl-arena">
            <Stage table={table} whole={broadcast} />
            {deadline !== null && <Clock table={table} deadline={deadline} />}
            {Banner && <Banner table={table} />}
            <Rolling table={table} />
          </div>
          {broadcast ? (
            <Commentary table={table} cast={cast}>
              {controls}
            </Commentary>
          ) : (
            <>
              <Status table={table} />
              <CharacterBoard table={table} />
              {controls ? <div class="rl-buttons">{controls}</div> : <Buttons table={table} noUndo={noUndo} />}
              <Primer />
            </>
          )}
          <Outbox match={match} />
          <Floor table={table} />
          {withCast && <Log table={table} most={60} />}
        </div>
      </div>
      <Announcer table={table} />
      {sheet && <Sheets table={table} sheet={sheet} />}
    </div>
  );
}
