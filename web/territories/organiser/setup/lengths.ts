export const lengthName = (minutes: number): string =>
  minutes < 60 || !Number.isInteger(minutes)
    ? `${minutes} min`
    : `${Math.floor(minutes / 60)} h ${minutes % 60 ? String(minutes % 60).padStart(2, "0") : ""}`.trim();

/** An estimate is not good to the minute, and should not look it. */
export const roughly = (minutes: number): number =>
  minutes < 15 ? Math.max(1, Math.round(minutes)) : Math.round(minutes / 5) * 5;
