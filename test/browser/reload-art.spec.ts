import type { Locator, Page } from "@playwright/test";
import { arranged, CAUSEWAY, caughtUp, SEATS } from "./reload-table.ts";
import { expect, expectAccessible, test } from "./support.ts";

test.use({ viewport: { width: 360, height: 740 }, contextOptions: { reducedMotion: "reduce" } });

const figure = (page: Page, seat: string) => page.locator(`.rl-pawn[data-seat="${seat}"] .rl-figure`);

/** No box covers more than a tenth of another. Boxes have empty corners, so that little hides nothing. */
async function expectApart(things: Locator[]) {
  await expect(async () => {
    const boxes = await Promise.all(
      things.map((thing) => thing.evaluate((one) => one.getBoundingClientRect().toJSON())),
    );
    for (const [index, box] of boxes.entries()) {
      expect(box.width, `${things[index]}`).toBeGreaterThan(12);
      for (const other of boxes.filter((one) => one !== box)) {
        const width = Math.max(0, Math.min(box.right, other.right) - Math.max(box.left, other.left));
        const height = Math.max(0, Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top));
        expect((width * height) / (box.width * box.height), `${things[index]}`).toBeLessThan(0.1);
      }
    }
  }).toPass({ timeout: 5000 });
}

test("two, three or four figures hide neither each other nor the HQ, its flag or a crate", async ({ page, api }) => {
  const { id, play, land, linkOf } = await arranged(api, { map: CAUSEWAY });
  const run = async (seat: string, ...hexes: string[]) => {
    for (const to of hexes) await play(seat, { type: "run", to });
    await caughtUp(page, api, id);
  };
  const figures = (...seats: string[]) => seats.map((seat) => figure(page, seat));
  const hq = page.locator(".rl-hq.red");
  await page.goto(linkOf("red1"));
  await land("red1", "0,0");
  await play("red1", { type: "end-turn" });
  await land("blue1", "2,0");
  await run("blue1", "1,0");
  await expectApart([figure(page, "blue1"), page.locator(".rl-token .rl-crate-2")]);
  await run("blue1", "0,0");
  await expect(hq.locator('[href="#flag-red"]')).toBeVisible();
  await expectApart([hq, ...figures("red1", "blue1")]);
  await play("blue1", { type: "end-turn" });
  await land("red2", "0,0");
  await run("red2");
  await expectApart([hq, ...figures("red1", "blue1", "red2")]);
  await play("red2", { type: "end-turn" });
  await land("blue2", "2,0");
  await run("blue2", "1,0", "0,0");
  await expectApart([hq, ...figures(...SEATS)]);

  await play("blue2", { type: "loot", what: "flag" });
  await caughtUp(page, api, id);
  await expect(hq.locator('[href="#flag-red"]')).toHaveCount(0);
  await expectApart([page.locator('[data-seat="blue2"] .rl-carried'), ...figures("red1", "blue1", "red2")]);
});

test("the scenery is the same on every visit, and a move leaves it alone", async ({ page, api }) => {
  const { id, land, linkOf } = await arranged(api, { map: CAUSEWAY });
  const scenery = page.locator(".rl-map .rl-land");
  await page.goto(linkOf("red1"));
  const drawn = await scenery.innerHTML();
  await page.reload();
  await land("red1", "0,0");
  await caughtUp(page, api, id);
  await expect(figure(page, "red1")).toBeVisible();
  expect(await scenery.innerHTML()).toBe(drawn);
});

test("drawn gear stands side by side as upright cards, and every picture exists", async ({ page, api }) => {
  const { linkOf } = await arranged(api, {}, { setUp: false });
  await page.goto(linkOf("red1"));
  const cards = page.locator(".rl-draft .rl-card");
  await expect(cards).toHaveCount(2);
  await expectApart(await cards.all());
  for (const card of await cards.all()) {
    await expect(card).toBeInViewport({ ratio: 1 });
    const { width, height } = await card.boundingBox();
    expect(height).toBeGreaterThan(width);
  }
  await expectAccessible(page);

  await page.goto("/rules/reload-ctf");
  await expect(page.locator("#korat-body")).toBeAttached();
  const missing = await page
    .locator("use")
    .evaluateAll((uses) =>
      uses.map((use) => use.getAttribute("href").split("#")[1]).filter((id) => !document.getElementById(id)),
    );
  expect(missing).toEqual([]);
});
