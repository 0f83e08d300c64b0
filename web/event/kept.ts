import type { EventRole } from "../../wire/event.ts";
import { recall, remember } from "../shell/storage.ts";

/** What this browser holds of one event: its token in each role, and what the home page says of it. */
export interface KeptEvent extends Partial<Record<EventRole, string>> {
  id: string;
  summary?: { name: string; game: string; finished: boolean; expiresAt: number };
}

export const keptEvents = (): KeptEvent[] => recall<KeptEvent[]>("events") ?? [];

export const keptEvent = (id: string): KeptEvent => keptEvents().find((kept) => kept.id === id) ?? { id };

const others = (id: string): KeptEvent[] => keptEvents().filter((kept) => kept.id !== id);

/** Says whether the change will outlive this page. */
export const keepEvent = (id: string, change: Partial<KeptEvent>): boolean =>
  remember("events", [{ ...keptEvent(id), ...change }, ...others(id)]);

export const forgetEvent = (id: string): boolean => remember("events", others(id));
