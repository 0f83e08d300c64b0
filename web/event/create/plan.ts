import { signal } from "@preact/signals";
import { NO_TIMETABLE } from "../../../rules/event/timetable.ts";
import { LISTINGS } from "../../games.ts";
import type { EventForm } from "../../listing.ts";
import { preloaded } from "../../shell/preload.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { Settings } from "./Fields.tsx";

/** The form, kept while its owner goes off to draw a map or write a board. It also holds each game's own choices. */
export interface Plan extends Settings {
  name: string;
  teams: string;
  game: string;
}

const FORMS = new Map(LISTINGS.map(({ id, eventForm }) => [id, preloaded(eventForm)]));

const FIRST: Plan = {
  name: "",
  teams: "",
  format: "knockout",
  rounds: null,
  topCut: null,
  signUp: null,
  cardboard: false,
  timetable: NO_TIMETABLE,
  game: LISTINGS[0]?.id ?? "",
};

const kept: Plan = { ...FIRST, ...recall<Partial<Plan>>("event-plan") };
const hasPassed = (kept.timetable.startsAt ?? Infinity) < Date.now();

export const plan = signal<Plan>(hasPassed ? { ...kept, timetable: { ...kept.timetable, startsAt: null } } : kept);

export function adjust(change: Partial<Plan>): void {
  plan.value = { ...plan.value, ...change };
  remember("event-plan", plan.value);
}

/** The chosen game's part of the form, and what has been chosen in it. */
export function gamePart(): { form: EventForm; chosen: object } {
  const form = FORMS.get(plan.value.game)?.().default as EventForm;
  return { form, chosen: { ...form.first, ...plan.value } };
}
