let skew = 0;

/** The server's time, by which every deadline falls. A device's own clock may be minutes out. */
export const clock = {
  now: (): number => Date.now() + skew,
  set(now: number): void {
    skew = now - Date.now();
  },
};
