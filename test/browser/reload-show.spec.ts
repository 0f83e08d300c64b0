import type { Page } from "@playwright/test";
import { LESSONS } from "../../web/reload-ctf/tutorial/script.ts";
import { arranged, CAUSEWAY, caughtUp, hex, spot } from "./reload-table.ts";
import { expect, expectAccessible, test } from "./support.ts";

const scene = (page: Page) => page.locator(".rl-scene");
const dice = (page: Page) => page.locator(".rl-fight-panel");
const movingPawns = (page: Page) =>
  page
    .locator(".rl-body")
    .evaluateAll(
      (all) => all.flatMap((one) => one.getAnimations()).filter((one) => !(one instanceof CSSAnimation)).length,
    );

/** Keeps a scene's animations from ending, and the table's pauses too once `hold` is called. */
async function holdable(page: Page) {
  await page.addInitScript(() => {
    const [{ animate }, later] = [Element.prototype, setTimeout];
    Element.prototype.animate = function (...given) {
      return Object.assign(animate.apply(this, given), { playbackRate: 0 });
    };
    window.setTimeout = (then, ms, ...rest) => later(then, window.held && ms > 1500 ? 1e8 : ms, ...rest);
  });
  return () => page.evaluate(() => Object.assign(window, { held: true }));
}

/** Opens the tutorial, whose dice are scripted, and has it play one lesson. */
async function playLesson(page: Page, lesson: string) {
  const before = LESSONS.slice(
    0,
    LESSONS.findIndex(({ id }) => id === lesson),
  );
  const hold = await holdable(page);
  await page.goto(`/reload-ctf/tutorial#${before.flatMap(({ moves }) => moves).length}`);
  await expect(scene(page)).toBeAttached();
  await hold();
  await page.getByRole("button", { name: "Do it for me" }).click();
}

test("a knock-out is acted on the island before its dice, and a touch cuts to them", async ({ page }) => {
  await playLesson(page, "close");
  await expect(scene(page)).toContainText("RELOAD!");
  await expect(page.getByText("Red 2 goes for Blue 1…")).toBeVisible();
  await expect(page.locator('.rl-pawn[data-seat="blue1"]')).toBeAttached();
  expect(await movingPawns(page)).toBeGreaterThan(1);
  await expect(dice(page)).toBeHidden();
  await hex(page, "0,0").click();
  await expect(dice(page)).toContainText("Blue 1 goes down!");
  await expect(page.locator('.rl-pawn[data-seat="blue1"]')).toHaveCount(0);
  expect(await movingPawns(page)).toBe(0);
});

test("with reduced motion a shot is told on the island, and no pawn moves", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playLesson(page, "shoot");
  await expect(scene(page)).toHaveText(/^\+\d$/);
  expect(await movingPawns(page)).toBe(0);
});

test("a capture raises the flag under a banner with its fame", async ({ page }) => {
  await playLesson(page, "capture");
  await expect(page.locator(".rl-banner-capture")).toContainText("Capture!+25");
  await expect(scene(page).locator('[href="#flag-blue"]')).toBeAttached();
});

test("a watcher gets a broadcast, and can skip a fight or reload in the middle of one", async ({ page, api }) => {
  const { id, hostToken, play, land } = await arranged(api, { map: CAUSEWAY });
  await land("red1", "1,0");
  await play("red1", { type: "end-turn" });
  await land("blue1", "2,0");
  await play("blue1", { type: "run", to: "1,0" });
  const hold = await holdable(page);
  await page.goto(`/m/${id}#host=${hostToken}`);
  await caughtUp(page, api, id);
  await expect(spot(page, "fame")).toContainText("Ana");
  await expect(page.locator(".rl-news")).toHaveText("Blue 1 runs to the village.");
  await expect(page.locator(".rl-board, .rl-roster, .rl-table [aria-disabled=true], [data-spot=skip]")).toHaveCount(0);
  await page.getByRole("button", { name: "Characters" }).click();
  await expect(spot(page, "seat:blue1")).toBeVisible();
  await expectAccessible(page);

  await hold();
  await play("blue1", { type: "close" });
  await expect(page.locator(".rl-news")).toHaveText("Blue 1 goes for Red 1…");
  await page.reload();
  await hold();
  await expect(page.locator(".rl-news")).toHaveText("Blue 1 goes for Red 1…");
  await expect.poll(() => movingPawns(page)).toBeGreaterThan(1);
  await spot(page, "skip").click();
  await expect(page.locator(".rl-news")).toContainText("Blue 1 starts a fight.");
  await expect(page.locator(".rl-prop, .rl-fight-panel")).toHaveCount(0);
  expect(await movingPawns(page)).toBe(0);
});

test("a small embed holds the whole island, the score and the commentary", async ({ page, api }) => {
  const { id } = await arranged(api);
  await page.setViewportSize({ width: 300, height: 320 });
  await page.goto(`/embed/${id}?lang=pt&theme=light`);
  for (const part of [".rl-map", ".rl-fame", ".rl-status"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);
});

test("on a phone each action shows a large die and its whole name, in Portuguese", async ({ visitor, api }) => {
  const { land, linkOf } = await arranged(api, { map: CAUSEWAY });
  await land("red1", "0,0");
  const page = await visitor({ locale: "pt-PT", viewport: { width: 360, height: 740 } });
  await page.goto(linkOf("red1"));
  await expect(page.locator(".rl-row")).toHaveCount(6);
  for (const row of await page.locator(".rl-row").all()) {
    expect((await row.locator(".next").boundingBox()).width).toBeGreaterThan(28);
    await expect.poll(() => row.locator("small").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  }
});
