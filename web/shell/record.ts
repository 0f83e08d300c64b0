import { signal } from "@preact/signals";
import { yourSides } from "../../common/names.ts";
import type { BotLevel } from "../../rules/game.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import { keysFrom, recall, remember } from "./storage.ts";

type Outcome = "won" | "drew" | "lost";

/** A person, or the bots of one level. */
interface Rival {
  name?: string;
  bot?: BotLevel;
}

export type Tally = Rival & Record<Outcome, number>;

const changes = signal(0);

const identity = ({ name, bot }: Rival): string => (name === undefined ? `bot ${bot}` : `person ${name.toLowerCase()}`);

/** One entry for each match, so that none counts twice, a ruling replaces its result, and it outlasts the match. */
export function noteResult({ id, seats, you, result }: Snapshot): void {
  const [own, ...others] = yourSides({ seats, you });
  if (!result || !own || others.length > 0) return;
  const placeOf = (side: string): number =>
    result.winners.includes(side) ? -1 : result.ranking.findIndex((place) => place.includes(side));
  const results = seats.flatMap(({ side, name, bot }) => {
    if (!side || side === own || (name === null && !bot)) return [];
    const lead = placeOf(side) - placeOf(own);
    return { ...(name === null ? { bot: bot as BotLevel } : { name }), lead };
  });
  // Against several bots of one level, it is the best of them that counts.
  const each = new Map(results.sort((a, b) => b.lead - a.lead).map((result) => [identity(result), result]));
  const entry = [...each.values()].map(({ lead, ...rival }) => ({
    ...rival,
    outcome: lead > 0 ? "won" : lead < 0 ? "lost" : "drew",
  }));
  remember(`record:${id}`, result.reason === "annulled" ? undefined : entry);
  changes.value = changes.peek() + 1;
}

/** The rivals played most come first. A component that calls this is drawn again when a result comes. */
export function tallies(): Tally[] {
  changes.value;
  const all = new Map<string, Tally>();
  for (const { outcome, ...rival } of keysFrom("record:").flatMap(
    (key) => recall<(Rival & { outcome: Outcome })[]>(key) ?? [],
  )) {
    const tally = all.get(identity(rival)) ?? { ...rival, won: 0, drew: 0, lost: 0 };
    tally[outcome]++;
    all.set(identity(rival), tally);
  }
  const played = ({ won, drew, lost }: Tally): number => won + drew + lost;
  return [...all.values()].sort((a, b) => played(b) - played(a));
}
