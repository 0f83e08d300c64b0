import { randomUUID } from "node:crypto";
import type { Random } from "../../rules/game.ts";
import type { Created } from "../../wire/snapshot.ts";
import type { NewMatch } from "../client.ts";
import type { Meter } from "../meter.ts";
import type { Tally } from "../tally.ts";
import { Phone, type Transport } from "./phone.ts";

export interface Party {
  match: NewMatch;
  /** Bots take the others. */
  seats: readonly string[];
  phonesASeat: number;
}

export interface Bill extends Tally {
  /** By people and by bots. */
  actions: number;
  minutes: number;
}

/** The first phone to the start, and the result to the last page closed. */
const LOBBY_MS = 60_000;
const LINGER_MS = 120_000;
const LONGEST_MS = 6 * 3_600_000;
const YEAR_MS = 365 * 86_400_000;

/** Plays one match on the simulated clock, from its creation to its clean-up, and gives all that the meter counted. */
export async function billFor(meter: Meter, party: Party, transport: Transport, random: Random): Promise<Bill> {
  let now = meter.now ?? Date.now();
  await meter.advance(now);
  await meter.tally();
  const { id, hostToken } = await meter.call<Created>("/api/matches", { body: party.match });
  const phones: Phone[] = [];

  /** Lets every phone poll and act when its time comes. */
  async function live(until: number, done = (): boolean => false): Promise<void> {
    while (now < until) {
      let alarm = Infinity;
      if (transport === "sockets") {
        // A poll brings its own time with it. A socket's frame cannot, and what it is sent must be waited for.
        alarm = (await meter.advance(now)) ?? Infinity;
        const { version } = await meter.stored(id, Infinity);
        for (const phone of phones) await phone.catchUp(version);
      }
      if (done()) return;
      const due = phones.find(({ actsAt, pollsAt }) => Math.min(actsAt, pollsAt) <= now);
      if (due) await (due.actsAt <= now ? due.act() : due.poll());
      else now = Math.min(until, alarm, ...phones.flatMap(({ actsAt, pollsAt }) => [actsAt, pollsAt]));
      meter.now = now;
    }
  }

  for (const seat of party.seats) {
    const token = randomUUID();
    for (let count = 0; count < party.phonesASeat; count++) {
      const phone = new Phone({ meter, id, transport, random });
      phones.push(phone);
      phone.plays = count === 0;
      await phone.open(phone.plays ? undefined : token);
      if (phone.plays) {
        await meter.call(`/api/matches/${id}/seats`, { body: { seats: [seat], name: "Mariana", token } });
        await phone.connect(token);
      }
      await live(now + Math.round(LOBBY_MS / party.seats.length / party.phonesASeat));
    }
  }
  await meter.call(`/api/matches/${id}/start`, { token: hostToken, body: { bots: "normal" } });
  const startedAt = now;
  const finished = (): boolean => phones.some(({ snapshot }) => snapshot?.status === "finished");
  await live(now + LONGEST_MS, finished);
  if (!finished()) throw new Error(`A match of ${party.match.game} did not end.`);
  const minutes = (now - startedAt) / 60_000;
  await live(now + LINGER_MS);
  for (const phone of phones) await phone.close();

  const actions = (await meter.stored(id)).causes.filter(({ actors }) => actors?.some(Boolean)).length;
  await meter.advance(now + YEAR_MS);
  const tally = await meter.tally();
  if (tally.rowsDeleted === 0) throw new Error("The match was never cleaned up.");
  return { ...tally, actions, minutes };
}
