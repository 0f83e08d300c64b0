import { chromiumOptions } from "../../scripts/chromium.ts";
import { fired, snippet, test } from "./embed-support.ts";
import { expect } from "./support.ts";

// Playwright's own list of disabled features has storage partitioning in it. A later list replaces that one.
const launch = chromiumOptions();
test.use({
  framesCanStore: true,
  launchOptions: { ...launch, args: [...launch.args, "--disable-features=Translate"] },
});

test("with partitioned storage, the Play frame leads back to a rematch, asks before replacing it, and outlives it", async ({
  page,
  paste,
}) => {
  const frame = await paste(snippet("A Play button"));
  async function press(...names) {
    for (const name of names) await frame.getByRole("button", { name, exact: true }).click();
  }
  async function started(count) {
    await expect.poll(() => fired(page, "start")).toHaveLength(count);
    return (await fired(page, "start")).at(-1).match;
  }
  await press("Play", "Menu", "Resign", "Resign", "Rematch");
  const rematch = await started(2);

  const tab = await page.context().newPage();
  await tab.goto("/api/health");
  expect(await tab.evaluate(() => localStorage.length)).toBe(0);
  await tab.close();

  await page.reload();
  await press("Play");
  await expect(frame.getByRole("alert")).toContainText("Your match is not over.");
  await press("Back to your match");
  expect(await started(1)).toBe(rematch);

  await press("Menu", "Delete the match", "Delete the match", "Play a new match");
  await expect(frame.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await expect(frame.getByRole("button", { name: "Back to your match" })).toBeHidden();
});
