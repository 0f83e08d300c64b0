import { isOpenSeat, seatOf } from "../../common/names.ts";
import { newToken } from "../../durable/keys.ts";
import { passes, unwrap } from "../../durable/outcome.ts";
import { refuse } from "../../wire/errors.ts";
import { Refused } from "../../wire/failure.ts";
import { claimSchema, parse } from "../../wire/requests.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import type { Ctx } from "../http.ts";
import { matchOf } from "../matches.ts";

export type Form = Partial<Record<string, string>>;

export async function rename(c: Ctx, token: string | null = null, name?: string): Promise<void> {
  await unwrap(matchOf(c).command(token, { id: newToken(), type: "rename", name }));
}

/** A token that holds no seat yet is unknown to the match, and sees what a watcher does. */
async function seenBy(c: Ctx, token: string | null = null): Promise<Snapshot> {
  const outcome = await matchOf(c).summary(token);
  if ("value" in outcome) return outcome.value;
  if (outcome.failure.status !== 401) throw new Refused(outcome.failure);
  return unwrap(matchOf(c).summary());
}

/** A newcomer who names no seat gets the first that is free, or the next if someone else has just taken it. */
async function join(c: Ctx, host: string | null, snapshot: Snapshot, { name, token }: Form): Promise<void> {
  for (const { seat } of snapshot.seats.filter((one) => isOpenSeat(snapshot, one))) {
    if (await passes(matchOf(c).claim(host, parse(claimSchema, { seats: [seat], name, token })), "seat-taken")) return;
    // The other claim may have been this same one, sent twice.
    if ((await seenBy(c, token)).you.length > 0) return;
  }
  throw refuse("seat-taken");
}

/**
 * Takes the form's `seat`. Without one, someone who is seated already is only renamed. `otherSide` says what to do if
 * the token sits on the other team: `refuse`, `leave` those seats, or by default keep them.
 */
export async function sit(c: Ctx, host: string | null, form: Form): Promise<void> {
  const { seat, name, token, otherSide } = form;
  const snapshot = await seenBy(c, token);
  const { you } = snapshot;
  // Joining a duel starts it, so a repeat of that request finds the lobby gone.
  if (snapshot.duel && snapshot.status !== "lobby" && seat === undefined && you.length > 0) return;
  if (seat === undefined) return you.length > 0 ? rename(c, token, name) : join(c, host, snapshot, form);
  const rivals = you.filter((held) => seatOf(snapshot, held).side !== seatOf(snapshot, seat).side);
  if (otherSide === "refuse" && you.length > 0 && rivals.length === you.length) throw refuse("other-side");
  await unwrap(matchOf(c).claim(host, parse(claimSchema, { seats: [seat], name, token })));
  for (const left of otherSide === "leave" ? rivals : []) {
    await unwrap(matchOf(c).command(token ?? null, { id: newToken(), type: "free-seat", seat: left }));
  }
}
