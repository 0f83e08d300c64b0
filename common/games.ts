import type { Text } from "../rules/game.ts";

/** Each game's whole title, by its id. */
export const GAME_NAMES: Record<string, Text> = {
  "reload-ctf": "RELOAD: Capture the Flag",
  territories: { en: "Territories", pt: "Territórios" },
};
