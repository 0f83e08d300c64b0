import { embedPath } from "../../common/embeds.ts";
import { seeded } from "../../rules/seeded.ts";
import type { Created, Snapshot } from "../../wire/snapshot.ts";
import { type Client, type Seated, sensibleMove, sightOf } from "../client.ts";
import { LOAD_KINDS } from "../games.ts";
import type { Visit } from "./visit.ts";

export const TARGETS = { requests: 16, bytes: 150_000, ratio: 1.8 };

export const LOCALES = ["en-GB", "pt-PT"];

/** Plays these many moves, and gives the token of a player who has the next. */
async function play(client: Client, { path, tokens }: Seated, moves: number): Promise<string> {
  const random = seeded(1);
  const waiting = Object.values(tokens);
  for (let made = 0; ; ) {
    const token = waiting[0] as string;
    const snapshot = await client.call<Snapshot>(path, { token });
    if (snapshot.result) throw new Error(`The match ended after ${made} moves.`);
    if (!sightOf(snapshot)) waiting.push(waiting.shift() as string);
    else if (made++ === moves) return token;
    else await client.call(`${path}/actions`, { token, body: sensibleMove(snapshot, random) });
  }
}

/** Makes what there is to visit, and gives each kind of first visit by name. */
export async function arrangeVisits(client: Client): Promise<Record<string, Visit>> {
  const visits: Record<string, Visit> = {};
  for (const { name, match, seats, moves, ready } of LOAD_KINDS) {
    const lobby = await client.call<Created>("/api/matches", { body: match });
    const seated = await client.seat(match, seats);
    const token = await play(client, seated, moves);
    visits[`${name}, lobby`] = { path: `/m/${lobby.id}`, ready: "#lobby" };
    visits[`${name}, player`] = { path: `/m/${seated.id}#token=${token}`, ready };
    visits[`${name}, spectator`] = { path: `/m/${seated.id}`, ready };
    visits[`${name}, match embed`] = { path: embedPath({ match: seated.id, game: match.game }), ready };
    visits[`${name}, match embed without \`game\``] = { path: embedPath({ match: seated.id }), ready };
    visits[`${name}, play embed`] = { path: `/embed/play/${match.game}`, ready: ".play-choices" };
    visits["Scoreboard embed"] ??= { path: `/embed/${seated.id}/score`, ready: ".score-frame .scoreboard" };
  }
  const teams = Array.from({ length: 8 }, (_, index) => `Team ${index + 1}`);
  const cup = { name: "Cup", game: LOAD_KINDS[0]?.match.game, format: "knockout", teams };
  const event = await client.call<Created>("/api/events", { body: cup });
  return { ...visits, "Event embed": { path: `/embed/e/${event.id}`, ready: ".ev-embed" } };
}
