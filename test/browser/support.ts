import { AxeBuilder } from "@axe-core/playwright";
import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { pressCarefully } from "./taps.ts";

export { doubleTap } from "./taps.ts";
export { expect };

export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1440, height: 900 };

export const BLANK_TILE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><path d="M0 0h256v256H0z" fill="#e8e4d8"/></svg>';

/** Stubs map tiles, and notes every uncaught error and breach of the Content-Security-Policy. */
async function prepare(context: BrowserContext, faults: string[]) {
  await pressCarefully(context);
  await context.route(/tile\.openstreetmap\.org/, (route) =>
    route.fulfill({ contentType: "image/svg+xml", body: BLANK_TILE }),
  );
  context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
  context.on("console", (message) => {
    if (/Content Security Policy/.test(message.text())) faults.push(message.text());
  });
}

/**
 * Playwright keeps an idle connection for the same 5 s after which workerd closes it, whatever the headers say. This
 * repeats a request only if its connection was reset.
 */
export const RECONNECTING = { maxRetries: 1 };

interface Fixtures {
  /** Must be empty when the test ends. */
  faults: string[];
  /** A page in a browser of its own, with its own storage. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** Calls the JSON API, as a POST if there is a body, and expects success. */
  api: (path: string, body?: object, token?: string) => ReturnType<Response["json"]>;
}

export const test = base.extend<Fixtures>({
  faults: async ({ baseURL: _ }, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  context: async ({ context, faults }, use) => {
    await prepare(context, faults);
    await use(context);
  },
  visitor: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepare(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  // `get`, `post` and the rest go through `fetch`.
  request: async ({ request }, use) => {
    const send = request.fetch.bind(request);
    request.fetch = (url, options) => send(url, { ...RECONNECTING, ...options });
    await use(request);
  },
  api: async ({ request }, use) => {
    await use(async (path, data, token) => {
      const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
      const response = await request.fetch(`/api${path}`, { method: data ? "POST" : "GET", data, headers });
      expect(response.ok(), `${path}: ${await response.text()}`).toBe(true);
      return response.json();
    });
  },
});

/** axe finds nothing serious or critical, and the page does not scroll sideways. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(grave.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(" | ")}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
