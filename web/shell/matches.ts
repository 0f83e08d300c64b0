import { nanoid } from "nanoid";
import { keysIn, type LinkKeys, matchPath } from "../../common/links.ts";
import { playerName, yourSides } from "../../common/names.ts";
import type { BotLevel } from "../../rules/game.ts";
import type { Created, Seating, Snapshot, Summary } from "../../wire/snapshot.ts";
import { call } from "./api.ts";
import { callToCreate } from "./creating.ts";
import {
  forgetMatch,
  keepKeys,
  keepSummary,
  keysOf,
  type MatchSummary,
  matchSummary,
  unseenExpiry,
} from "./keyring.ts";
import { language } from "./language.ts";
import { ignoring, patiently, showProblem } from "./problems.ts";
import { noteResult } from "./record.ts";
import { recall, remember } from "./storage.ts";
import { texts } from "./texts.ts";

export interface NewMatch {
  game: string;
  options?: object;
  seating?: Seating;
  rematch?: "anyone" | "host";
  duel?: boolean;
}

/** A match that this browser has just made, with its keys. */
export interface Made {
  id: string;
  keys: LinkKeys;
}

/** What is still to do in a new match. Each step is safe to repeat. */
interface Setup {
  host: string;
  /** The name to reserve each seat under. */
  invited?: Record<string, string>;
  /** The token is made here, so that a claim sent twice takes its seats once. */
  claim?: { seats: string[]; name: string; token: string };
  bots?: BotLevel;
}

export const newToken = (): string => nanoid(22);

/** Where the browser stores nothing, the host's token travels in the address. */
export const hostTokenOf = (id: string): string | undefined => keysIn(location.hash).host || keysOf(id).host;

/** As host, reserves a seat under a name. The lobby then shows its private link, and `invitations` gives its token. */
export async function invite({ id, keys }: Made, seat: string, name: string): Promise<void> {
  await call(`/api/matches/${id}/seats`, { token: keys.host, body: { seats: [seat], name } });
}

/** As host, the token of each seat handed out by `invite` or in the lobby. */
export const invitations = (id: string, hostToken: string): Promise<Record<string, string>> =>
  call(`/api/matches/${id}/invitations`, { token: hostToken });

/**
 * Does what is left of setting a match up, for as long as that takes. The match's page calls it too, in case the page
 * that created the match was closed first. After a refusal, the lobby is there to do the rest.
 */
export async function finishSetup(id: string): Promise<LinkKeys> {
  const setup = recall<Setup>(`setup:${id}`);
  if (!setup) return {};
  const { host, invited = {}, claim, bots } = setup;
  const keys: LinkKeys = { host };
  try {
    for (const [seat, name] of Object.entries(invited))
      await patiently(() => invite({ id, keys }, seat, name).catch(ignoring("seat-taken")));
    if (claim?.seats.length) {
      await patiently(() => call(`/api/matches/${id}/seats`, { body: claim }));
      keys.token = claim.token;
      keepKeys(id, keys);
    }
    if (bots) await patiently(() => call(`/api/matches/${id}/start`, { token: host, body: { bots } }));
  } catch (problem) {
    showProblem(problem);
  }
  remember(`setup:${id}`, undefined);
  return keys;
}

/** The first request is sent once, since a second would make a second match. From its answer on, nothing can be lost. */
async function create(match: NewMatch, steps: Omit<Setup, "host">): Promise<Made> {
  const { id, hostToken: host } = await callToCreate<Created>("/api/matches", match);
  keepKeys(id, { host });
  remember(`setup:${id}`, { host, ...steps });
  keepSummary(id, {
    game: match.game,
    title: "",
    status: "lobby",
    names: Object.values(steps.invited ?? {}),
    score: null,
    seenAt: Date.now(),
    expiresAt: unseenExpiry(),
  });
  return { id, keys: await finishSetup(id) };
}

/** Creates a match. With `invited`, each of those seats is reserved under its name, and gets a private link. */
export const createMatch = (match: NewMatch, invited?: Record<string, string>): Promise<Made> =>
  create(match, { invited });

const claimOf = (seats: string[]): Setup["claim"] => ({
  seats,
  name: recall<string>("name") || texts().defaultName,
  token: newToken(),
});

/** Creates a match and takes these seats. Whoever opens its link gets the other side, and that starts it. */
export const createDuel = (match: NewMatch, seats: string[]): Promise<Made> =>
  create({ ...match, duel: true }, { claim: claimOf(seats) });

/** Creates a match, takes these seats, if any, and starts it with bots in the others. */
export const createAgainstBots = (match: NewMatch, seats: string[], bots: BotLevel): Promise<Made> =>
  create(match, { claim: claimOf(seats), bots });

/** Goes to the match. Where the browser stores nothing, the keys travel in the address. */
export function openMatch({ id, keys }: Made): void {
  location.assign(matchPath(id, keepKeys(id, keys) ? {} : keys));
}

function outcomeOf(snapshot: Snapshot): MatchSummary["outcome"] {
  const [[own, other], winners] = [yourSides(snapshot), snapshot.result?.winners];
  if (!own || other || !winners?.length) return undefined;
  return winners.includes(own) ? (winners.length > 1 ? "shared" : "won") : "lost";
}

/** Notes what "Your matches" says of a match. */
export function summarise(snapshot: Snapshot, seenAt = Date.now(), turn?: MatchSummary["turn"]): void {
  const { id, game, title, status, seats, score, expiresAt, event, startsAt } = snapshot;
  const names = seats.filter(({ name }) => name !== null).map((seat) => playerName(seat, language.peek()));
  const facts = { game, title, status, names: [...new Set(names)], score, seenAt, expiresAt, event, startsAt };
  keepSummary(id, { ...facts, turn, outcome: outcomeOf(snapshot) });
  noteResult(snapshot);
}

/** Brings a match's summary up to date, and forgets a match that is gone. It marks nobody as present. */
export async function refreshSummary(id: string): Promise<void> {
  const ask = (token?: string): Promise<Summary> => call(`/api/matches/${id}/summary`, { token });
  try {
    // The match's own page tells of a seat that was taken away.
    const summary = (await ask(keysOf(id).token).catch(ignoring("bad-token"))) ?? (await ask());
    const { awaited, until, now } = summary;
    const turn = awaited.length > 0 ? { until: until && until - now + Date.now() } : undefined;
    summarise(summary, matchSummary(id)?.seenAt, turn);
  } catch (problem) {
    ignoring("no-match")(problem);
    forgetMatch(id);
  }
}
