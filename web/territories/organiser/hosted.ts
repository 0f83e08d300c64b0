import { keysIn } from "../../../common/links.ts";
import type { Setup } from "../../../rules/territories/types.ts";
import { call } from "../../shell/api.ts";
import { type KeptMatch, keptMatches, keysOf } from "../../shell/keyring.ts";

export const hostedMatches = (): KeptMatch[] =>
  keptMatches().filter(
    ({ id, summary }) => summary.game === "territories" && summary.expiresAt > Date.now() && keysOf(id).host,
  );

/** Where the browser stores nothing, the host's token travels in the address. */
export const hostTokenOf = (id: string): string | undefined => keysIn(location.hash).host || keysOf(id).host;

export const setupOf = (id: string): Promise<Setup> =>
  call(`/api/matches/${encodeURIComponent(id)}/options`, { token: hostTokenOf(id) });
