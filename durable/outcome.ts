import { type ErrorCode, refuse } from "../wire/errors.ts";
import { type Failure, Refused } from "../wire/failure.ts";

/** What a call to an object returns. A thrown error would arrive without its status and code. */
export type Outcome<Value> = { value: Value } | { failure: Failure };

/** The platform marks only some of its own errors, and words the rest so. */
const QUOTA_SPENT = /Exceeded allowed .* free tier/i;
const PLATFORM =
  /SQLITE_(?!ERROR|CORRUPT|NOTADB|TOOBIG)|Durable Object.* reset|Network connection lost|internal error/i;

function causeOf(error: unknown): ErrorCode {
  const { message = "", overloaded, retryable, durableObjectReset } = Object(error);
  if (QUOTA_SPENT.test(message)) return "quota-spent";
  if (overloaded) return "overloaded";
  return retryable || durableObjectReset || PLATFORM.test(message) ? "not-saved" : "server-fault";
}

/** Anything that is not a refusal is logged. The platform's trouble may pass, and the rest is a bug of ours. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Refused) return error.failure;
  console.error(error);
  return refuse(causeOf(error)).failure;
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

/** Says whether a call went through. One refusal is expected and gives false; any other is thrown. */
export async function passes(call: Promise<Outcome<unknown>>, expected: ErrorCode): Promise<boolean> {
  const outcome = await call;
  if ("failure" in outcome && outcome.failure.error.code !== expected) throw new Refused(outcome.failure);
  return "value" in outcome;
}
