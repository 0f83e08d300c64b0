import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameMap, Hex } from "../../../rules/reload-ctf/types.ts";
import { type Bounds, boundsOf, centreOf, outline, PITCH, RADIUS } from "../board/geometry.ts";
import { Island } from "../board/Island.tsx";
import { glossary } from "../texts/glossary.ts";
import { hexOf } from "./brushes.ts";
import { Heat, percent } from "./Heat.tsx";
import { neighbourBy, SEA, seaOf } from "./sea.ts";
import { texts } from "./texts.ts";

const TOUCH_PX = 44;
/** Further than a finger slips in a tap, or travels before the browser takes it for a scroll. */
const DRAG_PX = 18;
const CELL: Bounds = { x: -PITCH / 2, y: -RADIUS, width: PITCH, height: 2 * RADIUS };

interface Props {
  map: GameMap;
  rings: number;
  faulty: Hex[];
  chosen: Hex | null;
  /** The share of matches in which each hex was stood on. */
  heat?: Record<Hex, number>;
  /** Each touch of the brush adds one more, so quick touches all count. */
  counting: boolean;
  onTap(at: Hex): void;
  /** Called at each new hex of a drag, with every hex of it so far. */
  onDrag(path: Hex[]): void;
}

function describe(map: GameMap, at: Hex, heat?: number): string {
  const [t, words, hex] = [texts(), glossary(), hexOf(map, at)];
  if (!hex) return `${at}: ${t.brushes.water}`;
  const walls = map.walls.filter((wall) => wall.includes(at)).length;
  const parts = [
    hex.team ? t.brushes[hex.team] : words.terrain[hex.terrain].name,
    hex.portal && words.things.portal.name,
    hex.crate && `${t.brushes.crate} (${words.stars(hex.crate)})`,
    hex.beacons && `${words.things.beacon.name} (${hex.beacons})`,
    walls && t.wallsAt(walls),
    heat !== undefined && t.stoodOn(percent(heat)),
  ];
  return `${at}: ${parts.filter(Boolean).join(", ")}`;
}

const hexUnder = ({ clientX, clientY }: PointerEvent): Hex | undefined =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-at]")?.dataset.at;

/** The island in its sea, with a button over every hex. */
export function Canvas({ map, rings, faulty, chosen, heat, counting, onTap, onDrag }: Props): JSX.Element {
  const sea = seaOf(map, rings);
  const frame = boundsOf(sea);
  const cursor = useSignal("0,0");
  const tabStop = sea.includes(cursor.value) ? cursor.value : "0,0";
  const drag = useRef<{ x: number; y: number; path: Hex[] } | null>(null);

  const porthole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = porthole.current;
    box?.scrollTo((box.scrollWidth - box.clientWidth) / 2, (box.scrollHeight - box.clientHeight) / 2);
  }, [rings]);

  const within = ({ x, y, width, height }: Bounds, [dx, dy] = [0, 0]): Record<string, string> => ({
    left: `${((x + dx - frame.x) / frame.width) * 100}%`,
    top: `${((y + dy - frame.y) / frame.height) * 100}%`,
    width: `${(width / frame.width) * 100}%`,
    height: `${(height / frame.height) * 100}%`,
  });

  function press(event: PointerEvent): void {
    const at = hexUnder(event);
    drag.current = at && event.isPrimary ? { x: event.clientX, y: event.clientY, path: [at] } : null;
  }

  function move(event: PointerEvent): void {
    if (!drag.current || event.buttons !== 1) return;
    const { x, y, path } = drag.current;
    const at = hexUnder(event);
    if (!at || at === path.at(-1) || (path.length === 1 && Math.hypot(event.clientX - x, event.clientY - y) < DRAG_PX))
      return;
    path.push(at);
    onDrag(path);
  }

  function click(event: MouseEvent, at: Hex): void {
    const dragged = event.detail > 0 && (drag.current?.path.length ?? 0) > 1;
    drag.current = null;
    if (!dragged) onTap(at);
  }

  function steer(event: KeyboardEvent, at: Hex): void {
    const ways = neighbourBy(event.key, at);
    if (ways.length > 0) event.preventDefault();
    const next = ways.find((hex) => sea.includes(hex));
    (event.currentTarget as HTMLElement).parentElement?.querySelector<HTMLElement>(`[data-at="${next}"]`)?.focus();
  }

  return (
    <div ref={porthole} class="rl-editor-sea">
      <fieldset
        class={rings > SEA.smallest ? "wide" : ""}
        aria-label={texts().board}
        style={{ aspectRatio: `${frame.width / frame.height}`, minWidth: `${(frame.width / PITCH) * TOUCH_PX}px` }}
        onPointerDown={press}
        onPointerMove={move}
        onPointerLeave={({ pointerType }) => {
          if (pointerType === "mouse") drag.current = null;
        }}
      >
        {map.hexes.length > 0 && (
          <div style={within(boundsOf(map.hexes.map(({ at }) => at)))}>
            <Island map={map} />
          </div>
        )}
        {sea.map((at) => (
          <button
            key={at}
            type="button"
            data-at={at}
            data-repeats={counting || undefined}
            class={[!hexOf(map, at) && "water", faulty.includes(at) && "faulty", at === chosen && "chosen"]
              .filter(Boolean)
              .join(" ")}
            style={within(CELL, centreOf(at))}
            aria-label={describe(map, at, heat?.[at])}
            tabIndex={at === tabStop ? 0 : -1}
            onFocus={() => {
              cursor.value = at;
            }}
            onClick={(event) => click(event, at)}
            onKeyDown={(event) => steer(event, at)}
          >
            <svg viewBox={`${CELL.x} ${CELL.y} ${CELL.width} ${CELL.height}`} aria-hidden="true">
              {heat?.[at] !== undefined && <Heat share={heat[at]} />}
              <polygon points={outline(RADIUS - 4)} />
              {faulty.includes(at) && <text y="16">!</text>}
            </svg>
          </button>
        ))}
      </fieldset>
    </div>
  );
}
