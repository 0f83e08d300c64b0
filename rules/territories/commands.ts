import * as v from "valibot";
import { withAmendment } from "./amendments.ts";
import { FIELDS } from "./board.ts";
import { BOARD_LIMITS, jsonBytes } from "./boards/limits.ts";
import { areFair } from "./choices.ts";
import { canOverturn, dropClaims, findClaim, judge, needsVerdict, overturn } from "./claims.ts";
import { conquer, interrupt } from "./conquest.ts";
import { metresTo, pinOf } from "./distance.ts";
import { recount, stopPlay } from "./ending.ts";
import type { Arbiter } from "./events.ts";
import { comeBack, leave } from "./leaving.ts";
import { hasStopped, type Match, milliseconds, resume, stopsAt } from "./match.ts";
import { WEEK_IN_MINUTES } from "./options.ts";
import type { Code } from "./refusals.ts";
import { idSchema, textSchema, verdictSchema } from "./schemas.ts";
import { ALL_TEAMS } from "./teams.ts";
import { findHidden, findInPlay, named, onBoard, revealOne } from "./territory.ts";
import { type Command, MAX_BONUSES, MAX_MESSAGE, MAX_REASON } from "./types.ts";

/** Negative to take time off. */
const extensionSchema = v.pipe(
  v.number(),
  v.minValue(-WEEK_IN_MINUTES),
  v.maxValue(WEEK_IN_MINUTES),
  v.check((minutes) => Math.abs(minutes) >= 0.01, "Add or take off at least 0.01 minutes."),
);

const BONUS = `A bonus is a whole number from -${BOARD_LIMITS.points} to ${BOARD_LIMITS.points}, and not 0.`;
const bonusSchema = v.pipe(
  v.number(BONUS),
  v.check((points) => Number.isInteger(points) && points !== 0 && Math.abs(points) <= BOARD_LIMITS.points, BONUS),
);
const reasonSchema = v.pipe(v.string(), v.trim(), v.nonEmpty("A bonus needs a reason."), textSchema(MAX_REASON));

/** The state is stored whole every few versions, so the corrections in it are bounded. */
const AMENDMENT_BYTES = 50_000;

const removable = <Value>(schema: v.GenericSchema<unknown, Value>) => v.exactOptional(v.nullable(schema));

export const commandSchema = v.variant("type", [
  v.object({ type: v.literal("pause") }),
  v.object({ type: v.literal("resume") }),
  v.object({ type: v.literal("extend"), minutes: extensionSchema }),
  v.object({ type: v.literal("end") }),
  v.object({ type: v.literal("withdraw"), territory: idSchema }),
  v.object({ type: v.literal("take-out"), team: v.picklist(ALL_TEAMS) }),
  v.object({ type: v.literal("bring-back"), team: v.picklist(ALL_TEAMS) }),
  v.object({ ...verdictSchema.entries, overturn: v.optional(v.boolean()) }),
  v.object({
    type: v.literal("correct"),
    territory: idSchema,
    owner: v.nullable(v.picklist(ALL_TEAMS)),
    locked: v.optional(v.boolean(), false),
  }),
  v.strictObject({
    type: v.literal("amend"),
    territory: idSchema,
    name: v.exactOptional(FIELDS.name),
    challenge: v.exactOptional(FIELDS.challenge),
    hint: removable(FIELDS.hint),
    answers: removable(FIELDS.answers),
    choices: removable(FIELDS.choices),
    address: removable(FIELDS.address),
    lat: removable(FIELDS.lat),
    lon: removable(FIELDS.lon),
    qr: v.exactOptional(v.boolean()),
  }),
  v.object({ type: v.literal("bonus"), team: v.picklist(ALL_TEAMS), points: bonusSchema, reason: reasonSchema }),
  v.object({ type: v.literal("revoke-bonus"), bonus: idSchema }),
  v.object({ type: v.literal("message"), text: v.pipe(v.string(), v.trim(), v.nonEmpty(), textSchema(MAX_MESSAGE)) }),
  v.object({ type: v.literal("gallery"), open: v.optional(v.boolean(), true) }),
]);

export const COMMAND_TYPES: string[] = commandSchema.options.map(({ entries }) => entries.type.literal);

const PLAY_COMMANDS: Command["type"][] = ["pause", "resume", "extend", "end", "take-out", "bring-back"];
const BOARD_COMMANDS: Command["type"][] = ["verdict", "correct", "withdraw", "bonus", "revoke-bonus"];

/** Carries the command out on the draft, or says why not. */
export function carryOut(match: Match, command: Command, by: Arbiter): Code | null {
  if (match.state.result && PLAY_COMMANDS.includes(command.type)) return "match-over";
  const refused = change(match, command, by);
  if (!refused && BOARD_COMMANDS.includes(command.type)) recount(match);
  return refused;
}

