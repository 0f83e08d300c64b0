import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { DESKTOP, expect, expectAccessible, test } from "./support.ts";
import { press } from "./territories-support.ts";

async function lobby(api, options = {}, names = { red1: "Ana", red2: "Rui", blue1: "Eva" }) {
  const { id, hostToken: host } = await api("/matches", { game: "reload-ctf", options });
  const tokens = {};
  for (const [seat, name] of Object.entries(names))
    tokens[name] = (await api(`/matches/${id}/seats`, { seats: [seat], name })).token;
  const command = (token, fields) => api(`/matches/${id}/commands`, { id: randomUUID(), ...fields }, token);
  return { id, host, tokens, command, start: () => api(`/matches/${id}/start`, { bots: "easy" }, host) };
}

const myKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /^bandeira:(key|board):/.test(key)).length);

test("a host is asked to save, and the link and the file each bring back matches, events and boards", async ({
  page,
  visitor,
  api,
}) => {
  const { id, host } = await lobby(api, { clock: "daily" });
  const event = await api("/events", {
    name: "Cup",
    game: "reload-ctf",
    format: "knockout",
    teams: [{ name: "A" }, { name: "B" }],
  });
  await page.goto(`/e/${event.id}/organiser#token=${event.hostToken}`);
  await expect(page.getByText("Only this browser holds your organiser")).toBeVisible();
  await page.goto("/territories/editor");
  await page.getByLabel("Name of the board").fill("Secret garden");
  await page.keyboard.press("Tab");
  await page.goto(`/m/${id}#host=${host}`);
  await expect(page.getByText("Only this browser holds your organiser")).toBeVisible();
  const upload = page.context().waitForEvent("request", (request) => request.method() === "PUT");
  const [saving] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "Save my seats" }).click(),
  ]);
  const link = await saving.getByRole("textbox", { name: "Private link to your seats" }).inputValue();
  await expect(saving.getByText("1 match, 1 tournament and 1 board")).toBeVisible();
  await expect(page.getByText("Only this browser holds your organiser")).toHaveCount(0);
  const kept = await (await page.request.get((await upload).url())).text();
  for (const secret of [host, "Secret garden", link.split("=")[1]])
    expect((await upload).url() + kept).not.toContain(secret);
  await expectAccessible(saving);
  const [file] = await Promise.all([saving.waitForEvent("download"), press(saving, "Download as a file")]);

  const phone = await visitor();
  await phone.goto(link);
  await expect(phone.getByText("1 match, 1 tournament and 1 board")).toBeVisible();
  expect(await myKeys(phone)).toBe(0);
  await press(phone, "Add them to this browser");
  await phone.getByRole("link", { name: /Waiting to start/ }).click();
  await expect(phone.getByRole("button", { name: /^Start/ })).toBeVisible();
  await expect(phone.getByText("Only this browser holds your organiser")).toHaveCount(0);

  await saving.getByText("Has someone else seen the link?").click();
  await press(saving, "Delete the link");
  await expect(saving.getByText("The link no longer works.")).toBeVisible();
  const laptop = await visitor();
  await laptop.goto(link);
  await laptop.getByRole("link", { name: "Use a file instead" }).click();
  const whole = readFileSync(await file.path());
  const choose = (buffer) =>
    laptop.getByLabel("Or choose your file").setInputFiles({ name: "seats.json", mimeType: "", buffer });
  await choose(whole.subarray(0, 200));
  await expect(laptop.getByRole("alert")).toContainText("is not a whole file of saved seats");
  await choose(Buffer.concat([Buffer.from("\ufeff"), whole]));
  await press(laptop, "Add them to this browser");
  await expect(laptop.getByRole("link", { name: /^Cup/ })).toBeVisible();
  expect(await myKeys(laptop)).toBe(3);
});

test("an iPhone that asks to be told is shown how to install, and the app opens in its seat", async ({
  visitor,
  api,
}) => {
  const { id, tokens } = await lobby(api, { clock: "daily" });
  const [safari, app] = [await visitor(), await visitor()];
  await safari.addInitScript(() => {
    delete window.Notification;
    navigator.standalone = false;
  });
  await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await safari.goto(`/m/${id}#token=${tokens.Ana}`);
  await press(safari, "Notify me");
  await safari.getByRole("link", { name: "Show me how" }).click();
  await expect(safari.getByText("Choose “Add to Home Screen”.")).toBeVisible();
  const manifest = await safari.request.get(await safari.locator("link[rel=manifest]").getAttribute("href"));
  expect(await manifest.json()).not.toHaveProperty("start_url");

  await app.goto(safari.url());
  await expect(app.locator("#seat-red1")).toContainText("Ana you");
  await app.goto(safari.url());
  await expect(app.getByRole("heading", { name: "Your matches" })).toBeVisible();
});

test("someone who lost their seat asks from the public link, and a teammate lets them in", async ({
  page: lost,
  visitor,
  api,
}) => {
  const match = await lobby(api);
  await match.start();
  const [rui, eva] = [await visitor(), await visitor()];
  await rui.goto(`/m/${match.id}#token=${match.tokens.Rui}`);
  await eva.goto(`/m/${match.id}#token=${match.tokens.Eva}`);
  await lost.goto(`/m/${match.id}?transport=poll`);
  await expect(lost.getByRole("button", { name: "Lost your seat?" })).toBeVisible();
  await press(lost, "Lost your seat?");
  await lost.getByRole("dialog").getByRole("button", { name: /^Eva/ }).click();
  await press(eva, "Refuse");
  await expect(lost.getByRole("alert")).toContainText("You were not let in.");
  await press(lost, /^Ana/);
  const code = await lost.locator(".ask-back strong").innerText();
  await expect(rui.getByText(`come back as Ana. Check that their screen shows ${code}`)).toBeVisible();
  await expect(eva.getByText("come back as")).toHaveCount(0);
  await expectAccessible(lost);
  await lost.reload();
  await expect(lost.getByRole("button", { name: "Lost your seat?" })).toBeVisible();
  await press(rui, "Let them in");
  await expect(lost).toHaveTitle(/Your turn/);
  await expect(rui.getByText("come back as")).toHaveCount(0);
});

test("the home page says where it is your turn, keeps a record, and asks nothing about finished matches", async ({
  page,
  api,
}) => {
  const [won, lost, daily] = [
    await lobby(api),
    await lobby(api, {}, { red1: "Ana" }),
    await lobby(api, { clock: "daily" }),
  ];
  for (const match of [daily, won, lost]) {
    await match.start();
    await page.goto(`/m/${match.id}#token=${match.tokens.Ana}`);
    await expect(page).toHaveTitle(/Your turn/);
  }
  await page.goto("about:blank");
  await won.command(won.tokens.Eva, { type: "resign" });
  await lost.command(lost.tokens.Ana, { type: "resign" });
  await page.goto("/");
  await expect(page.locator(".your-matches a").first()).toContainText(/Your turn · 2[34] hours left/);
  await expect(page.locator(".your-matches .turn")).toHaveCount(1);
  await expect(page.locator(".home-you tbody tr")).toHaveText(["Easy bots101", "Eva100"]);
  await press(page, "Give your name");
  await page.getByLabel("Your name").fill("Ana Luz");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  await page.setViewportSize(DESKTOP);

  const asked = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(new URL(request.url()).pathname));
  await page.reload({ waitUntil: "networkidle" });
  await expect(page.getByRole("heading", { name: "You play as Ana Luz" })).toBeVisible();
  expect(asked).toEqual([`/api/matches/${daily.id}/summary`]);
});
