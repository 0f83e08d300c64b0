import { gzipSync } from "node:zlib";
import { fired, gathered, snippet, test } from "./embed-support.ts";
import { tokenIn } from "./keys-support.ts";
import { DESKTOP, expect, expectAccessible, PHONE } from "./support.ts";

const heightOf = async (page) => (await page.locator("iframe").first().boundingBox()).height;
const expectTableHeight = (page) => expect.poll(() => heightOf(page)).toBeCloseTo(0.9 * PHONE.height, 0);

test("a Play button gives a visitor a match of their own, to play to its result", async ({ page, paste, api }) => {
  const frame = await paste(snippet("A Play button") + snippet("Listening to a match"));
  await expect(frame.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  await expect.poll(() => heightOf(page)).toBeLessThan(500);
  await expectAccessible(page);
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await expect.poll(() => fired(page, "start")).toHaveLength(1);
  const [{ match }] = await fired(page, "start");
  await expectTableHeight(page);
  const { version } = await api(`/matches/${match}`);
  await frame.locator("[data-action=character]").first().click();
  await expect.poll(async () => (await api(`/matches/${match}`)).version).toBeGreaterThan(version);

  await frame.getByRole("button", { name: "Menu" }).click();
  await frame.getByRole("button", { name: "Resign" }).click();
  await frame.getByRole("button", { name: "Resign" }).click();
  await expect(page.locator("#news")).toHaveText("Winners: blue");
  const { score, result } = await api(`/matches/${match}`);
  expect(await fired(page, "result")).toEqual([
    { type: "result", match, game: "reload-ctf", status: "finished", score, result },
  ]);

  await frame.getByRole("button", { name: "Rematch" }).click();
  await expect.poll(() => fired(page, "start")).toHaveLength(2);
  await expect(frame.locator("[data-action=character]").first()).toBeVisible();
});

test("Territories is played from a Play button, in a frame that may ask for the location", async ({ page, paste }) => {
  await page.context().grantPermissions(["geolocation"]);
  await page.context().setGeolocation({ latitude: 38.7, longitude: -9.1 });
  const frame = await paste(snippet("A Play button").replace("reload-ctf", "territories"));
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await frame.getByRole("button", { name: "Start the clock" }).click();
  await expectTableHeight(page);
  // The bot is racing for the same places, and may take the one that was chosen.
  await expect(async () => {
    await frame
      .getByRole("button", { name: /^Go to |Start the challenge/ })
      .click({ timeout: 3000 })
      .catch(() => {});
    await expect(frame.getByLabel("Your answer")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect(frame.locator("html")).toHaveAttribute("data-theme", "light");
  const locate = () =>
    new Promise((found, failed) =>
      navigator.geolocation.getCurrentPosition(({ coords }) => found(coords.latitude), failed),
    );
  expect(await frame.locator("html").evaluate(locate)).toBe(38.7);

  await frame.getByRole("button", { name: "Menu" }).click();
  await frame.getByRole("button", { name: "Resign" }).click();
  await frame.getByRole("button", { name: "Resign" }).click();
  await frame.getByRole("link", { name: "New match" }).click();
  await expect(frame.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("a visitor hosts a lobby inside the frame, which is as tall as the lobby", async ({ page, paste, baseURL }) => {
  const frame = await paste(snippet("A Play button"));
  await frame.getByRole("button", { name: "Invite friends" }).click();
  await expect(frame.getByRole("textbox", { name: "Link to the match" })).toHaveValue(
    new RegExp(`^${baseURL}/m/\\w+$`),
  );
  await frame.getByLabel("Your name").fill("Ana");
  await frame.getByRole("button", { name: "Take seat Red 1" }).click();
  await expect(frame.getByRole("button", { name: "Leave seat Red 1" })).toBeVisible();
  await expect.poll(() => frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
  expect(await fired(page, "start")).toEqual([]);
  await frame.getByRole("button", { name: "Start the match" }).click();
  await expect(frame.locator("[data-action=character]").first()).toBeVisible();
  await expectTableHeight(page);
  await expectAccessible(page);
});

for (const heading of ["One match", "A plain frame"]) {
  test(`${heading}: a visitor takes a seat, plays, and keeps it in a tab of its own`, async ({ page, paste, api }) => {
    const { id, start } = await gathered(api, "=1+1");
    const frame = await paste(snippet(heading, id));
    await expect(frame.getByText("=1+1")).toBeVisible();
    expect(await frame.locator("html").evaluate(() => window.origin === new URL(document.referrer).origin)).toBe(false);
    await expectAccessible(page);
    await frame.getByLabel("Your name").fill("<b>Zé</b>");
    await frame.getByRole("button", { name: "Take seat Blue 1" }).click();
    await expect(frame.locator("#seat-blue1")).toContainText("<b>Zé</b>");
    await start();
    if (heading === "One match") await expectTableHeight(page);
    await frame.locator("[data-action=keep]").first().click();
    await expect(frame.getByRole("log")).toContainText("<b>Zé</b> keeps");

    const follow = async (name) =>
      (await Promise.all([page.waitForEvent("popup"), frame.getByRole("link", { name }).click()]))[0];
    await (await follow("Bandeira home")).close();
    const tab = await follow("Open in its own tab");
    await expect(tab.getByRole("log")).toContainText("<b>Zé</b> keeps");
    await expect(tab).toHaveURL(`/m/${id}?lang=en`);
    const token = await tokenIn(tab, id);
    expect((await api(`/matches/${id}`, undefined, token)).you).toEqual(["blue1"]);
    const told = JSON.stringify(await page.evaluate(() => window.messages));
    expect(told).toContain(id);
    expect(told).not.toContain(token);
  });
}

test("the element loads when scrolled to, and believes only its own frame", async ({ page, paste, api, request }) => {
  const { id, token, start } = await gathered(api, "Ana");
  await start();
  const privateLink = `https://bandeira.example/m/${id}#token=${token}`;
  const twice = `${snippet("A scoreboard", privateLink)}<script src="https://bandeira.example/embed.js"></script>`;
  const frame = await paste(`<div style="height:3000px"></div>${twice}`);
  await expect(page.locator("iframe")).not.toHaveAttribute("src");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(page.locator("iframe")).toHaveAttribute("src", new RegExp(`/embed/${id}/score\\?[^#]*$`));
  await expect.poll(() => fired(page, "score")).not.toEqual([]);
  const content = () => frame.locator("body").evaluate((body) => Math.ceil(body.getBoundingClientRect().height));
  await expect.poll(async () => (await heightOf(page)) - (await content())).toBe(0);

  // One message has the right source and the wrong origin, and the other the reverse.
  await page.locator("iframe").evaluate((own) => {
    const data = { bandeira: "result", detail: {} };
    dispatchEvent(new MessageEvent("message", { data, origin: location.origin, source: own.contentWindow }));
    dispatchEvent(new MessageEvent("message", { data, origin: new URL(own.src).origin, source: window }));
  });
  expect(await fired(page, "result")).toEqual([]);
  expect(gzipSync(await (await request.get("/embed.js")).body()).length).toBeLessThanOrEqual(3000);
});

test("the share dialog's snippet shows on another site what its preview does", async ({ page, paste, api }) => {
  const { id, token } = await gathered(api, "<b>Zé</b>");
  await page.setViewportSize(DESKTOP);
  await page.goto(`/m/${id}#token=${token}`);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Put it on a website" }).click();
  const preview = page.frameLocator("iframe");
  await expect(preview.getByText("The match will appear here")).toBeVisible();
  await page.getByRole("radio", { name: "Its score" }).check();
  await page.getByRole("radio", { name: "Português" }).check();
  await page.getByLabel("Colour").fill("#123456");
  await expect(preview.getByText("Abre em")).toBeVisible();
  await expectAccessible(page);
  const code = await page.getByLabel("Paste this into your page").inputValue();
  expect(code).not.toContain(token);

  const frame = await paste(code);
  await expect(frame.getByText("Abre em")).toBeVisible();
  await expect(frame.locator("html")).toHaveCSS("--accent", "#123456");
});

test("the example page puts up a scoreboard when its visitor starts a match", async ({ page }) => {
  await page.goto("/example/");
  await page.frameLocator("#game iframe").getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.locator("#news")).toHaveText(/Red \d+, blue \d+/);
  await page.locator("#board").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("#board iframe").getByText("Live")).toBeVisible();

  // Here the frame has storage, so the match is still there after a reload.
  const match = await page.locator("#board > *").getAttribute("match");
  await page.reload();
  await page.locator("#game").scrollIntoViewIfNeeded();
  await page.frameLocator("#game iframe").getByRole("button", { name: "Back to your match" }).click();
  await expect(page.locator("#board > *")).toHaveAttribute("match", match);
});
