import type { Frame, Page } from "@playwright/test";

/** The token that this browser holds for a match, where it holds one person's. */
export const tokenIn = (page: Page | Frame, id: string): Promise<string> =>
  page.evaluate((start) => {
    const entry = Object.keys(localStorage).find((key) => key.startsWith(start));
    return JSON.parse(localStorage[entry]).token;
  }, `bandeira:key:match:${id}:`);
