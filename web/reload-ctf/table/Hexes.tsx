import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { coordinates } from "../../../rules/reload-ctf/hex.ts";
import { SEATS, teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Action, Hex } from "../../../rules/reload-ctf/types.ts";
import { type Bounds, centreOf } from "../board/geometry.ts";
import { texts } from "../texts/table.ts";
import { adviser } from "./adviser.ts";
import type { Controls, Part } from "./controls.ts";
import { hexToward } from "./keyboard.ts";
import { litHexes } from "./Marks.tsx";
import { placeName, thingsAt } from "./things.ts";

/** Only a wide table has room to preview what the mouse is over. */
const previewShown = (): boolean => Boolean(document.querySelector(".rl-panel.passing")?.clientHeight);

/** The way to a hex, if going there is the first thing that its panel offers. */
function routeAt({ turn, routes }: Controls, at: Hex): Action[] | undefined {
  const first = turn.value && adviser.value?.choicesFor(turn.value, { kind: "hex", at }, routes.value)[0];
  return first && first.actions === routes.value.get(at) ? first.actions : undefined;
}

/** Two quick touches on a hex mean going there. A trap on the way cannot be undone, so its warning is read first. */
function confirmsAtOnce(table: Controls, at: Hex): boolean {
  const turn = table.turn.value;
  const springs = (step: Action): unknown =>
    turn && adviser.value?.rivalTrapAt(turn.view, turn.seat, step.type === "run" ? step.to : at);
  return routeAt(table, at)?.some(springs) === false;
}

/** A mouse has already seen the preview, and a second touch confirms it; anything else opens the panel first. */
function touch(table: Controls, at: Hex, previewed: boolean): void {
  const [turn, focus, advice] = [table.turn.value, table.focus.value, adviser.value];
  if (table.playback.fight.value?.explained === false) {
    table.playback.next();
    return;
  }
  const again = focus?.kind === "hex" && focus.at === at;
  if (turn && advice) {
    if (focus?.kind === "walls" && litHexes(table).includes(at)) {
      table.open({ kind: "walls", edges: advice.toggleEdge(turn, focus.edges, at) });
      return;
    }
    const card = focus && "card" in focus && focus.card;
    if (card && advice.aimsOf(turn, focus).includes(at)) {
      table.open({ kind: "hex", at, card });
      return;
    }
    const route = routeAt(table, at);
    const alone = advice.choicesFor(turn, { kind: "hex", at }, table.routes.value).length === 1;
    const plain = alone && (turn.view.phase === "respawn" || advice.oversights(turn).length === 0);
    if (route && (again || (previewed && plain))) {
      table.commit(route);
      return;
    }
  }
  table.open(again ? null : { kind: "hex", at });
}

function labelOf(table: Controls, at: Hex, hexes: Hex[], lit: boolean): string {
  const t = texts();
  const view = table.view.value;
  const rows = hexes.map((hex) => coordinates(hex)[1]);
  const row = coordinates(at)[1];
  const people = SEATS.filter((seat) => view.characters[seat].at === at).map(
    (seat) => `${table.nameOf(seat)} (${t.teams[teamOf(seat)]})`,
  );
  const position = t.position(row - Math.min(...rows) + 1, hexes.indexOf(at) - rows.indexOf(row) + 1);
  return [
    placeName(view, at),
    ...people,
    ...thingsAt(view, at, table.nameOf).map(({ name }) => name),
    position,
    ...(lit ? [t.inReach] : []),
  ].join(". ");
}

/** A real button over each hex, for touch, mouse, keyboard and screen readers alike. */
export function Hexes({ table, bounds }: Part & { bounds: Bounds }): JSX.Element {
  const pointer = useRef("");
  const turned = table.turned.value;
  const view = table.view.value;
  const readingOrder = (hex: Hex): number => coordinates(hex)[1] * 1e4 + coordinates(hex)[0];
  const hexes = view.map.hexes.map(({ at }) => at).sort((one, other) => readingOrder(one) - readingOrder(other));
  const lit = litHexes(table);
  const focus = table.focus.value;
  const confirms = focus?.kind === "hex" && confirmsAtOnce(table, focus.at) ? focus.at : null;
  const cursor = table.cursor.value ?? view.characters[table.featured.value].at ?? lit[0] ?? hexes[0];

  function onKeyDown(event: KeyboardEvent, at: Hex): void {
    pointer.current = "";
    const next = hexToward(hexes, at, event.key, turned);
    if (!next) return;
    event.preventDefault();
    table.cursor.value = next;
    table.hover.value = { kind: "hex", at: next };
    document.querySelector<HTMLElement>(`.rl-hex[data-hex="${next}"]`)?.focus();
  }

  return (
    <fieldset class={turned ? "rl-hexes turned" : "rl-hexes"} aria-label={texts().island}>
      {hexes.map((at) => {
        const [x, y] = centreOf(at, turned);
        return (
          <button
            key={at}
            type="button"
            class={lit.includes(at) ? "rl-hex lit" : "rl-hex"}
            data-hex={at}
            data-spot={`hex:${at}`}
            data-repeats={at === confirms || undefined}
            style={{
              left: `${(100 * (x - bounds.x)) / bounds.width}%`,
              top: `${(100 * (y - bounds.y)) / bounds.height}%`,
            }}
            tabIndex={at === cursor ? 0 : -1}
            aria-label={labelOf(table, at, hexes, lit.includes(at))}
            // Taking the tab stop from a hex that has the focus makes the browser lay the page out in mid-move.
            onFocus={() => {
              table.cursor.value = at;
            }}
            onKeyDown={(event) => onKeyDown(event, at)}
            onPointerMove={({ pointerType }) => {
              pointer.current = pointerType;
              const hover = table.hover.peek();
              if (pointerType === "mouse" && (hover?.kind !== "hex" || hover.at !== at))
                table.hover.value = { kind: "hex", at };
            }}
            onPointerDown={({ pointerType }) => {
              pointer.current = pointerType;
            }}
            onPointerLeave={() => {
              table.hover.value = null;
            }}
            onClick={() => touch(table, at, pointer.current === "mouse" && previewShown())}
          />
        );
      })}
    </fieldset>
  );
}
