import type { Page } from "@playwright/test";
import { LESSONS } from "../../web/reload-ctf/tutorial/script.ts";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support.ts";

test.use({ viewport: SMALL_PHONE, hasTouch: true, reducedMotion: "reduce" });

/** Waits for a lesson, with the table's pauses wound on. */
async function reach(page: Page, lesson: string) {
  const current = async () => {
    await page.clock.fastForward(3000);
    return page.locator(".rl-coach").getAttribute("data-lesson");
  };
  await expect.poll(current, { intervals: [20] }).toBe(lesson);
}

test("a newcomer who touches what is pointed at captures the flag, and is offered a match", async ({ page }) => {
  await page.clock.install();
  await page.goto("/reload-ctf/tutorial");
  for (const { id, moves } of LESSONS) {
    await reach(page, id);
    const { seat, action } = moves[0];
    if (id === "close") await expectAccessible(page);
    if (seat.startsWith("blue")) await page.getByRole("button", { name: "Next", exact: true }).tap();
    else {
      // The panel for gear opens by itself, and a card to keep or the end of the turn needs no confirming.
      if (action.type !== "equip") await page.locator("[data-pointed]").last().tap();
      if (!["keep", "end-turn"].includes(action.type)) await page.locator("[data-confirm]").tap();
    }
  }
  await reach(page, "done");
  await expect(page.locator(".rl-coach")).toContainText("Captured!");
  await page.getByRole("button", { name: "Next", exact: true }).tap();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Play against bots" }).tap();
  await expect(page).toHaveURL(/\/m\//);
  await expect(page.locator("[data-action=character]").first()).toBeVisible();
});

test("a newcomer who strays is led back, in Portuguese", async ({ page }) => {
  await page.goto("/reload-ctf/tutorial?lang=pt");
  const coach = page.locator(".rl-coach");
  await page.locator('[data-hex="1,-1"]').tap();
  await expect(coach.getByText("ainda não é isso")).toBeVisible();
  await coach.getByRole("button", { name: "Faz por mim" }).tap();
  await expect(coach).toContainText("Toca na Aldeia");
  await expect(coach.getByText("ainda não é isso")).toBeHidden();
});
