import type { JSX } from "preact";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Hex } from "../../../rules/reload-ctf/types.ts";
import { centreOf, onEdge, onHex, outline, RADIUS } from "../board/geometry.ts";
import { adviser } from "./adviser.ts";
import type { Controls, Part } from "./controls.ts";
import { usePings } from "./pings.ts";

/** The hexes that answer to a touch now: a card's or a wall's targets, or else wherever the character can go. */
export function litHexes({ turn, focus, routes }: Controls): Hex[] {
  const aims = turn.value && adviser.value?.aimsOf(turn.value, focus.value);
  return aims?.length ? aims : [...routes.value.keys()];
}

/** Drawn on the terrain, under the pieces. */
export function Lights({ table }: Part): JSX.Element {
  const turned = table.turned.value;
  const view = table.view.value;
  const here = view.characters[table.featured.value].at;
  const focus = table.focus.value ?? table.hover.value;
  const lit = focus?.kind === "hint" ? [] : litHexes(table);
  const chosen = focus?.kind === "hex" ? focus.at : null;
  const aiming = focus !== null && (focus.kind === "walls" || "card" in focus);
  const route = (chosen && !aiming && table.routes.value.get(chosen)) || [];
  const stops = here ? [here, ...route.flatMap((step) => (step.type === "run" ? step.to : []))] : [];
  return (
    <>
      {lit.length > 0 &&
        view.map.hexes.map(({ at }) => {
          const far = !aiming && (table.routes.value.get(at)?.length ?? 0) > 1;
          const tone = lit.includes(at) ? `rl-lit ${far ? "far" : ""}` : "rl-unlit";
          return (
            at !== here &&
            (adviser.value || lit.includes(at)) && (
              <polygon
                key={at}
                class={tone}
                transform={onHex(at, turned)}
                points={outline(RADIUS - (lit.includes(at) ? 6 : 2), turned)}
              />
            )
          );
        })}
      {chosen && <polygon class="rl-chosen" transform={onHex(chosen, turned)} points={outline(RADIUS - 4, turned)} />}
      {stops.length > 1 && <polyline class="rl-route" points={stops.map((at) => centreOf(at, turned)).join(" ")} />}
    </>
  );
}

/** Drawn over the pieces: planned walls, a hint's plan and pings. */
export function Effects({ table }: Part): JSX.Element {
  const turned = table.turned.value;
  const pings = usePings(table);
  const focus = table.focus.value;
  const here = table.view.value.characters[table.featured.value].at;
  const HintMarks = adviser.value?.HintMarks;
  return (
    <>
      {HintMarks && <HintMarks table={table} />}
      {focus?.kind === "walls" &&
        here &&
        focus.edges.map((edge) => (
          <rect
            key={edge}
            class={`rl-wall ${teamOf(table.featured.value)}`}
            transform={onEdge(here, edge, turned)}
            x="-7"
            y="-25"
            width="14"
            height="50"
            rx="3"
          />
        ))}
      {pings.map(({ at, time }) => (
        <circle key={time} class="rl-ping" transform={onHex(at, turned)} r="40" />
      ))}
    </>
  );
}
