import { refuse } from "../../wire/errors.ts";
import { digest } from "../keys.ts";
import type { Cause } from "./situation.ts";

const inOrder = (_key: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same for the same request, in whatever order a client writes its fields. */
export const digestOf = (body: object): string => digest(JSON.stringify(body, inOrder)).slice(0, 6);

/** Whether a request was carried out before, given the version stored under its id. Another body is refused. */
export function isRepeat(earlier: Cause | undefined, asked: string): boolean {
  if (earlier?.asked !== undefined && earlier.asked !== asked) throw refuse("id-reused");
  return earlier !== undefined;
}
