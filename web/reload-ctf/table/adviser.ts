import { signal } from "@preact/signals";
import { loadCode, sayMissingOnce, withTexts } from "../../shell/lazy.tsx";
import { stepsOf } from "./steps.ts";
import type { Routes, Turn } from "./types.ts";

type Advice = typeof import("./advice/index.ts");

/** Routes, previews, odds and reasons need the rules, which a player's page fetches once it is drawn, or at the first touch. */
export const adviser = signal<Advice | null>(null);

export async function fetchAdviser(): Promise<Advice> {
  adviser.value = await withTexts(import("./advice/index.ts"));
  return adviser.value;
}

let calling: Promise<Advice> | undefined;

export function callAdviser(): Promise<Advice> {
  calling ??= loadCode(fetchAdviser, { onTrouble: sayMissingOnce() });
  return calling;
}

export const routesOf = (turn: Turn): Routes => (adviser.value?.routesOf ?? stepsOf)(turn);
