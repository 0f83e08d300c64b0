import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { AWAY, HOME } from "../../rules/event/corners.ts";
import { sendsOneOn, teamsAt } from "../../rules/event/fixture.ts";
import type { EventSnapshot, EventTable } from "../../wire/event.ts";
import type { Created, Snapshot } from "../../wire/snapshot.ts";
import type { Asking } from "../client.ts";
import { EVENT_GAME } from "../games.ts";
import type { World } from "./player.ts";

const TEAMS = 9;
const PAUSE_MS = 100;

/** One Swiss event, from sign-up to its top cut. Every request is sent until it is answered, and then once more. */
export async function soakEvent({ client, faults }: World): Promise<void> {
  async function answered<Answer>(path: string, asking?: Asking): Promise<Answer> {
    for (;;) {
      const response = await client.send(path, asking).catch(() => null);
      const answer = await response?.json().catch(() => null);
      if (answer && response?.ok) return answer as Answer;
      if (answer) throw new Error(`${path} answered ${JSON.stringify(answer)}`);
      await sleep(PAUSE_MS);
    }
  }
  const twice = <Answer>(path: string, asking: Asking): Promise<Answer> =>
    answered(path, asking).then(() => answered(path, asking));
  const body = { name: "Soak", game: EVENT_GAME, format: "swiss", rounds: 3, topCut: 4 };
  const { id, hostToken } = await answered<Created>("/api/events", { body });
  const path = `/api/events/${id}`;
  const command = (token: string | undefined, fields: object): Promise<EventSnapshot> =>
    twice(`${path}/commands`, { token, body: { id: randomUUID(), ...fields } });
  const tokens = Array.from({ length: TEAMS }, () => randomUUID());
  for (const [team, token] of tokens.entries())
    await twice(`${path}/sign-up`, { body: { name: `Team ${team}`, token } });

  /** Every other table is a match that its away team resigns, and the rest agree on a score. The home team always wins. */
  async function play({ table, match, [HOME]: home, [AWAY]: away, status }: EventTable): Promise<void> {
    const fields = table % 2 === 0 ? { type: "ready" } : { type: "score", score: { [HOME]: 2, [AWAY]: 1 } };
    if (status === "open") for (const team of [home, away]) await command(tokens[team as number], { ...fields, table });
    if (!match) return;
    const token = tokens[away as number];
    const { result } = await answered<Snapshot>(`/api/matches/${match}`, { token });
    if (!result) await twice(`/api/matches/${match}/commands`, { token, body: { id: "resign", type: "resign" } });
  }

  let event = await command(hostToken, { type: "begin" });
  for (; event.status !== "finished"; event = await answered(path)) {
    for (const table of event.tables.filter(({ status }) => status === "open" || status === "playing"))
      await play(table);
    await sleep(PAUSE_MS);
  }
  const played = event.tables.filter(({ status }) => status !== "bye");
  const met = played.filter((table) => !sendsOneOn(event.format, table)).map((table) => `${teamsAt(table).sort()}`);
  const checks = {
    "a team was entered twice, or lost": event.teams.length === TEAMS,
    "a round was paired twice, or lost":
      played.length === 3 * Math.floor(TEAMS / 2) + 3 && new Set(met).size === met.length,
    "a result is wrong": played.every(({ result }) => `${result?.winners}` === HOME),
    "it has no champion": event.champions.length === 1,
  };
  for (const [fault, holds] of Object.entries(checks)) if (!holds) faults.push(`Event ${id}: ${fault}`);
}
