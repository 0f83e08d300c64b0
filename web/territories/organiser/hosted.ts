import type { Setup } from "../../../rules/territories/types.ts";
import { call } from "../../shell/api.ts";
import { type KeptMatch, keptMatches, keysOf } from "../../shell/keyring.ts";

export const hostedMatches = (): KeptMatch[] =>
  keptMatches().filter(
    ({ hostToken, summary }) => hostToken && summary?.game === "territories" && summary.expiresAt > Date.now(),
  );

/** Where the browser stores nothing, the host's token travels in the address. */
export const hostTokenOf = (id: string): string | undefined =>
  new URLSearchParams(location.hash.slice(1)).get("host") ?? keysOf(id).host;

export const setupOf = (id: string): Promise<Setup> =>
  call(`/api/matches/${encodeURIComponent(id)}/options`, { token: hostTokenOf(id) });
