import type { NewMatch } from "./client.ts";

/** Bots that play by themselves once they are asked for: an event of this many, or else one match. */
export type Crowd = [name: string, match: NewMatch, event?: { format: string; bots: number }];
