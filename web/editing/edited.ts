import { keysIn, matchPath } from "../../common/links.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import { call, send } from "../shell/api.ts";
import { hostTokenOf } from "../shell/matches.ts";

/** The lobby that a game's form is changing. Without one, the form makes a new match. */
export const editedId = new URLSearchParams(location.search).get("edit");

/** For the links between a form and its editor, which must not forget the lobby. */
export const editedQuery = editedId ? `?edit=${encodeURIComponent(editedId)}` : "";

/** The lobby as it was when the form opened. */
export interface Edited<Setup> {
  snapshot: Snapshot;
  setup: Setup;
}

const api = `/api/matches/${encodeURIComponent(editedId ?? "")}`;
export const lobbyPath = matchPath(encodeURIComponent(editedId ?? ""), keysIn(location.hash));
export const hostToken = editedId ? hostTokenOf(editedId) : undefined;

export const readSnapshot = (): Promise<Snapshot> => call(api, { token: hostToken });
export const readSetup = <Setup>(): Promise<Setup> => call(`${api}/options`, { token: hostToken });
export const post = (route: string, body: object): Promise<Response> =>
  send(`${api}/${route}`, { token: hostToken, body });

/** The fields that differ between two readings of a form. */
export const changesBetween = <Value>(before: object, after: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(after).filter(
      ([option, value]) => JSON.stringify(value) !== JSON.stringify(before[option as keyof object]),
    ),
  );

/** Every other option stays as the match has it now: another tab may have changed it, or the form may not offer it. */
export async function changeOptions(changes: object): Promise<void> {
  const body = { ...(await readSetup<object>()), ...changes };
  await send(`${api}/options`, { method: "PUT", token: hostToken, body });
}
