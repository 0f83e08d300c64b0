import type { Setup } from "../../../rules/territories/types.ts";
import { call } from "../../shell/api.ts";
import { type KeptMatch, keptMatches, keysOf } from "../../shell/keyring.ts";
import { hostTokenOf } from "../../shell/matches.ts";
import { recall, remember } from "../../shell/storage.ts";

const REHEARSALS_NOTED = 100;
const rehearsals = (): string[] => recall("territories-rehearsals") ?? [];

export const noteRehearsal = (id: string): boolean =>
  remember("territories-rehearsals", [id, ...rehearsals()].slice(0, REHEARSALS_NOTED));

/** Without rehearsals, which would come before the real match as the one to play again. */
export const hostedMatches = (): KeptMatch[] =>
  keptMatches().filter(
    ({ id, summary }) =>
      summary.game === "territories" && summary.expiresAt > Date.now() && keysOf(id).host && !rehearsals().includes(id),
  );

export const setupOf = (id: string): Promise<Setup> =>
  call(`/api/matches/${encodeURIComponent(id)}/options`, { token: hostTokenOf(id) });
