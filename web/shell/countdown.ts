import { signal } from "@preact/signals";

let ticker: ReturnType<typeof setInterval> | undefined;
const tick = signal(0, {
  watched: () => {
    ticker = setInterval(() => tick.value++, 500);
  },
  unwatched: () => clearInterval(ticker),
});

/** The server's time. A component that calls this is drawn again twice a second. */
export function tickingNow({ match }: { match: { now(): number } }): number {
  tick.value;
  return match.now();
}

/** "4:05", or "1:04:05". */
export function duration(milliseconds: number): string {
  const total = Math.max(0, Math.ceil(milliseconds / 1000));
  const two = (part: number): string => String(part).padStart(2, "0");
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}
