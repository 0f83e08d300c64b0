import { translated } from "../../shell/language.ts";

export const texts = translated({
  practice: "Practice, not saved",
  from: (turn: number, team: string): string => `${team}, from turn ${turn}`,
  level: "The bots' level. Changing it starts again",
  restart: "Start again",
  again: "Try again",
  leave: "Leave the practice",
  won: "You won this time!",
  lost: "The bots won.",
  shared: "A shared win.",
  neverBegan: "This match ended before its first turn, so there is nothing to play from.",
});
