import { SEATS } from "../../rules/reload-ctf/seats.ts";
import type { CostLine, Party } from "../cost/match.ts";
import type { Crowd } from "../crowd.ts";
import type { LoadKind } from "../load/kind.ts";
import type { SoakKind } from "../soak/kind.ts";
import { asThePageSends } from "./person.ts";

const match = { game: "reload-ctf" };
const FOUR: Party = { match, seats: SEATS, phonesASeat: 1, sends: asThePageSends };
const SOLO: Party = { ...FOUR, seats: ["red1"] };

export const costLines: CostLine[] = [
  ["RELOAD, four people", FOUR, "sockets", 8],
  ["RELOAD, four people", FOUR, "polling", 2],
  ["RELOAD, one person with three bots", SOLO, "sockets", 4],
  ["RELOAD, one person with three bots", SOLO, "polling", 2],
];

export const soakKinds: SoakKind[] = [
  { match, seats: SEATS, takesTurns: true },
  { match, seats: ["red1", "blue2"], takesTurns: true },
];

export const loadKind: LoadKind = { name: "RELOAD", match, seats: SEATS, moves: 30, ready: ".rl-hex" };

export const crowds: Crowd[] = [
  ["RELOAD, 16 bots in a round robin", match, { format: "round-robin", bots: 16 }],
  ["RELOAD, 6 bots in a round robin, whose tables can be watched", match, { format: "round-robin", bots: 6 }],
];
