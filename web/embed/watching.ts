import { effect, untracked } from "@preact/signals";
import { newsOf } from "../../common/Scoreboard.tsx";
import type { MatchTab } from "../match/tab.ts";
import { announce, watchVisibility } from "./frame.ts";

/** A seat, the host's key or a follower's. Such a visitor stays connected, as in a tab of their own. */
export const holdsKeys = (tab: MatchTab): boolean => tab.connection.value?.token !== undefined;

/** Connects once the frame is seen. A watcher's connection then rests while it is not. */
export function attend(tab: MatchTab): void {
  const seen = watchVisibility();
  effect(() => {
    const feed = tab.connection.value?.feed;
    if (!feed) {
      if (seen.value) untracked(() => tab.begin());
      return;
    }
    const snapshot = feed.mirror.snapshot.value;
    if (snapshot) announce(newsOf(snapshot));
    if (holdsKeys(tab) || feed.ended.value) return;
    const wanted = seen.value;
    untracked(() => (wanted ? feed.start() : feed.stop()));
  });
}
