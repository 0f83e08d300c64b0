import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { Page } from "@playwright/test";
import { test as base } from "./support.ts";

const GUIDE = readFileSync("docs/webmasters.md", "utf8");

/** The first block of HTML under a heading of the webmaster's guide. */
export function snippet(heading: string, id = "") {
  const [, html] = /```html\n(.*?)```/s.exec(GUIDE.slice(GUIDE.indexOf(`# ${heading}\n`)));
  return html.replace(/\bID\b/g, id);
}

/** As a browser that blocks cookies treats a frame: even looking at its storage throws. */
function blockStorage() {
  if (window === top) return;
  const refuse = () => {
    throw new DOMException("Access is denied for this document.", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(window, name, { get: refuse });
  }
  Object.defineProperty(document, "cookie", { get: () => "", set: () => {} });
}

function takeNotes() {
  Object.assign(window, { fired: [], messages: [] });
  for (const type of ["start", "score", "result"]) {
    document.addEventListener(type, ({ detail }) => window.fired.push({ type, ...detail }));
  }
  addEventListener("message", ({ data }) => window.messages.push(data));
}

export const fired = (page: Page, type: string) =>
  page.evaluate((wanted) => window.fired.filter(({ type }) => type === wanted), type);

/** The requests that reach the Worker and the sockets that are open, from now on. */
export function traffic(page: Page) {
  const seen = { requests: [], sockets: 0, open: 0 };
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (/^\/(api|embed|fragments)\//.test(pathname)) seen.requests.push(pathname);
  });
  page.on("websocket", (socket) => {
    seen.sockets++;
    seen.open++;
    socket.on("close", () => seen.open--);
  });
  return seen;
}

export const test = base.extend({
  framesCanStore: [false, { option: true }],
  /** Opens this HTML as a page of another site, and gives its first frame. */
  paste: async ({ page, baseURL, framesCanStore }, use) => {
    let body = "";
    const site = createServer((_request, response) => {
      response.setHeader("Content-Type", "text/html; charset=utf-8");
      response.end(`<!doctype html><html lang="en"><title>A convention</title><main>${body}</main></html>`);
    });
    await new Promise((listening) => site.listen(0, "127.0.0.1", listening));
    await page.emulateMedia({ reducedMotion: "reduce" });
    if (!framesCanStore) await page.addInitScript(blockStorage);
    await page.addInitScript(takeNotes);
    await use(async (html) => {
      body = html.replaceAll("https://bandeira.example", baseURL);
      await page.goto(`http://localhost:${site.address().port}/`);
      return page.locator("iframe").first().contentFrame();
    });
    site.closeAllConnections();
    site.close();
  },
});

export const resign = (api, id: string, token: string) =>
  api(`/matches/${id}/commands`, { id: crypto.randomUUID(), type: "resign" }, token);

/** A RELOAD match in its lobby, with both red seats taken under this name. */
export async function gathered(api, name: string) {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf", options: { characters: "none" } });
  const { token } = await api(`/matches/${id}/seats`, { seats: ["red1", "red2"], name });
  return { id, token, start: () => api(`/matches/${id}/start`, {}, hostToken), end: () => resign(api, id, token) };
}
