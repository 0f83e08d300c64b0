import type { LinkKeys } from "../../common/links.ts";
import type { Team, Text } from "../../rules/game.ts";
import type { Status } from "../../wire/snapshot.ts";
import { recall, remember } from "./storage.ts";

/** What this browser holds of one match. */
export interface KeptMatch {
  id: string;
  /** The one in use comes first. The others stay, so that opening a dead link cannot cost a seat. */
  tokens: string[];
  hostToken?: string;
  summary?: {
    game: string;
    title: Text;
    status: Status;
    names: string[];
    score: Record<Team, number> | null;
    seenAt: number;
    expiresAt: number;
  };
}

export const keptMatches = (): KeptMatch[] => recall<KeptMatch[]>("matches") ?? [];

export const keptMatch = (id: string): KeptMatch => keptMatches().find((kept) => kept.id === id) ?? { id, tokens: [] };

const others = (id: string): KeptMatch[] => keptMatches().filter((kept) => kept.id !== id);

/** Says whether the change will outlive this page. */
export const keep = (id: string, change: Partial<KeptMatch>): boolean =>
  remember("matches", [{ ...keptMatch(id), ...change }, ...others(id)]);

export function keepKeys(id: string, { token, view, host }: LinkKeys): boolean {
  const kept = keptMatch(id);
  const tokens = [token, ...kept.tokens, view].filter((key) => key !== undefined);
  return keep(id, { tokens: [...new Set(tokens)], hostToken: kept.hostToken ?? host });
}

export function forgetMatch(id: string): void {
  remember("matches", others(id));
  remember(`outbox:${id}`, undefined);
}

export const keysOf = (id: string): LinkKeys => {
  const { tokens, hostToken } = keptMatch(id);
  return { token: tokens[0], host: hostToken };
};
