import type { LinkKeys } from "../../common/links.ts";
import type { SeatLabel } from "../../common/names.ts";
import type { Side, Text } from "../../rules/game.ts";
import { type EventRole, eventPath, privatePath } from "../../wire/event.ts";
import type { Status } from "../../wire/snapshot.ts";
import { keysFrom, recall, remember, thisTab } from "./storage.ts";

// Each person and each summary has a storage entry of its own. Tabs see each other's writes late, so one that wrote
// back a whole list could drop a key that another had just added.

/** Where keys work: at a match, or on an event's pages for teams or for its organiser. */
export type Place = `${"match" | EventRole}:${string}`;

/** Whose a token is, as the server last said. */
export interface Who {
  name: string | null;
  seats: string[];
  /** What those seats are called. */
  labels?: SeatLabel[];
  /** Sees those seats' secrets, and cannot act. */
  follows?: boolean;
  /** A version of the match at which the token had those seats. */
  version?: number;
}

export const playsForASide = (who?: Who): boolean => who?.labels?.some(({ side }) => side !== null) ?? false;

/** Somebody that this browser can be at one place. A host who has no seat has no `token`, and a watcher no key. */
export interface Person {
  token?: string;
  host?: string;
  who?: Who;
  /** Kept by a release that did not ask the server first. */
  unchecked?: boolean;
  /** The push subscription, with its language, that the server was last given for this person. */
  pushedTo?: string;
}

export interface MatchSummary {
  game: string;
  title: Text;
  status: Status;
  names: string[];
  score: Record<Side, number> | null;
  seenAt: number;
  expiresAt: number;
  event?: string | null;
  startsAt?: number | null;
  /** For someone who played for one side. */
  outcome?: "won" | "shared" | "lost";
  /** Play waits for this browser, as the home page last heard. `until` is by the device's own clock. */
  turn?: { until: number | null };
}

export interface EventSummary {
  name: string;
  game: string;
  finished: boolean;
  seenAt?: number;
  expiresAt: number;
}

export interface KeptMatch {
  id: string;
  summary: MatchSummary;
}

/** An event's summary, with the token in use in each role. */
export interface KeptEvent extends Partial<Record<EventRole, string>> {
  id: string;
  summary?: EventSummary;
}

/** `usedAt` counts choices, not time, since a device's clock can be put back. */
type Used = Person & { usedAt: number };

const entryOf = (place: Place, { token }: Person): string => `key:${place}:${token ?? "host"}`;

/** A row of the first release's two lists, `matches` and `events`. */
interface Listed extends Partial<Record<EventRole, string>> {
  id: string;
  /** The one in use comes first. */
  tokens?: string[];
  hostToken?: string;
  summary?: object;
}

function peopleIn({ id, tokens = [], hostToken: host, team, organiser }: Listed): [Place, Person][] {
  const people: [Place, Person][] = tokens.map((token) => [`match:${id}`, { token, host, unchecked: true }]);
  if (host && tokens.length === 0) people.push([`match:${id}`, { host, unchecked: true }]);
  if (team) people.push([`team:${id}`, { token: team }]);
  if (organiser) people.push([`organiser:${id}`, { token: organiser }]);
  return people;
}

/** Moves a list into entries. It stays until all of them are stored, as they may not be when storage is full. */
function takeOver(list: "matches" | "events", kind: "match" | "event"): void {
  const add = (key: string, value: unknown): boolean => remember(key, recall(key) ?? value);
  const added = recall<Listed[]>(list)?.flatMap((row) => [
    add(`${kind}:${row.id}`, row.summary),
    ...peopleIn(row).map(([place, person], order) => add(entryOf(place, person), { ...person, usedAt: -order })),
  ]);
  if (added?.every(Boolean)) remember(list, undefined);
}
takeOver("matches", "match");
takeOver("events", "event");

/** The one chosen last comes first. */
export const peopleAt = (place: Place): Used[] =>
  keysFrom(`key:${place}:`)
    .flatMap((key) => recall<Used>(key) ?? [])
    .sort((a, b) => b.usedAt - a.usedAt);

/** Whoever this tab has been, and in a new tab whoever was chosen last. */
export const personAt = (place: Place): Person | undefined =>
  recall<Person>(thisTab.recall<string>(`as:${place}`) ?? "") ?? peopleAt(place)[0];

/** A team's token works at each of its event's tables, and a player's at each rematch. */
export const holdsToken = (token: string): boolean => keysFrom("key:").some((key) => key.endsWith(`:${token}`));

/** Stands for a token in a notice's address. It is a 32-bit hash (FNV-1a), from which no token can be worked out. */
export const labelOf = (token: string): string =>
  ([...token].reduce((hash, sign) => Math.imul(hash ^ sign.charCodeAt(0), 0x1000193), 0x811c9dc5) >>> 0).toString(36);

