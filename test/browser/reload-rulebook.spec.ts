import { CARD_IDS } from "../../rules/reload-ctf/cards.ts";
import { CHARACTER_IDS } from "../../rules/reload-ctf/characters.ts";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support.ts";

test.use({ viewport: SMALL_PHONE });

test("the rules can be read without scripts", async ({ visitor }) => {
  const page = await visitor({ javaScriptEnabled: false });
  await page.goto("/rules/reload-ctf");
  await expect(page.getByRole("heading", { name: "In one minute" })).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "The flag fills one hand" })).toContainText("Published");
  await expect(page.locator(".rl-card")).toHaveCount(CARD_IDS.length + CHARACTER_IDS.length);
  await expect(page.getByText("This table is unofficial")).toBeVisible();
});

test("a link to a chapter opens it in the visitor's language", async ({ page }) => {
  await page.goto("/rules/reload-ctf?lang=pt#flags");
  await expect(page.getByRole("heading", { name: "Bandeiras" })).toBeInViewport();
  await expectAccessible(page);
});
