import type { BotLevel } from "../../game.ts";
import type { Series } from "../../series.ts";
import { Share } from "../../share.ts";
import { CHARACTER_IDS } from "../characters.ts";
import { pointsOf, tokensOf } from "../fame.ts";
import { distance } from "../hex.ts";
import { SEATS, teamOf } from "../seats.ts";
import { TEAMS } from "../teams.ts";
import type { CharacterId, Hex, Setup } from "../types.ts";
import { bout, CONTESTANTS } from "./match.ts";
import { type Story, storyOf } from "./story.ts";

const SOME = Number.MIN_VALUE;

/** The least and the most that each share should be. Every built-in map meets these. */
export const BALANCE = {
  starter: [0.45, 0.55],
  captured: [0.7, 1],
  decisive: [0.8, 1],
  superstar: [0.05, 0.3],
  twoCaptures: [SOME, 1],
  supply: [SOME, 1],
  brawler: [0, 1 / 3],
  sitter: [0, 0.5],
  character: [0, 0.58],
} as const;

/** A map with room meets these too. */
export const ROOM = { earlyFlag: [0, 0.2], trodden: [0.6, 1], route: [0, 0.6], comeback: [0.25, 1] } as const;

export const TARGETS = { ...ROOM, ...BALANCE };
export type Measure = keyof typeof TARGETS;

/** A hex counts as trodden when it is stood on in this share of matches. */
export const OFTEN = 0.2;

export interface Survey {
  /** NaN where no match had anything to count. */
  rates: Record<Measure, number>;
  /** The one whose rate `character` is. */
  strongest: CharacterId;
  /** The share of matches in which each hex was stood on. */
  heat: Record<Hex, number>;
}

export const meets = (measure: Measure, rate: number): boolean =>
  rate >= TARGETS[measure][0] && rate <= TARGETS[measure][1];

function rateOf<Item>(items: Item[], hit: (item: Item) => number | boolean | null): number {
  const share = new Share();
  for (const outcome of items.map(hit)) if (outcome !== null) share.add(outcome);
  return share.rate;
}

/** A route is a hex on the halfway line with those beside it. Teams count apart, or mirrored habits would pass for two. */
function busiestRoute(stories: Story[], hexes: Hex[]): number {
  const crossings = stories.flatMap((story) => story.crossings);
  const busiest = TEAMS.map((team) => {
    const own = crossings.filter((crossing) => crossing.team === team);
    return Math.max(...hexes.map((hex) => own.filter(({ at }) => distance(at, hex) <= 1).length));
  });
  return busiest.reduce((sum, count) => sum + count) / crossings.length;
}

function winsOf(stories: Story[], id: CharacterId): number {
  const wins = rateOf(stories, ({ end }) => {
    const seat = SEATS.find((one) => end.characters[one].id === id);
    return seat ? pointsOf(end, teamOf(seat)) : null;
  });
  return wins || 0;
}

export function summarise({ map }: Setup, stories: Story[], rivals: Record<"brawler" | "sitter", number>): Survey {
  const hexes = map.hexes.map(({ at }) => at);
  const heat = Object.fromEntries(hexes.map((at) => [at, rateOf(stories, ({ stoodOn }) => stoodOn.has(at))]));
  const ended = (reason: string): number => rateOf(stories, ({ end }) => end.result?.reason === reason);
  const strongest = CHARACTER_IDS.reduce((top, id) => (winsOf(stories, id) > winsOf(stories, top) ? id : top));
  const rates = {
    earlyFlag: rateOf(stories, ({ earlyFlag }) => earlyFlag),
    trodden: rateOf(Object.values(heat), (share) => share >= OFTEN),
    route: busiestRoute(stories, hexes),
    comeback: rateOf(stories, ({ end, behindAtHalfTime: team }) => team && pointsOf(end, team)),
    starter: rateOf(stories, ({ end }) => pointsOf(end, "red")),
    captured: rateOf(stories, ({ crossings }) => crossings.length > 0),
    decisive: rateOf(stories, ({ end }) => {
      const lead = tokensOf(end, "red", "capture") - tokensOf(end, "blue", "capture");
      return lead === 0 ? null : pointsOf(end, lead > 0 ? "red" : "blue");
    }),
    superstar: ended("superstar"),
    twoCaptures: ended("captures"),
    supply: ended("supply"),
    ...rivals,
    character: winsOf(stories, strongest),
  };
  return { rates, strongest, heat };
}

/** The brawler and the sitter each play a quarter as many matches. */
const sideMatches = (matches: number): number => Math.ceil(matches / 4);
export const matchesIn = (matches: number): number => matches + 2 * sideMatches(matches);

/** Plays a map between bots of one level, and two one-sided styles against that level. */
export function survey(setup: Setup, level: BotLevel, { matches, seed, tick }: Series): Survey {
  const series = <Outcome>(length: number, play: (match: number) => Outcome): Outcome[] =>
    Array.from({ length }, (_, match) => {
      const outcome = play(match);
      tick();
      return outcome;
    });
  const player = CONTESTANTS[level];
  const stories = series(matches, (match) => storyOf(setup, player, seed + match));
  const winsOfStyle = (style: "brawler" | "sitter"): number =>
    rateOf(
      series(sideMatches(matches), (match) => bout(setup, CONTESTANTS[style], player, seed, match)),
      Number,
    );
  return summarise(setup, stories, { brawler: winsOfStyle("brawler"), sitter: winsOfStyle("sitter") });
}
