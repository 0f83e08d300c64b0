import { signal } from "@preact/signals";

function inAddress(): number | null {
  const at = new URLSearchParams(location.search).get("at") ?? "";
  return /^\d+$/.test(at) ? Number(at) : null;
}

function addressAt(version: number | null): URL {
  const address = new URL(location.href);
  if (version === null) address.searchParams.delete("at");
  else address.searchParams.set("at", String(version));
  return address;
}

/** The version at which the replay opens, or null while the table shows the present. */
export const replayAt = signal(inAddress());

addEventListener("popstate", () => {
  replayAt.value = inAddress();
});

/** Keeps the address on the moment that is shown, so that a reload or a copied address comes back to it. */
export function noteMoment(version: number): void {
  if (replayAt.peek() !== null) history.replaceState(history.state, "", addressAt(version));
}

/** Marks the history entry of a replay that was opened from its match, to which Back then returns. */
const FROM_MATCH = "replay";

export function leaveReplay(): void {
  replayAt.value = null;
  if (history.state === FROM_MATCH) history.back();
  else history.replaceState(null, "", addressAt(null));
}

/** A replay that was asked for starts playing; one that a link opened waits on its moment. */
export const rolling = signal(false);

export function watchFrom(version: number): void {
  history.pushState(FROM_MATCH, "", addressAt(version));
  rolling.value = true;
  replayAt.value = version;
}
