import { WEEK_IN_MINUTES } from "../../rules/territories/options.ts";
import { teamsOf } from "../../rules/territories/teams.ts";
import type { CostLine, Party } from "../cost/match.ts";
import type { Crowd } from "../crowd.ts";
import type { LoadKind } from "../load/kind.ts";
import type { SoakKind } from "../soak/kind.ts";
import { largestBoard } from "./largest.ts";

const game = "territories";
const seats = teamsOf({ teams: 2 });

/** The map's tile settings. */
export const alsoLoads = ["/api/settings?map"];

const CROWD: Party = { match: { game, options: { board: "lisbon" } }, seats, phonesASeat: 12, alsoLoads };

export const costLines: CostLine[] = [
  ["Territories, 24 phones", CROWD, "sockets", 2],
  ["Territories, 24 phones", CROWD, "polling", 1],
];

export const soakKinds: SoakKind[] = [
  { board: "party" },
  { board: "lisbon", judge: "rival", minutes: 0.5, challengeMinutes: 0.02, barMinutes: 0.02 },
].map((options) => ({ match: { game, options }, seats, takesTurns: false }));

export const loadKind: LoadKind = { name: "Territories", match: CROWD.match, seats, moves: 12, ready: ".tr-tile" };

const board = largestBoard();
const LONGEST = { game, options: { board, minutes: WEEK_IN_MINUTES } };

export const crowds: Crowd[] = [
  ["Territories, 64 bots in a knockout on the largest board", LONGEST, { format: "knockout", bots: 64 }],
  [
    "Territories, 16 bots in a knockout of 20-minute matches on it",
    { game, options: { board, minutes: 20 } },
    { format: "knockout", bots: 16 },
  ],
  ["Territories, 12 bots in one match of a week on it", { game, options: { ...LONGEST.options, teams: 12 } }],
];
