import { CHARACTER_IDS, CHARACTERS } from "../../rules/reload-ctf/characters.ts";
import { tokensOf } from "../../rules/reload-ctf/fame.ts";
import { SEATS, teamOf } from "../../rules/reload-ctf/seats.ts";
import type { Setup } from "../../rules/reload-ctf/types.ts";
import type { Run } from "../simulation/run.ts";
import { against, Share } from "../simulation/share.ts";
import { duel } from "./ladder.ts";
import { CONTESTANTS, playMatch, pointsOf } from "./match.ts";

/** The brawler and the sitter each play a quarter as many matches. */
export const sideMatches = (matches: number): number => Math.ceil(matches / 4);

/** One map's row of the balance table, between Normal bots. */
export function balance(setup: Setup, run: Run): Record<string, string> {
  const [starter, captured, decisive] = [new Share(), new Share(), new Share()];
  const endings = { superstar: new Share(), captures: new Share(), supply: new Share() };
  const characters = CHARACTER_IDS.map((id) => ({ id, wins: new Share() }));
  for (let match = 0; match < run.matches; match++) {
    const state = playMatch(setup, { red: CONTESTANTS.normal, blue: CONTESTANTS.normal }, run.seed + match);
    const [red, blue] = [tokensOf(state, "red", "capture"), tokensOf(state, "blue", "capture")];
    starter.add(pointsOf(state, "red"));
    captured.add(red + blue > 0);
    if (red !== blue) decisive.add(pointsOf(state, red > blue ? "red" : "blue"));
    for (const [reason, share] of Object.entries(endings)) share.add(state.result?.reason === reason);
    for (const seat of SEATS) {
      characters.find(({ id }) => id === state.characters[seat].id)?.wins.add(pointsOf(state, teamOf(seat)));
    }
    run.tick();
  }
  const side = { ...run, matches: sideMatches(run.matches) };
  const strongest = characters.reduce((top, other) => (other.wins.rate > top.wins.rate ? other : top));
  return {
    "Starter wins": against(starter, 0.45, 0.55),
    "A capture": against(captured, 0.7, 1),
    "More captures wins": against(decisive, 0.8, 1),
    Superstar: against(endings.superstar, 0.05, 0.3),
    "Two captures": against(endings.captures, Number.MIN_VALUE, 1),
    Supply: against(endings.supply, Number.MIN_VALUE, 1),
    "Brawler wins": against(duel([setup], "brawler", "normal", side), 0, 1 / 3),
    "Sitter wins": against(duel([setup], "sitter", "normal", side), 0, 0.5),
    "Best character": `${CHARACTERS[strongest.id].name} ${against(strongest.wins, 0, 0.58)}`,
  };
}
