import { WEEK_IN_MINUTES } from "../../rules/territories/options.ts";
import { teamsOf } from "../../rules/territories/teams.ts";
import { REFEREE } from "../../rules/territories/types.ts";
import type { View } from "../../rules/territories/view.ts";
import type { NewMatch } from "../client.ts";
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

const WITH_PHOTOS: Party = {
  ...CROWD,
  match: { game, seating: "invite", options: { board: "lisbon", judge: "referee", photos: true } },
  officials: [REFEREE],
  photos: {
    goWith: ({ action }) => action.type === "report" && action.success === true,
    behind: ({ action }, { view }) => (view as View).claims.find(({ id }) => id === action.claim)?.photo,
  },
};

export const costLines: CostLine[] = [
  ["Territories, 24 phones", CROWD, "sockets", 2],
  ["Territories, 24 phones", CROWD, "polling", 1],
  ["Territories, 24 phones, a referee and photos", WITH_PHOTOS, "sockets", 2],
];

export { tapKinds } from "./taps.ts";

export const soakKinds: SoakKind[] = [
  { board: "party" },
  { board: "lisbon", judge: "rival", minutes: 0.5, challengeMinutes: 0.02, barMinutes: 0.02 },
].map((options) => ({ match: { game, options }, seats, takesTurns: false }));

export const loadKind: LoadKind = { name: "Territories", match: CROWD.match, seats, moves: 12, ready: ".tr-tile" };

const board = largestBoard();
const lasting = (minutes: number, teams = 2): NewMatch => ({ game, options: { board, minutes, teams } });

export const crowds: Crowd[] = [
  ["Territories, 64 bots in a knockout on the largest board", lasting(60), { format: "knockout", bots: 64 }],
  ["The same with 16 bots, whose tables can be watched", lasting(20), { format: "knockout", bots: 16 }],
  ["Twelve bots in one match of a week on that board", lasting(WEEK_IN_MINUTES, 12)],
];
