import type { EventKeys, EventSnapshot } from "../../../wire/event.ts";
import type { EventFeed } from "../feed.ts";

/** All that the organiser's controls work with. */
export interface OrganiserProps {
  feed: EventFeed;
  event: EventSnapshot;
  token: string;
  keys: EventKeys;
}
