import { nanoid } from "nanoid";
import { useEffect, useRef } from "preact/hooks";
import { REFEREE } from "../../../rules/territories/types.ts";
import { JUDGING_LIFE_MS } from "../../../wire/snapshot.ts";
import type { Race } from "../race.ts";

const DEVICE = nanoid(8);
/** Twice within a signal's life, so that one may be lost. */
const REPEAT_MS = JUDGING_LIFE_MS * 0.4;

/** Who else has this claim open at the time `now`. */
export function openBy({ match }: Race, claim: string, now: number): "referee" | "host" | null {
  const other = Object.values(match.judging?.value ?? {}).find(
    (said) => said.claim === claim && said.device !== DEVICE && now - said.time < JUDGING_LIFE_MS,
  );
  return other ? (other.seat === null ? "host" : "referee") : null;
}

/**
 * Tells the other judges which claim is open here. It costs a request to open one, and one for every half minute
 * that it stays on a lit screen. Closing costs one only if the claim still needs a verdict.
 */
export function useAnnounceOpen({ match }: Race, claim: string | null, needsVerdict: (claim: string) => boolean): void {
  const latest = useRef(needsVerdict);
  latest.current = needsVerdict;
  useEffect(() => {
    if (claim === null) return;
    const seat = match.snapshot.peek().you.includes(REFEREE) ? REFEREE : null;
    const say = (open: string | null): void => match.signal(seat, { kind: "judging", claim: open, device: DEVICE });
    say(claim);
    const repeating = setInterval(() => document.hidden || say(claim), REPEAT_MS);
    return () => {
      clearInterval(repeating);
      if (latest.current(claim)) say(null);
    };
  }, [match, claim]);
}
