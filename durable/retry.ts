const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 3_600_000;
/** About a day of them. */
const ALARMS = 32;

/** A call to another object that must get through. It is stored before each try, so a restart cannot lose it. */
export interface Retry {
  tries: number;
  next: number;
}

export const tried = (tries = 0): Retry => ({
  tries: tries + 1,
  next: Date.now() + Math.min(FIRST_WAIT_MS * 2 ** tries, LONGEST_WAIT_MS),
});

/** When to wake for the next try. Past the bound, only a visitor brings another. */
export const alarmFor = (retry: Retry | null | undefined): number =>
  retry && retry.tries <= ALARMS ? retry.next : Infinity;
