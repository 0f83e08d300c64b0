import { mayPass, type Problem, Refused } from "../../wire/failure.ts";

/** Why the server cannot be used just now. A sandboxed frame cannot read an error page, so there it is `error-page`. */
export type Trouble = "offline" | "quota" | "server" | "error-page" | "bug";

/** An error that did not come from our service, which always answers in JSON. */
export class Outage extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

/** What `send` throws. `waitMs` is how long the server asked to be left alone. */
export type Failed = (Refused | Outage) & { waitMs?: number };

function problemIn(text: string): Problem | undefined {
  try {
    const { error } = JSON.parse(text);
    return typeof error.code === "string" ? error : undefined;
  } catch {
    return undefined;
  }
}

/** Reads an answer whose status is an error. Past a daily quota, Cloudflare answers 429 with a page of its own. */
export function failed({ status, headers }: { status: number; headers?: Headers }, text: string): Failed {
  const error = problemIn(text);
  const problem = error ? new Refused({ status, error }) : new Outage(status === 429 ? "quota" : "server");
  return Object.assign(problem, { waitMs: 1000 * Number(headers?.get("Retry-After")) || 0 });
}

/** Null for a refusal, which is an answer and will not change. Whatever else a request throws means that none came. */
export function troubleOf(problem: unknown): Trouble | null {
  if (problem instanceof Outage) return problem.trouble;
  if (!(problem instanceof Refused)) return "offline";
  if (problem.code === "quota-spent") return "quota";
  if (mayPass(problem.failure)) return "server";
  return problem.failure.status >= 500 ? "bug" : null;
}

/** A request that never arrives costs the host nothing, so only the others back off far. */
const LONGEST_WAIT_MS: Record<Trouble, number> = {
  offline: 8000,
  server: 30_000,
  "error-page": 60_000,
  quota: 60_000,
  bug: 60_000,
};

/** The wait after this many failures in a row. It is spread out, because a whole venue fails at the same moment. */
export function backOff(failures: number, problem: unknown): number {
  const wait = Math.min(500 * 2 ** failures, LONGEST_WAIT_MS[troubleOf(problem) ?? "bug"]);
  return ((problem as Failed | undefined)?.waitMs ?? 0) + wait * (0.5 + Math.random() / 2);
}
