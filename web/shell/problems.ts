import { type ErrorCode, Refused } from "../../wire/errors.ts";
import { toast } from "./Toasts.tsx";
import { texts } from "./texts/index.ts";

/** A sentence in the player's language for whatever `send` threw. */
export function explain(problem: unknown): string {
  if (!(problem instanceof Refused)) return texts().noAnswer;
  return texts().errors[problem.code as ErrorCode] ?? problem.message;
}

export const showProblem = (problem: unknown): void => toast(explain(problem), "problem");
