export const percent = (rate: number): string => (Number.isNaN(rate) ? "-" : `${(rate * 100).toFixed(1)}%`);

/** The rate, marked when it misses its target. */
export const marked = (rate: number, met: boolean): string => `${percent(rate)}${met ? "" : " ✗"}`;
