import type { Action, Hex, Seat } from "../../../rules/reload-ctf/types.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { Match } from "./types.ts";

// One choice can be several actions, as a run of three hexes is. The server knows only the actions, so the browser
// remembers which belong together, to finish them after a reload and to undo them as one.

interface Memory {
  match: string;
  /** The versions that lie between two actions of one choice. */
  midway: number[];
  /** What is still to be sent, once the action made at version `seen` has been accepted. */
  rest?: { seat: Seat; seen: number; actions: Action[] };
}

const KEY = "reload-sequences";
const KEPT = { matches: 10, versions: 20 };

const memories = (): Memory[] => recall<Memory[]>(KEY) ?? [];

function memoryOf({ snapshot }: Match): Memory {
  const { id } = snapshot.peek();
  return memories().find(({ match }) => match === id) ?? { match: id, midway: [] };
}

function keep(memory: Memory): void {
  remember(KEY, [memory, ...memories().filter(({ match }) => match !== memory.match)].slice(0, KEPT.matches));
}

const spelled = (action: Action): string => JSON.stringify(Object.entries(action).sort());

export const sameAction = (one: Action, other: Action): boolean => spelled(one) === spelled(other);

/** A route stops as soon as anything but the run itself happens. */
const goesOn = (match: Match, next: Action): boolean => next.type !== "run" || match.log.peek().at(-1)?.type === "run";

/** Sends the actions one by one, for as long as each is legal and accepted. */
export async function playSequence(match: Match, seat: Seat, actions: Action[], begun = false): Promise<void> {
  const [action, ...later] = actions;
  const { version, actions: legal } = match.snapshot.peek();
  if (!action || !legal[seat]?.some((listed) => sameAction(listed, action))) return;
  if (begun && !goesOn(match, action)) return;
  const { midway, ...memory } = memoryOf(match);
  const rest = later.length > 0 ? { seat, seen: version, actions: later } : undefined;
  keep({ ...memory, midway: begun ? [...midway, version].slice(-KEPT.versions) : midway, rest });
  if (await match.act(seat, action)) await resumeSequence(match);
  else keep({ ...memoryOf(match), rest: undefined });
}

/** Sends the rest of a choice, unless anything else has happened since. Of two tabs, the first to get here sends it. */
export async function resumeSequence(match: Match): Promise<void> {
  const { rest, ...memory } = memoryOf(match);
  const { version } = match.snapshot.peek();
  if (!rest || version <= rest.seen) return;
  keep(memory);
  if (version === rest.seen + 1) await playSequence(match, rest.seat, rest.actions, true);
}

/** Where the run that is being sent ends, if it has more steps to come. */
export function destination(match: Match): Hex | undefined {
  const { rest } = memoryOf(match);
  if (rest?.seen !== match.snapshot.peek().version) return undefined;
  return rest.actions.findLast((action) => action.type === "run")?.to;
}

/** The version before the player's last choice. */
export function undoTarget(match: Match): number | undefined {
  const { undoable = [] } = match.snapshot.peek();
  const { midway } = memoryOf(match);
  return undoable.findLast((version) => !midway.includes(version)) ?? undoable[0];
}
