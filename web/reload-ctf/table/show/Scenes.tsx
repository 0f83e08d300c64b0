import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Part } from "../controls.ts";
import { type Cue, keyframesOf, type PropCue } from "./cue.ts";
import { fightScene } from "./fight.tsx";
import { incidentsOf } from "./incidents.tsx";
import { bodyOf, placesIn } from "./places.ts";

const isProp = (cue: Cue): cue is PropCue => "picture" in cue;

function perform(cue: Cue, sea: Element, prop: Element | undefined, scale: number): Animation | undefined {
  const timing = { delay: cue.delay, duration: cue.ms };
  if (isProp(cue)) return prop?.animate(keyframesOf(cue.poses), timing);
  if ("about" in cue) {
    const [x, y] = cue.about;
    const transformOrigin = `${x * scale - sea.scrollLeft}px ${y * scale - sea.scrollTop}px`;
    return sea.animate(
      keyframesOf(cue.poses, scale).map((frame) => ({ ...frame, transformOrigin })),
      timing,
    );
  }
  const body = bodyOf(sea, cue.seat);
  const stretch = body ? (scale * body.getBBox().width) / body.getBoundingClientRect().width : 1;
  return body?.animate(keyframesOf(cue.poses, stretch || 1), { ...timing, fill: cue.holds ? "forwards" : "none" });
}

/** With reduced motion, only what tells the story is shown, at rest and from the start. */
const calmed = (cues: Cue[]): Cue[] =>
  cues.flatMap((cue) =>
    isProp(cue) && cue.tells ? { ...cue, delay: 0, ms: cue.ms + (cue.delay ?? 0), poses: [{}, {}] } : [],
  );

function Scene({ scale, write }: { scale: number; write(overlay: Element, sea: Element): Cue[] }): JSX.Element {
  const overlay = useRef<SVGSVGElement>(null);
  const [cues, setCues] = useState<Cue[]>([]);
  // After the paint, when the pawns are in the page, and so that measuring them never holds a move back.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a scene is written once, and the next has another key
  useEffect(() => {
    const sea = overlay.current?.parentElement;
    const written = overlay.current && sea ? write(overlay.current, sea) : [];
    if (written.length > 0) setCues(matchMedia("(prefers-reduced-motion: reduce)").matches ? calmed(written) : written);
  }, []);
  useLayoutEffect(() => {
    const sea = overlay.current?.parentElement;
    if (!sea || cues.length === 0) return;
    const props = [...sea.querySelectorAll(".rl-prop")];
    const running = cues.flatMap((cue) => perform(cue, sea, isProp(cue) ? props.shift() : undefined, scale) ?? []);
    const holds = cues.some((cue) => "holds" in cue && cue.holds);
    Promise.all(running.map(({ finished }) => finished)).then(
      () => holds || setCues([]),
      () => {},
    );
    return () => {
      for (const animation of running) animation.cancel();
    };
  }, [cues, scale]);
  // Its places were measured at one size, so a scene ends when the island is resized.
  useLayoutEffect(() => () => setCues([]), [scale]);
  return (
    <svg ref={overlay} class="rl-scene" aria-hidden="true">
      {cues.filter(isProp).map(({ at, picture }, index) => (
        <g key={index} transform={`scale(${scale}) translate(${at})`}>
          <g class="rl-prop" opacity="0">
            {picture}
          </g>
        </g>
      ))}
    </svg>
  );
}

/** Acts out, over the island, the fight or the version that is being shown. The next one cuts it short. */
export function Scenes({ table, scale }: Part & { scale: number }): JSX.Element {
  const fight = table.playback.fight.value;
  const { version, events, view } = table.playback.shown.value;
  const striking = fight && !fight.explained ? fight.event : null;
  function write(overlay: Element, sea: Element): Cue[] {
    if (!striking && events.every(({ type }) => type === "run")) return [];
    const places = placesIn(sea, overlay, scale, table.turned.peek());
    return striking ? fightScene(striking, places) : incidentsOf(events, view, places);
  }
  // A route shows its strides under the number of the version before it.
  const key = striking ? `fight ${striking.version}` : `${version} ${events[0]?.type}`;
  return <Scene key={key} scale={scale} write={write} />;
}
