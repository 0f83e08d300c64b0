import type { LogEvent } from "../../../rules/reload-ctf/events.ts";
import { FAME_KINDS } from "../../../rules/reload-ctf/numbers.ts";
import { bySeat } from "../../../rules/reload-ctf/seats.ts";
import type { FameKind, Seat, Team, View } from "../../../rules/reload-ctf/types.ts";
import type { Logged } from "../../../wire/snapshot.ts";

export type Source = { kind: FameKind } & Record<Team, { tokens: number; fame: number }>;

/** Each kind of token that anyone scored, the richest first. */
export function sourcesOf(view: View): Source[] {
  const share = (team: Team, kind: FameKind): Source[Team] => {
    const tokens = view.fame[team].tokens.filter((token) => token.kind === kind);
    return { tokens: tokens.length, fame: tokens.reduce((sum, { value }) => sum + value, 0) };
  };
  return FAME_KINDS.map((kind) => ({ kind, red: share("red", kind), blue: share("blue", kind) }))
    .filter(({ red, blue }) => red.tokens + blue.tokens > 0)
    .sort((a, b) => b.red.fame + b.blue.fame - a.red.fame - a.blue.fame);
}

/** Both teams' fame at the end of each turn. The first entry is the set-up. */
export function fameByTurn(log: Logged<LogEvent>[]): Record<Team, number>[] {
  let totals = { red: 0, blue: 0 };
  const turns = [totals];
  for (const event of log) {
    if (event.type === "turn") {
      totals = { ...totals };
      turns.push(totals);
    }
    if (event.type === "fame") totals[event.team] += event.value;
  }
  return turns;
}

/** A capture or a RELOAD, credited to `seat`. Its turn began at version `from`. */
export type Highlight = { version: number; turn: number; from: number; seat: Seat } & (
  | { kind: "capture" }
  | { kind: "reload"; victim: Seat }
);

export function highlightsOf(log: Logged<LogEvent>[]): Highlight[] {
  let during = { turn: 0, from: 0 };
  return log.flatMap((event): Highlight[] => {
    const { version } = event;
    if (event.type === "turn") during = { turn: event.turn, from: version };
    if (event.type === "capture") return [{ kind: "capture", version, ...during, seat: event.seat }];
    return event.type === "reload" ? [{ kind: "reload", version, ...during, seat: event.by, victim: event.seat }] : [];
  });
}

export const FEATS = ["captures", "reloads", "injuries", "runs"] as const;
export type Feats = Record<(typeof FEATS)[number], number>;

/** What each character did: injuries are those it dealt, by fight, blast or trap. */
export function featsOf(log: Logged<LogEvent>[]): Record<Seat, Feats> {
  const feats = bySeat(() => ({ captures: 0, reloads: 0, injuries: 0, runs: 0 }));
  for (const event of log) {
    if (event.type === "capture") feats[event.seat].captures++;
    if (event.type === "reload") feats[event.by].reloads++;
    if (event.type === "run") feats[event.seat].runs++;
    if (event.type === "blast") feats[event.seat].injuries += event.injuries;
    if (event.type === "trap-sprung") feats[event.owner].injuries += event.injuries;
    if (event.type === "fight") {
      feats[event.attacker].injuries += event.harm.target.injuries;
      feats[event.target].injuries += event.harm.attacker.injuries;
    }
  }
  return feats;
}
