import { arranged, CAUSEWAY, caughtUp, choice, hex, log, spot } from "./reload-table.ts";
import { expect, expectAccessible, test } from "./support.ts";

const TEAMS = [
  ["red1", "red2"],
  ["blue1", "blue2"],
];
const button = (page, name) => page.getByRole("button", { name });

/** One capture wins. Red lands beside Blue's flag and does nothing, and then Blue takes Red's and wins. */
async function thrownAway(api) {
  const match = await arranged(api, { map: CAUSEWAY, superstar: 20 }, { tokens: TEAMS });
  await match.land("red1", "0,0");
  await match.play("red1", { type: "end-turn" });
  await match.land("blue1", "1,0");
  for (const action of [
    { type: "run", to: "0,0" },
    { type: "loot", what: "flag" },
    { type: "run", to: "1,0" },
    { type: "run", to: "2,0" },
    { type: "activate" },
  ])
    await match.play("blue1", action);
  expect((await api(`/matches/${match.id}`)).result.winners).toEqual(["blue"]);
  return match;
}

/** The methods of every call to the API from now on. */
function callsOf(page) {
  const methods = new Set();
  page.on("request", (request) => request.url().includes("/api/") && methods.add(request.method()));
  return methods;
}

test("a hint draws the whole plan, says why, and its first step is one press", async ({ page, api }) => {
  const { id, land, linkOf } = await arranged(api, { map: CAUSEWAY, superstar: 20 }, { tokens: TEAMS });
  await land("red1", "1,0");
  await page.goto(linkOf("red1"));
  await caughtUp(page, api, id);
  const { version } = await api(`/matches/${id}`);
  await spot(page, "hint").first().click();

  await expect(page.locator(".rl-hint-why")).toContainText("You can capture this turn");
  const steps = page.getByRole("list", { name: "The whole plan" }).getByRole("listitem");
  await expect(steps.filter({ hasText: /flag/i }).first()).toBeVisible();
  await expect(page.locator(".rl-hint-marks .step")).toHaveCount((await steps.count()) - 1);
  await expect(page.locator(".rl-hint-marks .run")).toHaveCount(2);
  await expectAccessible(page);
  expect((await api(`/matches/${id}`)).version).toBe(version);

  await page.locator(".rl-hint-panel .rl-choice").first().click();
  await expect.poll(async () => (await api(`/matches/${id}`)).version).toBe(version + 1);
});

test("a review finds the turn that threw the match, and plays the better line", async ({ page, api }) => {
  const { linkOf } = await thrownAway(api);
  const calls = callsOf(page);
  await page.goto(linkOf("red1"));
  await button(page, "Review with the coach").click();

  await expect(page.getByRole("heading", { name: "Red's chance of winning" })).toBeVisible();
  await expect(page.locator(".rl-review-lessons li")).toHaveText([/Turn 1.*You can capture this turn/]);
  await expect(page.locator(".rl-review-account")).toContainText("what you could change was in your choices");
  await expect(page.locator(".rl-review-account dd").first()).toHaveText("0");
  await page.getByRole("slider", { name: "Turn to look at" }).press("End");
  await expect(page.locator(".rl-review-course b")).toHaveText(/^Turn 2, .* to 0%$/);
  await expectAccessible(page);

  await button(page, "Show me").click();
  await expect(log(page)).toContainText("captures", { timeout: 45_000 });
  await page.reload();
  await page.getByRole("radio", { name: "What you did" }).check();
  await expect(log(page)).not.toContainText("captures");
  await expectAccessible(page);
  await button(page, "Back to the review").click();
  await button(page, "Leave the review").click();
  await expect(button(page, "Review with")).toBeVisible();
  expect([...calls]).toEqual(["GET"]);
});

test("a watcher's review has either team's chance, and judges nobody", async ({ page, api }) => {
  const { id } = await thrownAway(api);
  await page.goto(`/m/${id}?review=0`);
  await expect(page.locator(".rl-review-account")).toContainText("Choices are judged only for the people");
  await page.getByRole("radio", { name: "Blue" }).check();
  await expect(page.getByRole("heading", { name: "Blue's chance of winning" })).toBeVisible();
  await expect(button(page, "Show me")).toHaveCount(0);
});

test("Play from here tries a moment again against bots, and leaves the match as it was", async ({ page, api }) => {
  const { id, linkOf } = await thrownAway(api);
  const before = await api(`/matches/${id}`);
  const calls = callsOf(page);
  await page.goto(linkOf("red1"));
  await button(page, "Review with the coach").click();
  await button(page, "Play from here").click();
  const bar = page.getByRole("region", { name: "Practice, not saved" });
  await expect(bar).toContainText("Red, from turn 1");
  await expectAccessible(page);

  /** Takes the coach's first step, over and over, until the practice is won. */
  await expect(async () => {
    await page.evaluate(() => document.querySelector<HTMLElement>('[data-spot="skip"]')?.click());
    if (await page.locator(".rl-practice-result").isVisible()) return;
    await spot(page, "hint").first().click({ timeout: 1000 });
    await page.locator(".rl-hint-why").waitFor({ timeout: 3000 });
    await page.locator(".rl-hint-panel .rl-choice").first().click({ timeout: 1000 });
    throw new Error("The practice goes on.");
  }).toPass({ intervals: [100], timeout: 60_000 });
  await expect(page.locator(".rl-practice-result")).toHaveText("You won this time!");

  await button(page, "Try again").click();
  await hex(page, "0,0").click();
  await choice(page, /^Land/).click();
  await spot(page, "undo").click();
  await hex(page, "0,0").click();
  await choice(page, /^Land/).click();
  await spot(page, "end-turn").click();
  await choice(page, /^End/).click();
  await expect(log(page)).toContainText("Turn 2");

  await page.goBack();
  await expect(page.getByRole("heading", { name: "Your costliest turns" })).toBeVisible();
  expect([...calls]).toEqual(["GET"]);
  expect((await api(`/matches/${id}`)).version).toBe(before.version);
});
