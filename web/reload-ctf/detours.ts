import { type Signal, signal } from "@preact/signals";

/** A screen that stands in for the table. It lives in the address as a number, so a reload and Back both work. */
export interface Detour {
  /** Null while it is closed. */
  at: Signal<number | null>;
  open(at: number): void;
  /** Keeps the address on what is shown, without a step in the browser's history. */
  note(at: number): void;
  leave(): void;
}

function detour(name: string): Detour {
  function inAddress(): number | null {
    const at = new URLSearchParams(location.search).get(name) ?? "";
    return /^\d+$/.test(at) ? Number(at) : null;
  }
  function addressAt(at: number | null): URL {
    const address = new URL(location.href);
    if (at === null) address.searchParams.delete(name);
    else address.searchParams.set(name, String(at));
    return address;
  }
  const at = signal(inAddress());
  addEventListener("popstate", () => {
    at.value = inAddress();
  });
  return {
    at,
    open(where) {
      // The name marks an entry that was opened from the one before it, to which Back then returns.
      history.pushState(name, "", addressAt(where));
      at.value = where;
    },
    note(where) {
      if (at.peek() !== null) history.replaceState(history.state, "", addressAt(where));
    },
    leave() {
      at.value = null;
      if (history.state === name) history.back();
      else history.replaceState(null, "", addressAt(null));
    },
  };
}

/** At a version. */
export const replay = detour("at");
export const practice = detour("from");
/** Of a team: 0 for red, 1 for blue. */
export const review = detour("review");
/** Of a turn, within a review. */
export const lesson = detour("lesson");

/** A replay that was asked for starts playing; one that a link opened waits on its moment. */
export const rolling = signal(false);

export function watchFrom(version: number): void {
  rolling.value = true;
  replay.open(version);
}
