import { type Failure, Refused, refuse } from "../wire/errors.ts";

/** What a call to an object returns. A thrown error would arrive without its status and code. */
export type Outcome<Value> = { value: Value } | { failure: Failure };

/** Anything that is not a refusal is the platform's fault or ours: it is logged, and the caller told to try again. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Refused) return error.failure;
  console.error(error);
  return refuse("not-saved").failure;
}

export async function outcomeOf<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

export async function unwrap<Value>(call: Promise<Outcome<Value>>): Promise<Value> {
  const outcome = await call;
  if ("failure" in outcome) throw new Refused(outcome.failure);
  return outcome.value;
}
