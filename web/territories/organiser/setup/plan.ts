import { signal } from "@preact/signals";
import { recall, remember } from "../../../shell/storage.ts";
import { type Plan, planFrom } from "./form.ts";

/** The set-up form, kept between visits. */
export const plan = signal<Plan>(planFrom(recall<Partial<Plan>>("territories-plan")));

export function adjust(change: Partial<Plan>): void {
  plan.value = { ...plan.value, ...change };
  remember("territories-plan", plan.value);
}
