import { nanoid } from "nanoid";
import { type LinkKeys, matchPath } from "../../common/links.ts";
import type { BotLevel } from "../../rules/game.ts";
import type { Created, Seating } from "../../wire/snapshot.ts";
import { call } from "./api.ts";
import { keepKeys } from "./keyring.ts";
import { recall } from "./storage.ts";
import { texts } from "./texts/index.ts";

export interface NewMatch {
  game: string;
  options?: object;
  seating?: Seating;
}

/** A match that this browser has just made, with its keys. */
export interface Made {
  id: string;
  keys: LinkKeys;
}

export const newToken = (): string => nanoid(22);

export async function createMatch(match: NewMatch): Promise<Made> {
  const { id, hostToken } = await call<Created>("/api/matches", { body: match });
  return { id, keys: { host: hostToken } };
}

/** As host, reserves a seat under a name. The lobby then shows its private link, and `invitations` gives its token. */
export async function invite({ id, keys }: Made, seat: string, name: string): Promise<void> {
  await call(`/api/matches/${id}/seats`, { token: keys.host, body: { seats: [seat], name } });
}

/** As host, the token of each seat handed out by `invite` or in the lobby. */
export const invitations = (id: string, hostToken: string): Promise<Record<string, string>> =>
  call(`/api/matches/${id}/invitations`, { token: hostToken });

/** Creates a match, takes these seats and starts it with bots in the others. */
export async function createAgainstBots(match: NewMatch, seats: string[], bots: BotLevel): Promise<Made> {
  const { id, keys } = await createMatch(match);
  const name = recall<string>("name") ?? texts().defaultName;
  const { token } = await call<{ token: string }>(`/api/matches/${id}/seats`, { body: { seats, name } });
  await call(`/api/matches/${id}/start`, { token: keys.host, body: { bots } });
  return { id, keys: { ...keys, token } };
}

/** Goes to the match. Where the browser stores nothing, the keys travel in the address. */
export function openMatch({ id, keys }: Made): void {
  location.assign(matchPath(id, keepKeys(id, keys) ? {} : keys));
}
