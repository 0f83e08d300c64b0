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
