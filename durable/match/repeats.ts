import { refuse } from "../../wire/errors.ts";
import type { Cause } from "./situation.ts";

const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

function mixed(seed: number, text: string): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  return hash;
}

function withValue(seed: number, value: unknown): number {
  if (typeof value !== "object" || value === null) return mixed(mixed(seed, typeof value), `${value};`);
  let hash = mixed(seed, Array.isArray(value) ? "[" : "{");
  for (const key of Object.keys(value).sort()) hash = withValue(mixed(hash, key), Reflect.get(value, key));
  return mixed(hash, "}");
}

/**
 * The same for the same request, in whatever order a client writes its fields. It is FNV-1a, since it guards no secret,
 * and SHA-256 would cost as much as applying the action.
 */
export const digestOf = (body: object): number => withValue(FNV_BASIS, body) >>> 0;

/** Whether a request was carried out before, given the version stored under its id. Another body is refused. */
export function isRepeat(earlier: Cause | undefined, asked: number): boolean {
  if (typeof earlier?.asked === "number" && earlier.asked !== asked) throw refuse("id-reused");
  return earlier !== undefined;
}
