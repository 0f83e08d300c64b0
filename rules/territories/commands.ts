import * as v from "valibot";
import { TEAMS } from "../game.ts";
import { idSchema, verdictSchema } from "./actions.ts";
import { canOverturn, findClaim, judge, overturn } from "./claims.ts";
import { conquer, interrupt } from "./conquest.ts";
import { finish, stopPlay } from "./ending.ts";
import { type Match, milliseconds } from "./match.ts";
import { minutesSchema } from "./options.ts";
import type { Code } from "./refusals.ts";
import { findInPlay, hidden, hiddenId, named, revealOne } from "./territory.ts";
import { type Command, MAX_MESSAGE } from "./types.ts";

export const commandSchema = v.variant("type", [
  v.object({ type: v.literal("pause") }),
  v.object({ type: v.literal("resume") }),
  v.object({ type: v.literal("extend"), minutes: minutesSchema }),
  v.object({ type: v.literal("end") }),
  v.object({ type: v.literal("withdraw"), territory: idSchema }),
  verdictSchema,
  v.object({
    type: v.literal("correct"),
    territory: idSchema,
    owner: v.nullable(v.picklist(TEAMS)),
    locked: v.optional(v.boolean(), false),
  }),
  v.object({ type: v.literal("message"), text: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_MESSAGE)) }),
  v.object({ type: v.literal("gallery"), open: v.optional(v.boolean(), true) }),
]);

export const COMMAND_TYPES: string[] = commandSchema.options.map(({ entries }) => entries.type.literal);

/** Carries the command out on the draft, or says why not. `absoluteNow` is what a pause is measured against. */
export function obey(match: Match, command: Command, absoluteNow: number): Code | null {
  const { state, events } = match;
  if (state.result && command.type !== "message" && command.type !== "gallery") return "match-over";
  switch (command.type) {
    case "pause":
      if (state.pausedAt !== null) return "already-paused";
      state.pausedAt = match.now;
      events.push({ type: "paused" });
      return null;
    case "resume":
      if (state.pausedAt === null) return "not-paused";
      resume(match, absoluteNow);
      events.push({ type: "resumed" });
      return null;
    case "extend":
      if (state.ending) return "match-ending";
      state.endsAt += milliseconds(command.minutes);
      if (state.closesAt !== null) state.closesAt += milliseconds(command.minutes);
      events.push({ type: "extended", minutes: command.minutes });
      return null;
    case "end":
      resume(match, absoluteNow);
      // Ending a match that already waits for verdicts is the way out when nobody will give them.
      if (state.ending === "host" || state.ending === "time") finish(match, state.ending);
      else stopPlay(match, "host");
      return null;
    case "withdraw":
      return withdraw(match, command.territory);
    case "verdict":
      return giveVerdict(match, command);
    case "correct":
      return correct(match, command);
    case "message":
      state.message = { text: command.text, at: absoluteNow };
      events.push({ type: "message", text: command.text });
      return null;
    case "gallery":
      if (!state.result) return "not-finished";
      state.galleryOpen = command.open;
      events.push({ type: "gallery", open: command.open });
      return null;
  }
}

function resume({ state, now }: Match, absoluteNow: number): void {
  Object.assign(state, { origin: absoluteNow - now, pausedAt: null });
}

/** [H] A hidden territory replaces one that was in play. One that is itself hidden goes without being named. */
function withdraw(match: Match, id: string): Code | null {
  const { setup, state, events } = match;
  const index = hidden(setup, state).find((candidate) => hiddenId(candidate) === id);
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
  if (wasInPlay && !state.ending) revealOne(match);
  return null;
}

function giveVerdict(match: Match, command: Command & { type: "verdict" }): Code | null {
  const claim = findClaim(match.state, command.claim);
  if (!claim) return "unknown-claim";
  if (claim.status === "waiting") judge(match, claim, command.success, "host");
  else if (claim.status === (command.success ? "accepted" : "rejected")) return "already-judged";
  else if (canOverturn(match.state, claim)) overturn(match, claim);
  else return "cannot-overturn";
  return null;
}

function correct(match: Match, { territory: id, owner, locked }: Command & { type: "correct" }): Code | null {
  const territory = findInPlay(match.state, id);
  if (!territory) return "unknown-territory";
  if (locked && !owner) return "neutral-cannot-lock";
  if (territory.owner === owner && territory.locked === locked) return "nothing-to-correct";
  match.events.push({ type: "corrected", owner, locked, ...named(match.setup, territory) });
  interrupt(match, territory, "hand");
  // Giving a neutral territory away is a conquest, or the board would be left one territory short.
  if (owner && !territory.owner) conquer(match, owner, territory);
  Object.assign(territory, { owner, locked });
  return null;
}
