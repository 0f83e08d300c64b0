import type { Typed } from "../../rules/game.ts";

/** The action that brings a conquest nearest. A success is listed before a failure. */
export const nextStep = (actions: Typed[] = []): Typed | undefined =>
  ["report", "begin", "travel"].flatMap((step) => actions.find(({ type }) => type === step) ?? [])[0];
