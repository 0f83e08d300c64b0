import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { MAP_BOOK } from "../../rules/reload-ctf/maps.ts";
import { DESKTOP, expect, expectAccessible, SMALL_PHONE, test } from "./support.ts";

test.use({ viewport: SMALL_PHONE, hasTouch: true });

const hex = (page: Page, at: string) => page.locator(`[data-at="${at}"]`);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const radio = (page: Page, name: string | RegExp) => page.getByRole("radio", { name, exact: true });
const load = (page: Page, text: string) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "map.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function startedMatch(page: Page, api) {
  await expect(page).toHaveURL(/\/m\//);
  return api(`/matches/${new URL(page.url()).pathname.split("/").at(-1)}`);
}

test("a map painted by touch, mouse and keyboard becomes a match with its own numbers", async ({ page, api }) => {
  await page.goto("/reload-ctf/editor");
  await button(page, "Start from…").tap();
  await button(page, "Open sea").tap();
  await button(page, "Mirror").tap();
  await radio(page, "Red HQ").tap();
  await hex(page, "-2,0").tap();
  await expect(page.getByRole("status")).toContainText("There is no way between the two HQs");
  await expect(button(page, "Start a match")).toBeDisabled();

  await radio(page, "Jungle").tap();
  await hex(page, "-1,0").dragTo(hex(page, "0,0"), { steps: 4 });
  await expect(page.getByRole("status")).toContainText("Ready to play5 of 61 hexes");
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("status")).toContainText("2 of 61 hexes");
  await button(page, "Redo").tap();

  await radio(page, "Wall").tap();
  await hex(page, "-1,0").focus();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(hex(page, "0,0")).toHaveAccessibleName("0,0: Jungle, 2 walls");
  await page.getByLabel("Name").fill("Ponte <b>");
  await expectAccessible(page);
  expect(Math.round((await hex(page, "0,0").boundingBox()).width)).toBeGreaterThanOrEqual(44);

  await page.reload();
  await button(page, "Start a match").tap();
  await expect(radio(page, /^Ponte <b>/)).toBeChecked();
  await radio(page, "All alike").tap();
  await radio(page, "Wins at once").tap();
  await radio(page, "A day a turn").tap();
  await radio(page, "Hard").tap();
  await page.getByText("Fame values and Superstar").tap();
  await page.getByRole("textbox", { name: "Capture" }).fill("14");
  const superstar = page.getByRole("textbox", { name: "Superstar" });
  await superstar.fill("5");
  await button(page, "Play against bots").tap();
  await expect(superstar).toBeFocused();
  await expect(page.getByRole("alert")).toHaveText("A whole number from 10 to 1000.");
  await expectAccessible(page);
  await superstar.fill("77");
  await button(page, "Play against bots").tap();

  const { status, seats, view } = await startedMatch(page, api);
  expect([status, seats[1].bot]).toEqual(["playing", "hard"]);
  expect(view).toMatchObject({ superstar: 77, fameValues: { capture: 14 }, secondCapture: "wins", clock: "daily" });
  expect(view.map).toMatchObject({ name: "Ponte <b>", hexes: { length: 5 }, walls: { length: 2 } });
  await expect(page.locator("[data-hex]")).toHaveCount(5);
});

test("a map travels by file and by link, and a bad file loses nothing", async ({ page, visitor }) => {
  await page.goto("/reload-ctf/editor");
  await button(page, "Start from…").tap();
  await page.getByRole("button", { name: MAP_BOOK.meadow.map.name.en }).tap();
  await radio(page, "Tower").tap();
  await hex(page, "0,-3").tap();
  await page.getByLabel("Name").fill("São João");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save JSON").tap()]);
  const saved = await readFile(await download.path(), "utf8");

  await load(page, saved.replace('"tower"', '"lava"'));
  await expect(page.getByRole("alert")).toContainText(/Hex no\. \d+: "terrain" must be one of/);
  await button(page, "Close").tap();
  await expect(hex(page, "0,-3")).toHaveAccessibleName("0,-3: Tower");
  await button(page, "Share a link").tap();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();

  const friend = await visitor({ locale: "pt-PT", viewport: DESKTOP });
  await friend.goto("/reload-ctf/editor");
  await load(friend, `\uFEFF${saved.replace("tower", "village").replaceAll("\n", "\r\n")}`);
  await expect(friend.getByLabel("Nome")).toHaveValue("São João");
  await friend.goto(link);
  await expect(hex(friend, "0,-3")).toHaveAccessibleName("0,-3: Torre");
  await friend.reload();
  await button(friend, "Desfazer").click();
  await expect(hex(friend, "0,-3")).toHaveAccessibleName("0,-3: Aldeia");
});

test("a map from the book opens a lobby for friends", async ({ page, api }) => {
  await page.goto("/reload-ctf/new");
  await radio(page, new RegExp(`^${MAP_BOOK.peaks.map.name.en}`)).tap();
  await button(page, "Play with friends").tap();
  expect(await startedMatch(page, api)).toMatchObject({ status: "lobby", title: MAP_BOOK.peaks.map.name });
});

test("bots check a map in a worker, and the figures last until it changes", async ({ page }) => {
  const scripts = [];
  page.on("request", (request) => /assets.*\.worker-/.test(request.url()) && scripts.push(request.url()));
  await page.goto("/reload-ctf/editor");
  await load(page, JSON.stringify(MAP_BOOK.fortress.map));
  const check = page.getByRole("region", { name: "How does it play?" });
  await expect(page.getByLabel("Name")).toHaveValue("Twin Forts");
  expect(scripts).toEqual([]);

  await button(page, "Check this map").tap();
  await button(page, "Cancel").tap();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, "Check this map").tap();
  await expect(check.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);
  await radio(page, "Water").tap();
  await hex(page, "-2,0").tap();
  await expect(check).toContainText("The map changed, so the check stopped.");
  await expect(button(page, "Check this map")).toBeDisabled();

  await button(page, "Undo").tap();
  await button(page, "Check this map").tap();
  await expect(check).toContainText(/\d+ of \d+ targets met/, { timeout: 90_000 });
  await expect(check.getByRole("listitem").filter({ hasText: "first round" })).toContainText("Missed");
  await expect(check.getByRole("listitem").filter({ hasText: "with a capture" })).toContainText("Met");
  await expect(hex(page, "-2,0")).toHaveAccessibleName("-2,0: Red HQ, stood on in 100% of matches");
  await expectAccessible(page);

  await hex(page, "0,0").tap();
  await expect(check).toContainText("The map has changed since these figures.");
  await expect(page.locator(".rl-editor-heat")).toHaveCount(0);
  await button(page, "Undo").tap();
  await expect(page.locator(".rl-editor-heat")).toHaveCount(MAP_BOOK.fortress.map.hexes.length);
});
