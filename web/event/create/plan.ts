import { signal } from "@preact/signals";
import type { EventFormat } from "../../../rules/event/types.ts";
import { LISTINGS } from "../../games.ts";
import type { EventForm } from "../../listing.ts";
import { preloaded } from "../../shell/preload.ts";
import { recall, remember } from "../../shell/storage.ts";

/** The form, kept while its owner goes off to draw a map or write a board. It also holds each game's own choices. */
export interface Plan {
  name: string;
  teams: string;
  format: EventFormat;
  game: string;
}

const FORMS = new Map(LISTINGS.map(({ id, eventForm }) => [id, preloaded(eventForm)]));

const FIRST: Plan = { name: "", teams: "", format: "knockout", game: LISTINGS[0]?.id ?? "" };

export const plan = signal<Plan>({ ...FIRST, ...recall<Partial<Plan>>("event-plan") });

export function adjust(change: Partial<Plan>): void {
  plan.value = { ...plan.value, ...change };
  remember("event-plan", plan.value);
}

/** The chosen game's part of the form, and what has been chosen in it. */
export function gamePart(): { form: EventForm; chosen: object } {
  const form = FORMS.get(plan.value.game)?.().default as EventForm;
  return { form, chosen: { ...form.first, ...plan.value } };
}
