import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import { type Exchange, Network, type Speed } from "./network.ts";

export interface Visit {
  path: string;
  /** Selects something that is on the page once it can be used. */
  ready: string;
}

export interface Phone {
  speed: Speed;
  /** How many times slower than this machine's its processor is. */
  slowdown: number;
  locale: string;
}

export interface Load {
  exchanges: Exchange[];
  requests: number;
  bytes: number;
  /** The longest run of round trips that each began after the last had ended. */
  depth: number;
  /** From the page's request until it is drawn, and all its files have arrived. */
  ms: number;
}

/** These count whenever they are asked for. A page is used meanwhile, but is not whole without them. */
const ALWAYS_COUNTED = /\.woff2$|\/socket\b/;

const PATIENCE_MS = 20_000;

/** Runs in the page: when `ready` first matched, and when the browser had drawn that. */
const watchFor = (ready: string): string => `
  globalThis.readiness = new Promise((resolve, reject) => {
    setTimeout(reject, ${PATIENCE_MS}, new Error("Nothing matched " + ${JSON.stringify(ready)}));
    const observer = new MutationObserver(() => {
      if (!document.querySelector(${JSON.stringify(ready)})) return;
      observer.disconnect();
      const matched = Date.now();
      requestAnimationFrame(() => setTimeout(() => resolve({ matched, drawn: Date.now() })));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });`;

/** A headless browser fetches no icon, and a real one fetches the page's and then the one for "your turn". */
const ICONS = `top === window && !location.pathname.startsWith("/embed/")
  ? [...new Set(["/icon.svg", document.querySelector("link[rel=icon]").getAttribute("href")])] : []`;

async function allEnded(exchanges: Exchange[]): Promise<void> {
  for (const exchange of exchanges) {
    while (!exchange.ended) {
      if (Date.now() > exchange.began + PATIENCE_MS) throw new Error(`${exchange.path} was never answered.`);
      await sleep(10);
    }
  }
}

function depthOf(exchanges: Exchange[]): number {
  const depths = new Map<Exchange, number>();
  for (const exchange of exchanges) {
    const before = [...depths].filter(([{ ended = Infinity }]) => ended <= exchange.began).map(([, depth]) => depth);
    depths.set(exchange, Math.max(0, ...before) + exchange.roundTrips);
  }
  return Math.max(...depths.values());
}

/** Opens a page in a browser that has never been to the site, which is on this port of loopback. */
export async function firstVisit(browser: Browser, port: number, visit: Visit, phone: Phone): Promise<Load> {
  const network = await Network.open(port, phone.speed);
  const context = await browser.newContext({ locale: phone.locale, viewport: { width: 390, height: 844 } });
  try {
    const page = await context.newPage();
    await page.addInitScript(watchFor(visit.ready));
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: phone.slowdown });
    await page.goto(network.url + visit.path, { waitUntil: "commit" });
    const { matched, drawn } = await page.evaluate<{ matched: number; drawn: number }>("readiness");
    await page.evaluate("document.fonts.ready.then(() => {})");
    const exchanges = network.exchanges.filter(({ path, began }) => began < matched || ALWAYS_COUNTED.test(path));
    await allEnded(exchanges);
    // A page that came with its snapshot is used while its socket connects.
    const arrivals = exchanges.filter(({ path }) => !path.includes("/socket")).map(({ ended = 0 }) => ended);
    const end = Math.max(drawn, ...arrivals);
    const icons = await page.evaluate<string[]>(ICONS);
    const unasked = icons.filter((icon) => !exchanges.some(({ path }) => path === icon));
    const iconSizes = await Promise.all(
      unasked.map(async (icon) => (await (await fetch(`http://127.0.0.1:${port}${icon}`)).arrayBuffer()).byteLength),
    );
    return {
      exchanges,
      requests: exchanges.length + unasked.length,
      bytes: [...exchanges.map(({ bytes }) => bytes), ...iconSizes].reduce((sum, bytes) => sum + bytes),
      depth: depthOf(exchanges.filter(({ ended = 0 }) => ended <= end)),
      ms: end - (exchanges[0]?.began ?? 0),
    };
  } finally {
    await context.close();
    network.close();
  }
}
