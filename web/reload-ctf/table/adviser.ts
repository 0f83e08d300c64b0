import { signal } from "@preact/signals";
import { loadCode, sayMissingOnce } from "../../shell/lazy.tsx";
import { stepsOf } from "./steps.ts";
import type { Routes, Turn } from "./types.ts";

/** Routes, previews, odds and reasons need the rules, which a page fetches at its player's turn or first touch. */
export const adviser = signal<typeof import("./advice/index.ts") | null>(null);

let calling: Promise<void> | undefined;

export function callAdviser(): Promise<void> {
  calling ??= loadCode(() => import("./advice/index.ts"), { onTrouble: sayMissingOnce() }).then((advice) => {
    adviser.value = advice;
  });
  return calling;
}

export const routesOf = (turn: Turn): Routes => (adviser.value?.routesOf ?? stepsOf)(turn);
