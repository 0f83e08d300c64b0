import { isInvitedSeat } from "../../common/names.ts";
import type { Language } from "../../rules/game.ts";
import type { Seat, Snapshot } from "../../wire/snapshot.ts";
import type en from "../texts/en.ts";

/** What every part of the lobby is drawn from. */
export interface LobbyView {
  snapshot: Snapshot;
  /** Null for anyone but the host. */
  invitations: Record<string, string> | null;
  language: Language;
  t: typeof en.lobby;
  origin: string;
}

/** The attributes that make an element post to one of the lobby's routes. */
export const posts = ({ snapshot, language }: LobbyView, route: string, values?: object): Record<string, string> => ({
  "hx-post": `/fragments/m/${snapshot.id}/${route}?lang=${language}`,
  "hx-swap": "none",
  "hx-sync": "#lobby:queue all",
  ...(values && { "hx-vals": JSON.stringify(values) }),
});

/** The id names the version that was on screen, so a repeat cannot remove whoever has taken the seat since. */
export const freesSeat = (view: LobbyView, seat: string, own = false): Record<string, string> =>
  posts(view, "vacancies", { seat, id: `free-${seat}-${view.snapshot.version}`, ...(own && { own }) });

/** Whether the seat is drawn as a card with a private link, rather than in its team's list. */
export const goesByLink = ({ snapshot, invitations }: LobbyView, seat: Seat): boolean =>
  isInvitedSeat(snapshot, seat) || invitations?.[seat.seat] !== undefined;

export const isCrowded = ({ sides }: Snapshot): boolean => sides.length > 2;
