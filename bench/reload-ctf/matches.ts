import { DEFAULT_MAP } from "../../rules/reload-ctf/default-map.ts";
import { SEATS } from "../../rules/reload-ctf/seats.ts";
import type { CostLine, Party } from "../cost/match.ts";
import type { Crowd } from "../crowd.ts";
import type { LoadKind } from "../load/kind.ts";
import type { SoakKind } from "../soak/kind.ts";
import { asThePageSends } from "./person.ts";

/** On a quick map, as the API makes it. */
const match = { game: "reload-ctf" };
/** As the site's buttons make it. */
const roomy = { ...match, options: { map: DEFAULT_MAP } };
export const FOUR: Party = { match, seats: SEATS, phonesASeat: 1, sends: asThePageSends, target: 520 };
export const SOLO: Party = { ...FOUR, seats: ["red1"], target: 1000 };
export const AGAINST_BOTS: Party = { ...FOUR, seats: ["red1", "red2"], alone: true, target: undefined };

export const costLines: CostLine[] = [
  ["RELOAD, four people", FOUR, "sockets", 200],
  ["RELOAD, four people", FOUR, "polling", 2],
  ["RELOAD, one person with three bots", SOLO, "sockets", 20],
  ["RELOAD, one person with three bots", SOLO, "polling", 2],
  ["RELOAD, one person with both red seats", AGAINST_BOTS, "sockets", 10],
  ["RELOAD with room, four people", { ...FOUR, match: roomy }, "sockets", 10],
  ["RELOAD with room, one person with three bots", { ...SOLO, match: roomy }, "sockets", 10],
];

export { tapKinds } from "./taps.ts";

export const soakKinds: SoakKind[] = [
  { match, seats: SEATS, takesTurns: true },
  { match, seats: ["red1", "blue2"], takesTurns: true },
];

export const loadKind: LoadKind = { name: "RELOAD", match: roomy, seats: SEATS, moves: 30, ready: ".rl-hex" };

export const crowds: Crowd[] = [
  ["RELOAD, 16 bots in a round robin", match, { format: "round-robin", bots: 16 }],
  ["RELOAD, 6 bots in a round robin, whose tables can be watched", match, { format: "round-robin", bots: 6 }],
];