/** It looks everywhere, since a notice may lead to a table or a rematch that this browser has yet to open. */
export const tokenLabelled = (label: string): string | undefined =>
  keysFrom("key:")
    .map((key) => recall<Person>(key)?.token)
    .find((token) => token && labelOf(token) === label);

/** Keeps this person and makes this tab them. Says whether the keys will outlive this page. */
export function choosePerson(place: Place, person: Person): boolean {
  const entry = entryOf(place, person);
  const latest = peopleAt(place)[0]?.usedAt ?? 0;
  thisTab.remember(`as:${place}`, entry);
  return remember(entry, { ...recall<Used>(entry), ...person, usedAt: latest + 1 });
}

export function updatePerson(place: Place, person: Person, change: Partial<Person>): void {
  const kept = recall<Used>(entryOf(place, person));
  if (kept) remember(entryOf(place, person), { ...kept, ...change });
}

export function dropPerson(place: Place, person: Person): void {
  remember(entryOf(place, person), undefined);
}

/** For keys that the server itself has just given. A host who takes a seat stays one person. */
export function keepKeys(id: string, keys: LinkKeys): boolean {
  const place: Place = `match:${id}`;
  const now = personAt(place);
  const person = { token: keys.token ?? now?.token, host: keys.host ?? now?.host };
  if (!person.token && !person.host) return true;
  const stored = choosePerson(place, person);
  if (now && !now.token && person.token) dropPerson(place, now);
  return stored;
}

export function keysOf(id: string): LinkKeys {
  const { token, host } = personAt(`match:${id}`) ?? {};
  return { token, host };
}

/** For the summary of something just created, which can only guess at how long the server keeps it. */
export const unseenExpiry = (): number => Date.now() + 86_400_000;

/** The ids that have a summary, the last seen first. */
function summarised<Summary extends { seenAt?: number }>(kind: "match" | "event"): { id: string; summary: Summary }[] {
  return keysFrom(`${kind}:`)
    .map((key) => ({ id: key.slice(kind.length + 1), summary: recall<Summary>(key) as Summary }))
    .filter(({ summary }) => summary)
    .sort((a, b) => (b.summary.seenAt ?? 0) - (a.summary.seenAt ?? 0));
}

export const keptMatches = (): KeptMatch[] => summarised<MatchSummary>("match");

export const matchSummary = (id: string): MatchSummary | undefined => recall(`match:${id}`);

export const keepSummary = (id: string, summary: MatchSummary): boolean => remember(`match:${id}`, summary);

export const keptEvent = (id: string): KeptEvent => ({
  id,
  team: personAt(`team:${id}`)?.token,
  organiser: personAt(`organiser:${id}`)?.token,
  summary: recall(`event:${id}`),
});

export const keptEvents = (): KeptEvent[] => summarised<EventSummary>("event").map(({ id }) => keptEvent(id));

/** For what the server itself has just given. Says whether it will outlive this page. */
export function keepEvent(id: string, { organiser, summary }: Pick<KeptEvent, "organiser" | "summary">): boolean {
  return [
    !organiser || choosePerson(`organiser:${id}`, { token: organiser }),
    !summary || remember(`event:${id}`, { seenAt: Date.now(), ...summary }),
  ].every(Boolean);
}

function forget(entries: string[], places: Place[]): void {
  for (const key of [...entries, ...places.flatMap((place) => keysFrom(`key:${place}:`))]) remember(key, undefined);
}

/** Forgets a match's keys, its summary and whatever waited to be sent to it. */
export function forgetMatch(id: string): void {
  thisTab.remember(`way-back:${id}`, wayBackFrom(id));
  forget(
    ["match", "outbox", "setup", "claim", "lost", "not-now", "return", "outbox:chat", "chat-read", "chat-sent"].map(
      (kind) => `${kind}:${id}`,
    ),
    [`match:${id}`],
  );
}

export const forgetEvent = (id: string): void =>
  forget(
    ["event", "outbox:event", "sign-up", "excused"].map((kind) => `${kind}:${id}`),
    [`team:${id}`, `organiser:${id}`, `referee:${id}`],
  );

/** For an event's table, the page that leads on from it. This tab knows it even after the match has been forgotten. */
export function wayBackFrom(id: string): string | undefined {
  const event = matchSummary(id)?.event;
  if (!event) return thisTab.recall(`way-back:${id}`);
  const { token, who } = personAt(`match:${id}`) ?? {};
  return token && !who?.follows && playsForASide(who) ? privatePath(event, "team", token) : eventPath(event);
}
