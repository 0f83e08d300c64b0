import { test } from "./proxy.ts";
import { expect } from "./support.ts";
import { beginAt, boardOf, press, region, startMatch, winAt } from "./territories-support.ts";

test("a claim made with no signal counts after the rival's has passed by the clock", async ({ page, api, network }) => {
  const match = await startMatch(api, { board: boardOf(6), judge: "rival", verdictMinutes: 0.01 });
  const scores = async () => Object.values((await match.snapshot()).view.teams).map(({ score }) => score);
  await match.act("red", ...beginAt("t1"));
  await page.goto(network.url + match.link("red"));
  await expect(page.getByText("Sing a song.")).toBeVisible();
  network.set(502);
  await press(page, "We did it!");
  await match.act("blue", ...winAt("t2"));
  await expect.poll(scores).toEqual([0, 1]);
  network.set("pass");
  await expect.poll(scores).toEqual([1, 1]);
  await expect(region(page, "Outbox")).toBeEmpty();
});

test("the map and the result come by themselves after their requests have failed", async ({ page, api, network }) => {
  const match = await startMatch(api, { board: boardOf(3, true) });
  const hasFailed = (pattern) => network.seen.some(({ path, fault }) => fault !== "pass" && pattern.test(path));
  const MAP = /TerritoryMap/;
  network.set(({ path }) => (MAP.test(path) ? "drop" : "pass"));
  await page.goto(network.url + match.link("red"));
  await press(page, "Map");
  await expect.poll(() => hasFailed(MAP)).toBe(true);
  network.set("pass");
  await expect(page.locator(".leaflet-tile-loaded").first()).toBeVisible();

  network.set(503);
  await match.act("red", ...winAt("t1"));
  await match.command({ type: "end" });
  await expect.poll(() => hasFailed(/^\/api\/matches/)).toBe(true);
  network.set("pass");
  await expect(page.getByRole("row", { name: "Conquests 1 0" })).toBeVisible();
});
