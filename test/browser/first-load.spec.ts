import { Client } from "../../bench/client.ts";
import { UNLIMITED } from "../../bench/load/network.ts";
import { firstVisit } from "../../bench/load/visit.ts";
import { arrangeVisits, TARGETS } from "../../bench/load/visits.ts";
import { loadKind } from "../../bench/reload-ctf/matches.ts";
import { expect, test } from "./support.ts";
import { boardOf, startMatch } from "./territories-support.ts";

/** The small frames are held to less than the target, with a tenth or so to spare. */
const mostBytes = (name: string): number => (/play embed|Scoreboard|Event/.test(name) ? 85_000 : TARGETS.bytes);

test("every first load stays within its requests and bytes", async ({ browser, baseURL }) => {
  const visits = await arrangeVisits(new Client(baseURL));
  for (const [name, visit] of Object.entries(visits)) {
    // Each of these fetches no more than another visit that is checked.
    if (/spectator|without|Territories, lobby/.test(name)) continue;
    // Portuguese is the longer, and both languages are split into scripts in the same way.
    for (const locale of name.endsWith("player") ? ["en-GB", "pt-PT"] : ["pt-PT"]) {
      const phone = { speed: UNLIMITED, slowdown: 1, locale };
      const { requests, bytes, exchanges } = await firstVisit(browser, Number(new URL(baseURL).port), visit, phone);
      const paths = exchanges.map(({ path }) => path);
      const told = `${name}, ${locale}:\n${exchanges.map(({ path, bytes }) => `${bytes} ${path}`).join("\n")}`;
      expect.soft(requests, told).toBeLessThanOrEqual(TARGETS.requests);
      expect.soft(bytes, told).toBeLessThanOrEqual(mostBytes(name));
      expect.soft(paths, told).not.toContain("/sw.js");
      // A script that the page does not name is found a round trip later.
      const html = await (await fetch(baseURL + visit.path, { headers: { "Accept-Language": locale } })).text();
      const named = html.match(/<script[^>]+>|<link[^>]+modulepreload[^>]*>/g).join();
      const late = paths.filter((path) => path.endsWith(".js") && !named.includes(path));
      expect.soft(late, told).toEqual([]);
    }
  }
});

test("a spectator sees the match in its page before any connection, and a player never sees that view", async ({
  page,
  api,
}) => {
  const match = await startMatch(api, { board: boardOf(5) });
  await page.routeWebSocket(/socket/, () => {});
  await page.route(/\/api\/matches\//, () => {});
  await page.goto(`/m/${match.id}`);
  await expect(page.locator(".tr-stands")).toContainText("Place A");
  await page.goto("about:blank");
  await page.goto(match.link("red"));
  await expect(page.locator(".loading")).toBeVisible();
  await expect(page.locator(".tr-stands")).toHaveCount(0);
});

test("a script that the page names and that fails to come is recovered", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(5) });
  await page.route(/assets\/territories\.en-/, (route) => route.abort(), { times: 1 });
  await page.goto(`/m/${match.id}`);
  await expect(page.getByText("Place A").first()).toBeVisible();
});

test("RELOAD's island is first drawn as it will stay, and its script runs while a key is checked", async ({
  page,
  baseURL,
}) => {
  const { id, tokens } = await new Client(baseURL).seat(loadKind.match, loadKind.seats);
  await page.addInitScript(() => {
    window.shapes = new Set();
    new MutationObserver(() => {
      const island = document.querySelector(".rl-map .rl-island");
      if (island) window.shapes.add(island.getAttribute("viewBox"));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.route(/\?since=0$/, async (route) => {
    // The script puts its pictures in the page.
    await page.locator("#crate").waitFor({ state: "attached" });
    await route.continue();
  });
  await page.goto(`/m/${id}#token=${tokens.red1}`);
  await expect(page.locator(".rl-hex").first()).toBeVisible();
  const shapes = await page.evaluate(() => [...window.shapes]);
  expect(shapes).toHaveLength(1);
  // On a phone it is given a quarter turn, which makes it taller than it is wide.
  const [, , width, height] = shapes[0].split(" ").map(Number);
  expect(height).toBeGreaterThan(width);
});
