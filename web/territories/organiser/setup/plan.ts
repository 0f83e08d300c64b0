import { signal } from "@preact/signals";
import { recall, remember, thisTab } from "../../../shell/storage.ts";
import { type Plan, planFrom } from "./form.ts";

/** The set-up form, kept between visits. */
export const plan = signal<Plan>(planFrom(recall<Partial<Plan>>("territories-plan")));

let keep = (filled: Plan): unknown => remember("territories-plan", filled);

export function adjust(change: Partial<Plan>): void {
  plan.value = { ...plan.value, ...change };
  keep(plan.value);
}

/** Turns the form to another purpose in this tab. What was filled in for a new match stays as it is. */
export function borrowPlan(key: string, first: Plan): void {
  plan.value = planFrom(thisTab.recall(key) ?? first);
  keep = (filled) => thisTab.remember(key, filled);
}
