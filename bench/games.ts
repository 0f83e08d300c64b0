import type { CostLine } from "./cost/match.ts";
import type { Crowd } from "./crowd.ts";
import type { LoadKind } from "./load/kind.ts";
import * as reloadCtf from "./reload-ctf/matches.ts";
import type { SoakKind } from "./soak/kind.ts";
import type { TapKind } from "./tap/kind.ts";
import * as territories from "./territories/matches.ts";

const GAMES = [reloadCtf, territories];

/** The first is also held to the targets for rows and storage. */
export const COST_LINES: CostLine[] = GAMES.flatMap(({ costLines }) => costLines);

export const SOAK_KINDS: SoakKind[] = GAMES.flatMap(({ soakKinds }) => soakKinds);

export const CROWDS: Crowd[] = GAMES.flatMap(({ crowds }) => crowds);

export const LOAD_KINDS: LoadKind[] = GAMES.map(({ loadKind }) => loadKind);

export const TAP_KINDS: TapKind[] = GAMES.flatMap(({ tapKinds }) => tapKinds);

/** The game of the events in the soak. */
export const EVENT_GAME = "reload-ctf";
