import type { EventKeys, EventSnapshot } from "../../../wire/event.ts";
import type { EventCommandInput } from "../../../wire/event-requests.ts";
import type { EventFeed } from "../feed.ts";

/** All that the organiser's controls work with. */
export interface OrganiserProps {
  feed: EventFeed;
  event: EventSnapshot;
  token: string;
  keys: EventKeys;
  refreshKeys(): Promise<void>;
}

export const sender =
  ({ feed, token }: OrganiserProps) =>
  (command: EventCommandInput, words: string): Promise<boolean> =>
    feed.command(token, command, words);

/** Whether one more team would change pairings that the others may have seen. */
export const wouldRedraw = ({ status, started }: EventSnapshot): boolean => status === "playing" && !started;

/** An entry that awaits approval has a name only among the organiser's keys. */
export const entryName = ({ event, keys }: OrganiserProps, team: number): string =>
  event.teams[team]?.name || (keys.names?.[team] ?? "…");