function change(match: Match, command: Command, by: Arbiter): Code | null {
  const { state, events } = match;
  switch (command.type) {
    case "pause":
      if (state.pausedAt !== null) return "already-paused";
      state.pausedAt = match.now;
      events.push({ type: "paused" });
      return null;
    case "resume":
      if (state.pausedAt === null) return "not-paused";
      resume(match);
      events.push({ type: "resumed" });
      return null;
    case "extend":
      if (state.ending) return "match-ending";
      if (stopsAt(state) + milliseconds(command.minutes) <= match.now) return "too-little-time";
      state.endsAt += milliseconds(command.minutes);
      if (state.closesAt !== null) state.closesAt += milliseconds(command.minutes);
      events.push({ type: "extended", minutes: command.minutes });
      return null;
    case "end":
      resume(match);
      // Ending a match that already waits for verdicts is the way out when nobody will give them.
      if (state.ending === "host" || state.ending === "time") dropClaims(match, needsVerdict);
      else stopPlay(match, "host");
      return null;
    case "withdraw":
      return withdraw(match, command.territory);
    case "take-out":
      if (!(command.team in state.teams)) return "unknown-team";
      if (state.teams[command.team].out) return "team-out";
      leave(match, command.team, true);
      return null;
    case "bring-back":
      if (!(command.team in state.teams)) return "unknown-team";
      if (!state.teams[command.team].out) return "team-playing";
      comeBack(match, command.team);
      return null;
    case "verdict":
      return giveVerdict(match, command, by);
    case "correct":
      return correct(match, command);
    case "amend":
      return amend(match, command);
    case "bonus":
      return giveBonus(match, command);
    case "revoke-bonus": {
      const bonus = state.bonuses?.find(({ id, revoked }) => id === command.bonus && !revoked);
      if (!bonus) return "unknown-bonus";
      bonus.revoked = true;
      events.push({ type: "bonus", ...bonus });
      return null;
    }
    case "message":
      state.message = { text: command.text, at: match.realTime };
      events.push({ type: "message", text: command.text });
      return null;
    case "gallery":
      if (!state.result) return "not-finished";
      state.galleryOpen = command.open;
      events.push({ type: "gallery", open: command.open });
      return null;
  }
}

/** [H] A hidden territory replaces one that was in play. One that is itself hidden goes without being named. */
function withdraw(match: Match, id: string): Code | null {
  const { setup, state, events } = match;
  const index = findHidden(setup, state, id);
  if (index !== undefined) {
    state.struck.push(index);
    events.push({ type: "withdrawn" });
    return null;
  }
  const territory = state.territories.find((candidate) => candidate.id === id && candidate.status !== "withdrawn");
  if (!territory) return "unknown-territory";
  const wasInPlay = territory.status === "in-play";
  Object.assign(territory, { status: "withdrawn", bars: {} });
  events.push({ type: "withdrawn", ...named(setup, territory) });
  interrupt(match, territory, "hand");
  if (wasInPlay && !hasStopped(state)) revealOne(match);
  return null;
}

/** [H] Teams are told that a territory was corrected, and its name only if it is in play. No verdict changes. */
function amend(match: Match, { type: _, territory: id, ...changes }: Command & { type: "amend" }): Code | null {
  const { setup, state, events } = match;
  const known = state.territories.find((candidate) => candidate.id === id && candidate.status !== "withdrawn");
  const index = known?.index ?? findHidden(setup, state, id);
  if (index === undefined) return "unknown-territory";
  if (Object.keys(changes).length === 0) return "nothing-to-correct";
  const before = onBoard(setup, { index });
  const after = withAmendment(before, changes);
  if ((after.lat === undefined) !== (after.lon === undefined)) return "half-a-pin";
  if (after.choices && !areFair(after.choices, after.answers)) return "unfair-choices";
  if (changes.qr && !after.code) return "no-poster";
  // Arrival is measured to the outline, which would keep teams at the old place.
  const pin = pinOf(after);
  const moved = after.lat !== before.lat || after.lon !== before.lon;
  if (before.outline && moved && (!pin || metresTo(pin, before) !== 0)) changes.outline = null;
  state.amendments = { ...state.amendments, [index]: { ...state.amendments?.[index], ...changes } };
  if (jsonBytes(state.amendments) > AMENDMENT_BYTES) return "too-many-corrections";
  events.push({ type: "amended", ...(known?.status === "in-play" && { territory: id, name: after.name }) });
  return null;
}

function giveBonus({ state, events }: Match, { team, points, reason }: Command & { type: "bonus" }): Code | null {
  const { bonuses = [] } = state;
  if (!(team in state.teams)) return "unknown-team";
  if (bonuses.length >= MAX_BONUSES) return "too-many-bonuses";
  const bonus = { id: `b${bonuses.length + 1}`, team, points, reason };
  state.bonuses = [...bonuses, bonus];
  events.push({ type: "bonus", ...bonus });
  return null;
}

function giveVerdict(match: Match, command: Command & { type: "verdict" }, by: Arbiter): Code | null {
  const claim = findClaim(match.state, command.claim);
  if (!claim) return "unknown-claim";
  if (command.overturn === false && !needsVerdict(claim)) return "already-judged";
  if (claim.status === "waiting") judge(match, claim, command.success, by);
  else if (claim.status === (command.success ? "accepted" : "rejected")) return "already-judged";
  else if (canOverturn(match.state, claim) && (command.success || claim.status !== "void")) overturn(match, claim, by);
  else return "cannot-overturn";
  return null;
}

function correct(match: Match, { territory: id, owner, locked }: Command & { type: "correct" }): Code | null {
  const territory = findInPlay(match.state, id);
  if (!territory) return "unknown-territory";
  if (owner && !(owner in match.state.teams)) return "unknown-team";
  if (locked && !owner) return "neutral-cannot-lock";
  if (territory.owner === owner && territory.locked === locked) return "nothing-to-correct";
  match.events.push({ type: "corrected", owner, locked, ...named(match.setup, territory) });
  interrupt(match, territory, "hand");
  // Giving a neutral territory away is a conquest, or the board would be left one territory short.
  if (owner && !territory.owner) conquer(match, owner, territory);
  Object.assign(territory, { owner, locked });
  return null;
}
