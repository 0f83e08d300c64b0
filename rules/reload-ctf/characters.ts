import type { Effects } from "./effects.ts";

const ROSTER = {
  korat: { name: "Korat", crateDraw: 1 },
  duke: { name: "Duke", aim: 1 },
  dax: { name: "Dax", cover: true },
  blitz: { name: "Blitz", runSpaces: [4, 4, 2, 2] },
  echo: { name: "Echo", stealth: "until-fight" },
  diana: { name: "Diana", range: 1 },
  kaiser: { name: "Kaiser", recovery: 1 },
  "cody-and-buzz": { name: "Cody & Buzz", reach: true },
} satisfies Record<string, Ability>;

export interface Ability extends Effects {
  name: string;
}

export type CharacterId = keyof typeof ROSTER;
export const CHARACTERS: Record<CharacterId, Ability> = ROSTER;
export const CHARACTER_IDS = Object.keys(ROSTER) as CharacterId[];
