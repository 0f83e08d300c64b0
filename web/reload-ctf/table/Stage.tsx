import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../../rules/reload-ctf/types.ts";
import { type Bounds, boundsOf, centreOf, PITCH } from "../board/geometry.ts";
import { Island } from "../board/Island.tsx";
import type { Part } from "./controls.ts";
import { Hexes } from "./Hexes.tsx";
import { Effects, Lights } from "./Marks.tsx";
import { Pawns } from "./Pawns.tsx";
import { fetchSpectacle, spectacle } from "./spectacle.ts";

/** Pixels to an SVG unit. A hex is never too small for a finger: an island that would need that scrolls instead. */
const SCALE = { tiniest: 0.1, least: 44 / PITCH, most: 2.4 };
/** How much bigger a quarter turn must make the hexes to be worth it. */
const WORTH_TURNING = 1.03;

const boundsIn = ({ map }: View, turned: boolean): Bounds =>
  boundsOf(
    map.hexes.map(({ at }) => at),
    turned,
  );

/** By the sea's width and the island's size. Less height, under a notice or over a lesson, must not spin the island. */
const turnings = new Map<string, boolean>();

/** A `whole` island never scrolls, however small that makes its hexes. */
export function Stage({ table, whole }: Part & { whole?: boolean }): JSX.Element {
  const sea = useRef<HTMLDivElement>(null);
  /** 0 until the sea has been measured, so that the island is not first drawn at another size or turn. */
  const scale = useSignal(0);
  const view = table.view.value;
  const turned = table.turned.value;
  const bounds = boundsIn(view, turned);
  const star = view.characters[table.featured.value].at ?? table.routes.value.keys().next().value;
  const Scenes = spectacle.value?.Scenes;
  const isDrawn = scale.value > 0;

  useEffect(() => {
    if (isDrawn) fetchSpectacle();
  }, [isDrawn]);

  useLayoutEffect(() => {
    const fit = (): void => {
      const { width = 0, height = 0 } = sea.current?.getBoundingClientRect() ?? {};
      const scaleIf = (turn: boolean): number => {
        const size = boundsIn(table.view.peek(), turn);
        return Math.min(SCALE.most, (width - 2) / size.width, (height - 2) / size.height);
      };
      const key = JSON.stringify([width, boundsIn(table.view.peek(), false)]);
      table.turned.value = turnings.get(key) ?? scaleIf(true) > WORTH_TURNING * scaleIf(false);
      turnings.set(key, table.turned.value);
      scale.value = Math.max(whole ? SCALE.tiniest : SCALE.least, scaleIf(table.turned.value));
    };
    // An observer is not called while its tab is out of sight.
    if (document.hidden) fit();
    const observer = new ResizeObserver(fit);
    if (sea.current) observer.observe(sea.current);
    return () => observer.disconnect();
  }, [table, scale, whole]);

  useLayoutEffect(() => {
    // Only an island at its least size can scroll, and measuring the sea would lay the page out once more for each move.
    if (!star || !sea.current || scale.value !== SCALE.least) return;
    const [x, y] = centreOf(star, turned);
    const { clientWidth, clientHeight } = sea.current;
    sea.current.scrollTo(
      (x - bounds.x) * scale.value - clientWidth / 2,
      (y - bounds.y) * scale.value - clientHeight / 2,
    );
  }, [star, turned, scale.value, bounds.x, bounds.y]);

  const size = { width: `${bounds.width * scale.value}px`, height: `${bounds.height * scale.value}px` };
  return (
    <div ref={sea} class="rl-sea">
      {isDrawn && (
        <div class="rl-map" style={{ ...size, "--pitch": `${PITCH * scale.value}px` }}>
          <Island map={view.map} pieces={view} turned={turned} ground={<Lights table={table} />}>
            <Pawns table={table} />
            <Effects table={table} />
          </Island>
          <Hexes table={table} bounds={bounds} />
        </div>
      )}
      {Scenes && isDrawn && <Scenes table={table} scale={scale.value} />}
    </div>
  );
}
