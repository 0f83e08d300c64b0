import { Client } from "../../bench/client.ts";
import { UNLIMITED } from "../../bench/load/network.ts";
import { firstVisit } from "../../bench/load/visit.ts";
import { arrangeVisits, TARGETS } from "../../bench/load/visits.ts";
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
