import type { ErrorCode } from "../../wire/errors.ts";
import { Refused } from "../../wire/failure.ts";
import { retrying } from "./retry.ts";
import { holdToast, toast } from "./Toasts.tsx";
import { texts } from "./texts.ts";
import { type Trouble, troubleOf } from "./trouble.ts";

/** A sentence in the player's language for whatever `send` threw. */
export function explain(problem: unknown): string {
  if (!(problem instanceof Refused)) return texts().trouble[troubleOf(problem) ?? "offline"].why;
  return texts().errors[problem.code as ErrorCode] ?? problem.message;
}

export const sentenceFor = (code: string): string => texts().errors[code as ErrorCode] ?? texts().errors["not-allowed"];

export const showProblem = (problem: unknown): void => toast(explain(problem), "problem");

/** For `catch`, where this refusal means that an earlier try worked and only its answer was lost. */
export const ignoring =
  (code: ErrorCode) =>
  (problem: unknown): void => {
    if (!(problem instanceof Refused && problem.code === code)) throw problem;
  };

export const whyWaiting = (trouble: Trouble): string => `${texts().trouble[trouble].why} ${texts().stillTrying}`;

/** `retrying` for something that a person asked for, who is told why it waits. A bug rejects, as a refusal does. */
export async function patiently<Value>(attempt: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
  let hide = (): void => {};
  const onTrouble = (trouble: Trouble, problem: unknown): void => {
    if (trouble === "bug") throw problem;
    hide();
    hide = holdToast(whyWaiting(trouble), "problem");
  };
  signal?.addEventListener("abort", () => hide());
  return retrying(attempt, { signal, onTrouble }).finally(() => hide());
}
