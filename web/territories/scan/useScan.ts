import { useEffect } from "preact/hooks";
import { keepForOffline } from "../../shell/offline.ts";
import { thisTab } from "../../shell/storage.ts";
import type { Race } from "../race.ts";
import { SCAN_PAGE, scannedKey } from "./link.ts";

/** Sends the code that this tab has just scanned, once. */
export function useScan(race: Race): void {
  const { match, team } = race;
  const hasPosters = race.territories.some(({ qr }) => qr);
  useEffect(() => {
    if (hasPosters) keepForOffline(SCAN_PAGE);
  }, [hasPosters]);

  // A page first draws what it last saw, and a move made from that would be stale after a team-mate's.
  const settled = match.link.value !== "connecting";
  // biome-ignore lint/correctness/useExhaustiveDependencies: `race` is new at every draw.
  useEffect(() => {
    const key = scannedKey(match.snapshot.peek().id);
    const code = thisTab.recall<string>(key);
    if (!code || !settled) return;
    thisTab.remember(key, undefined);
    const waits = match.outbox.peek().some(({ action }) => action.type === "scan" && action.code === code);
    if (!waits) race.act({ type: "scan", code });
  }, [match, team, settled]);
}
