import type { EventKeys, EventSnapshot } from "../../../wire/event.ts";
import type { EventFeed } from "../feed.ts";

/** All that the organiser's controls work with. */
export interface OrganiserProps {
  feed: EventFeed;
  event: EventSnapshot;
  token: string;
  keys: EventKeys;
  refreshKeys(): Promise<void>;
}

/** An entry that awaits approval has a name only among the organiser's keys. */
export const entryName = ({ event, keys }: OrganiserProps, team: number): string =>
  event.teams[team]?.name || (keys.names?.[team] ?? "…");
