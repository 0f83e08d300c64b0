import { type Launched, launch, scratchFolder } from "../../scripts/launch.ts";
import { expect, expectAccessible, test } from "./support.ts";

const PHRASE = "pão de ló";
const NAME = "Agrupamento 1234 São Domingos";
let site: Launched;

test.beforeAll(async () => {
  const settings = { CREATE_PASSPHRASE: PHRASE, SITE_NAME: NAME, SITE_ACCENT: "#1b6b3a" };
  site = await launch(process.execPath, ["dist/cli.js", "--port", "0", "--data", scratchFolder()], ".", settings);
});
test.afterAll(() => site.kill());

test("a site with its own name asks for its passphrase once, and never of a guest", async ({ page, visitor }) => {
  await page.goto(site.url);
  const friends = page.getByRole("button", { name: /friends/i }).first();
  const field = page.getByRole("textbox", { name: "Passphrase" });
  await friends.click();
  await expect(field).toBeFocused();
  await expect(field).toHaveAttribute("autocorrect", "off");
  await page.keyboard.press("Escape");
  await expect(page.locator(".toast")).toContainText("needs its passphrase");
  await friends.click();
  await field.fill("pao de lo");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("That is not this site's passphrase.");
  await expectAccessible(page);
  await field.fill(PHRASE);
  await field.press("Enter");
  await page.waitForURL(/\/m\//);
  await expect(page).toHaveTitle(new RegExp(NAME));
  await expect(page.locator(".logo")).toHaveText(NAME);
  const isCut = (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight * 1.25;
  expect(await page.locator(".logo span").evaluate(isCut)).toBe(false);

  const guest = await visitor();
  await guest.goto(page.url());
  await expect(guest.getByRole("button", { name: /^Join/ }).first()).toBeVisible();
  await expect(guest.locator("html")).toHaveCSS("--accent", "#1b6b3a");
  await expect(guest.getByRole("dialog")).toHaveCount(0);
  await expectAccessible(guest);

  await page.goto(site.url);
  await friends.click();
  await page.waitForURL(/\/m\//);
});

test("a sandboxed play embed asks too", async ({ page }) => {
  const club = `${site.url}/club`;
  const body = `<iframe sandbox="allow-scripts" width="360" height="500" src="/embed/play/reload-ctf"></iframe>`;
  await page.route(club, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(club);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Play" }).click();
  await frame.getByRole("textbox", { name: "Passphrase" }).fill(PHRASE);
  await frame.getByRole("button", { name: "Continue" }).click();
  await expect.poll(() => page.frames()[1].url()).toMatch(/\/embed\/\w{24}/);
});

test("a tournament asks again when the passphrase has changed", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("bandeira:passphrase", '"last year\'s"'));
  await page.goto(`${site.url}/events/new`);
  await page.getByRole("textbox").first().fill("Cup");
  await page.locator("textarea").fill("Owls\nFoxes");
  await page.locator("button.primary.big").click();
  await expect(page.getByRole("dialog")).toContainText("has changed");
  await page.getByRole("textbox", { name: "Passphrase" }).fill(PHRASE);
  await page.keyboard.press("Enter");
  await page.waitForURL(/\/organiser/);
  await expect(page.locator(".ev-cards .site-mark").first()).toHaveText(NAME);
});
