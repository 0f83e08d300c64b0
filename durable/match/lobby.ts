import type { LobbyWish } from "../../wire/requests.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import type { OpenMatch } from "./open.ts";
import type { Rights } from "./rights.ts";
import type { Entry } from "./situation.ts";
import { liveSnapshot } from "./snapshot.ts";

/** How a socket wants the lobby, and the address that it came to. */
export interface LobbyReader extends LobbyWish {
  origin: string;
}

export type DrawLobby = (snapshot: Snapshot, reader: LobbyReader) => string;

/**
 * The lobby's HTML to go with a version's frame, which costs nothing, where fetching it would be a billed request.
 * Private links are made from the host's token, which is not kept, so a host who has given any out gets none.
 */
export function lobbyFor(
  draw: DrawLobby | undefined,
  reader: LobbyReader | undefined,
  { match, entry, rights }: { match: OpenMatch; entry: Entry; rights: Rights },
): string | undefined {
  const { status, chairs } = entry.situation;
  if (!reader || status !== "lobby") return undefined;
  if (reader.hosting && Object.values(chairs).some(({ holder }) => holder?.invitation)) return undefined;
  return draw?.(liveSnapshot(match, entry, rights), reader);
}
