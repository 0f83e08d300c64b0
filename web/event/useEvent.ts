import { useLayoutEffect, useMemo } from "preact/hooks";
import { watchVisibility } from "../embed/frame.ts";
import { EventFeed } from "./feed.ts";

export function useEvent(id: string): EventFeed {
  const feed = useMemo(() => new EventFeed(id), [id]);
  useLayoutEffect(() => feed.follow(watchVisibility()), [feed]);
  return feed;
}
