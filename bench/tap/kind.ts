import type { Client } from "../client.ts";

export interface Tap {
  /** Playwright's selector of what is pressed. */
  press: string;
  /** A tap without this only leads up to the next. `shown` is CSS that matches once the screen has answered. */
  timed?: { name: string; shown: string };
}

/** Starts a match of one game, and gives a player's link with what to press there. */
export type TapKind = (client: Client) => Promise<{ path: string; taps: Tap[] }>;

export const button = (name: string): string => `role=button[name=/^${name}/]`;
