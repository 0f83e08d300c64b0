import { randomUUID } from "node:crypto";
import type { LinkKeys } from "../../common/links.ts";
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
  photos?: Venue["photos"];
  /** One person has all the seats, and the home page's button starts the match without a lobby. */
  alone?: boolean;
  /** The fewest such matches a day that the free plan should allow, on sockets. */
  target?: number;
}

/** The server rolls real dice, so matches differ in length, and each line is the mean of several. */
export type CostLine = [name: string, party: Party, transport: Transport, matches: number];

export interface Bill extends Tally {
  /** By people and by bots. */
  actions: number;
  /** The requests in which people sent theirs. */
  sent: number;
  photos: number;
  /** Worked out from how long each socket was open. */
  pings: number;
  minutes: number;
}

/** The first phone to the start, and the result to the last page closed. */
const LOBBY_MS = 60_000;
const LINGER_MS = 120_000;
export const LONGEST_MS = 6 * 3_600_000;
export const YEAR_MS = 365 * 86_400_000;

/** Lets every phone poll and act when its time comes. */
export async function letLive(
  { meter, id, transport }: Pick<Venue, "meter" | "id" | "transport">,
  phones: Phone[],
  milliseconds: number,
  done = (): boolean => false,
): Promise<void> {
  let now = meter.now as number;
  const until = now + milliseconds;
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

/** Plays one match on the simulated clock, from its creation to its clean-up, and gives all that the meter counted. */
export async function billFor(meter: Meter, party: Party, transport: Transport, random: Random): Promise<Bill> {
  await meter.advance(meter.now ?? Date.now());
  await meter.tally();
  const { id, hostToken } = await meter.call<Created>("/api/matches", { body: party.match });
  const phones: Phone[] = [];

  const live = (milliseconds: number, done?: () => boolean): Promise<void> =>
    letLive({ meter, id, transport }, phones, milliseconds, done);

  const { match, seats, phonesASeat, officials = [], screens = 0 } = party;
  const path = `/api/matches/${id}`;

  /** As the set-up page does: the host reserves every seat, and stays on the match's page. */
  async function invite(): Promise<Record<string, string>> {
    for (const seat of [...seats, ...officials])
      await meter.call(`${path}/seats`, { token: hostToken, body: { seats: [seat], name: "Mariana" } });
    await join("hosts", { host: hostToken });
    return meter.call(`${path}/invitations`, { token: hostToken });
  }

  /** The first phone makes the seat's moves, and takes the seat unless it was invited. The others come by its link. */
  async function sit(seat: string, count: number, role: Role, gapMs: number): Promise<void> {
    let token = invitations[seat];
    for (let index = 0; index < count; index++) {
      if (token) await join(index === 0 ? role : "follows", { token }, true);
      else token = await (await join(role, phones.length === 0 ? { host: hostToken } : {})).claim(seat);
      await live(gapMs);
    }
  }

  async function join(role: Role, keys?: LinkKeys, inLink = false): Promise<Phone> {
    const phone = new Phone({ ...party, meter, id, transport, random });
    phone.role = role;
    phones.push(phone);
    await phone.open(keys, inLink);
    return phone;
  }

  const start = (): Promise<unknown> => meter.call(`${path}/start`, { token: hostToken, body: { bots: "normal" } });
  const invitations = match.seating === "invite" ? await invite() : {};
  if (party.alone) {
    const token = randomUUID();
    await meter.call(`${path}/seats`, { body: { seats, name: "Mariana", token } });
    await start();
    await join("plays", { token, host: hostToken });
  } else {
    for (let count = 0; count < screens; count++) await join("follows");
    for (const seat of officials) await sit(seat, 1, "judges", 0);
    for (const seat of seats) await sit(seat, phonesASeat, "plays", Math.round(LOBBY_MS / seats.length / phonesASeat));
    await start();
  }
  const startedAt = meter.now as number;
  const finished = (): boolean => phones.some(({ snapshot }) => snapshot?.status === "finished");
  await live(LONGEST_MS, finished);
  if (!finished()) throw new Error(`A match of ${party.match.game} did not end.`);
  const minutes = ((meter.now as number) - startedAt) / 60_000;
  await live(LINGER_MS);
  for (const phone of phones) await phone.close();

  const actions = (await meter.stored(id)).causes.filter(({ actors }) => actors?.some(Boolean)).length;
  await meter.advance((meter.now as number) + YEAR_MS);
  const tally = await meter.tally();
  if (tally.rowsDeleted === 0) throw new Error("The match was never cleaned up.");
  const total = (key: keyof Phone["counts"]): number => phones.reduce((sum, { counts }) => sum + counts[key], 0);
  return { ...tally, actions, minutes, sent: total("sent"), photos: total("photos"), pings: total("pings") };
}
