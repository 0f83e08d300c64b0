export type Theme = "dark" | "light";

/** What a webmaster may choose about a frame, besides its language. */
export interface Look {
  theme?: Theme;
  /** `#rrggbb` in lower case. */
  accent?: string;
  /** The host page shows through. */
  transparent?: true;
}

/** A value that is not understood is left out, so that a typing mistake still shows the match. */
export function lookOf(query: URLSearchParams): Look {
  const theme = query.get("theme")?.trim().toLowerCase();
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(query.get("accent")?.trim().toLowerCase() ?? "")?.[1];
  return {
    theme: theme === "dark" || theme === "light" ? theme : undefined,
    transparent: query.get("background") === "transparent" || undefined,
    accent: digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`,
  };
}

/** WCAG 2's relative luminance of `#rrggbb`. */
function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const level = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  }, 0);
}

export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

/** One of black and white has a contrast of at least 4.58 on any colour. */
export const inkOn = (fill: string): string =>
  contrast(fill, "#000000") >= contrast(fill, "#ffffff") ? "#000000" : "#ffffff";
