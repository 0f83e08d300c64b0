import { signal } from "@preact/signals";

function inAddress(): number | null {
  const at = new URLSearchParams(location.search).get("at") ?? "";
  return /^\d+$/.test(at) ? Number(at) : null;
}

/** The version at which the replay opens, or null while the table shows the present. */
export const replayAt = signal(inAddress());

/** Keeps the address on the moment that is shown, so that a reload or a copied address comes back to it. */
export function noteMoment(version: number | null): void {
  const address = new URL(location.href);
  if (version === null) address.searchParams.delete("at");
  else address.searchParams.set("at", String(version));
  history.replaceState(null, "", address);
}

export function leaveReplay(): void {
  replayAt.value = null;
  noteMoment(null);
}

/** A replay that was asked for starts playing; one that a link opened waits on its moment. */
export const rolling = signal(false);

export function watchFrom(version: number): void {
  rolling.value = true;
  replayAt.value = version;
}
