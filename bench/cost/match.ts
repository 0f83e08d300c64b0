import { randomUUID } from "node:crypto";
import type { Random } from "../../rules/game.ts";
import type { Created } from "../../wire/snapshot.ts";
import type { NewMatch } from "../client.ts";
import type { Meter } from "../meter.ts";
import type { Tally } from "../tally.ts";
import { Phone, type Role, type Transport, type Venue } from "./phone.ts";

export interface Party {
  match: NewMatch;
  /** Bots take the others. */
  seats: readonly string[];
  phonesASeat: number;
  /** Seats with one phone each, which accepts every claim. */
  officials?: readonly string[];
  /** Pages that only watch. */
  screens?: number;
  /** What the game's screen asks the Worker for as it opens. */
  alsoLoads?: string[];
  /** What a person's page sends, where that is not simply the Normal bot's next action. */
  sends?: Venue["sends"];
}

/** The server rolls real dice, so matches differ in length, and each line is the mean of several. */
export type CostLine = [name: string, party: Party, transport: Transport, matches: number];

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

  const { match, seats, phonesASeat, officials = [], screens = 0 } = party;
  const path = `/api/matches/${id}`;

  /** As the set-up page does: the host reserves every seat, and stays on the match's page. */
  async function invite(): Promise<Record<string, string>> {
    for (const seat of [...seats, ...officials])
      await meter.call(`${path}/seats`, { token: hostToken, body: { seats: [seat], name: "Mariana" } });
    await join("hosts", hostToken);
    return meter.call(`${path}/invitations`, { token: hostToken });
  }

  /** The first phone makes the seat's moves, and takes the seat unless it came with an invitation. */
  async function sit(seat: string, count: number, role: Role, gapMs: number): Promise<void> {
    const token = invitations[seat] ?? randomUUID();
    for (let index = 0; index < count; index++) {
      const claims = index === 0 && !invitations[seat];
      const phone = await join(index === 0 ? role : "follows", claims ? undefined : token);
      if (claims) {
        await meter.call(`${path}/seats`, { body: { seats: [seat], name: "Mariana", token } });
        await phone.connect(token);
      }
      await live(now + gapMs);
    }
  }

  async function join(role: Role, token?: string): Promise<Phone> {
    const phone = new Phone({ meter, id, transport, random, alsoLoads: party.alsoLoads, sends: party.sends });
    phone.role = role;
    phones.push(phone);
    await phone.open(token);
    return phone;
  }

  const invitations = match.seating === "invite" ? await invite() : {};
  for (let count = 0; count < screens; count++) await join("follows");
  for (const seat of officials) await sit(seat, 1, "judges", 0);
  for (const seat of seats) await sit(seat, phonesASeat, "plays", Math.round(LOBBY_MS / seats.length / phonesASeat));
  await meter.call(`${path}/start`, { token: hostToken, body: { bots: "normal" } });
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
