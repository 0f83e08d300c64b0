import type { Action, Hex } from "../../../rules/reload-ctf/types.ts";
import type { Routes, Turn } from "./types.ts";

/** The hexes that one listed action moves to. */
export const stepsOf = ({ actions }: Turn): Routes =>
  new Map(
    actions.flatMap((action): [Hex, Action[]][] => {
      if (action.type === "run") return [[action.to, [action]]];
      return action.type === "respawn" ? [[action.at, [action]]] : [];
    }),
  );

/** When a coach points at a hex, only the way there is on offer. */
export function toward(routes: Routes, spot = ""): Routes {
  const way = routes.get(spot.replace("hex:", ""));
  if (!way) return routes;
  return new Map(
    [...routes].filter(([at, route]) => route === way || way.some((step) => "to" in step && step.to === at)),
  );
}
