import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { teamsAt } from "../../rules/event/fixture.ts";
import { seeded } from "../../rules/seeded.ts";
import { portAt } from "../../scripts/launch.ts";
import type { EventSnapshot, EventTable } from "../../wire/event.ts";
import type { Created } from "../../wire/snapshot.ts";
import { LONGEST_MS, letLive, YEAR_MS } from "../cost/match.ts";
import { Phone } from "../cost/phone.ts";
import { sharesOfADay } from "../cost/prices.ts";
import { Meter } from "../meter.ts";
import { figure, table, verdict } from "../report.ts";

const [TEAMS, ROUNDS, WATCHERS, PHONES_A_TEAM] = [24, 5, 200, 2];
const BUDGET = 1 / 3;

/** An event's page: its HTML, and a socket that keeps the snapshot's version. Gives a way to close it. */
async function openPage(meter: Meter, id: string, token?: string): Promise<() => Promise<unknown>> {
  await (await meter.send(`/e/${id}`)).text();
  if (token) await meter.call(`/api/events/${id}/team`, { token });
  const socket = new WebSocket(`${meter.url}/api/events/${id}/socket?hello={}`);
  await once(socket, "message");
  return () => {
    socket.close(1000);
    return once(socket, "close");
  };
}

const times = <Value>(count: number, make: () => Promise<Value>): Promise<Value[]> =>
  Promise.all(Array.from({ length: count }, make));

/** A Swiss event from its sign-up to its clean-up. Its tables are played one after another, which changes no count. */
export async function measureEvent(): Promise<string> {
  const [meter, random] = [await Meter.start(portAt(0)), seeded(16)];
  await meter.advance(Date.now());
  const body = {
    name: "Convention",
    game: "reload-ctf",
    options: { clock: "live" },
    format: "swiss",
    rounds: ROUNDS,
    checkIn: true,
  };
  const { id, hostToken } = await meter.call<Created>("/api/events", { body });
  const path = `/api/events/${id}`;
  const command = (token: string | undefined, body: object): Promise<EventSnapshot> =>
    meter.call(`${path}/commands`, { token, body });
  const tokens: string[] = [];
  for (let team = 0; team < TEAMS; team++) {
    await (await openPage(meter, id))();
    const { token } = await meter.call<{ token: string }>(`${path}/sign-up`, { body: { name: `Team ${team}` } });
    await meter.call(`${path}/keys`, { token: hostToken });
    await command(token, { type: "check-in" });
    tokens.push(token);
  }

  async function play(paired: EventTable): Promise<void> {
    const teams = teamsAt(paired).map((team) => tokens[team]);
    let event: EventSnapshot | undefined;
    for (const token of teams) {
      for (const close of await times(PHONES_A_TEAM, () => openPage(meter, id, token))) await close();
      event = await command(token, { type: "ready", table: paired.table });
    }
    const venue = { meter, id: event?.tables[paired.table]?.match as string, transport: "sockets" as const, random };
    const phones: Phone[] = [];
    for (const token of teams) {
      for (let index = 0; index < PHONES_A_TEAM; index++) {
        const phone = Object.assign(new Phone(venue), { role: index === 0 ? "plays" : "follows" });
        phones.push(phone);
        await phone.open({ token }, true);
      }
    }
    await letLive(venue, phones, LONGEST_MS, () => phones.some(({ snapshot }) => snapshot?.status === "finished"));
    for (const phone of phones) await phone.close();
  }

  let event = await command(hostToken, { type: "begin" });
  for (let round = 1; round <= ROUNDS; round++) {
    const pages = await times(WATCHERS, () => openPage(meter, id));
    for (const paired of event.tables.filter(({ status }) => status === "open")) await play(paired);
    // A result travels to the event in real time.
    await sleep(200);
    event = await meter.call(path);
    await Promise.all(pages.map((close) => close()));
  }
  if (event.champions.length === 0) throw new Error("The event did not end.");
  await meter.advance((meter.now as number) + YEAR_MS);
  const shares = sharesOfADay(await meter.tally());
  await meter.stop();
  return table([
    [
      `${TEAMS} teams, ${event.tables.length} matches, ${WATCHERS} watchers`,
      "Counted",
      "Share of a free day",
      "Under a third",
    ],
    ...shares.map(({ quota, used, share }) => [
      quota,
      figure(used),
      `${figure(100 * share, 1)}%`,
      verdict(share < BUDGET),
    ]),
  ]);
}
