import { readFile } from "node:fs/promises";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support.ts";

const [MARKUP, FORMULA] = ["<b>Zé</b>", "=1+1"];

const cup = (fields = {}) => ({ name: MARKUP, game: "territories", format: "round-robin", ...fields });

async function expectNamesAsText(page) {
  await expect(page.locator("main")).toContainText(MARKUP);
  await expect(page.locator("main")).toContainText(FORMULA);
  await expect(page.locator("b", { hasText: "Zé" })).toHaveCount(0);
}

test("an organiser runs a knockout, and a team's one link leads it to each table", async ({ page, visitor, api }) => {
  test.slow();
  await page.goto("/");
  await page.getByRole("link", { name: "Run a tournament" }).click();
  await page.getByLabel("Name of the event").fill(`${MARKUP} Cup`);
  await page.getByRole("radio", { name: "Territories" }).check();
  await page.getByLabel("Teams, one a line").fill("1. Lobos\n2. lobos");
  await expect(page.getByText("“lobos” is on the list twice")).toBeVisible();
  await page.getByLabel("Teams, one a line").fill(`1. Lobos\r\n\r\n2. ${MARKUP}\r\n3) ${FORMULA}\r\n`);
  await expect(page.getByText("3 teams: 2 matches in 2 rounds, with 1 bye.")).toBeVisible();
  await expectNamesAsText(page);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Create the event" }).click();

  await page.getByRole("button", { name: MARKUP }).click();
  const link = await page.getByRole("textbox", { name: "Private link" }).inputValue();
  await page.getByRole("button", { name: "Close" }).click();
  expect(page.url()).not.toContain("#");
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: /^QR/ })).toHaveCount(3);
  await expectNamesAsText(page);
  await page.emulateMedia({ media: "screen" });

  const team = await visitor({ locale: "pt-PT", viewport: SMALL_PHONE });
  await team.goto(link);
  await team.getByRole("button", { name: "Estamos a postos" }).click();
  await expect(team.getByText(`À espera da equipa ${FORMULA}`)).toBeVisible();
  await expectNamesAsText(team);
  await expectAccessible(team);

  await page.getByRole("radio", { name: "Tables" }).check();
  await page.getByRole("button", { name: /Ready.*Semi-finals/ }).click();
  await page.getByRole("button", { name: "Start without waiting" }).click();
  await team.waitForURL(/\/m\/\w+$/);
  const semiFinal = team.url();
  await expect(page.getByRole("link", { name: "Open as organiser" })).toHaveAttribute("href", /^\/m\/\w+#host=\w+$/);
  await page.getByRole("radio", { name: `${MARKUP} wins` }).check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Confirm" }).click();

  await team.getByRole("link", { name: "Voltar ao evento" }).click();
  await expect(team).toHaveURL(link);
  await team.getByRole("button", { name: "Estamos a postos" }).click();
  await page.getByRole("button", { name: /Lobos.*Ready.*Final/ }).click();
  await page.getByRole("button", { name: "Start without waiting" }).click();
  await team.waitForURL(/\/m\/\w+$/);
  expect(team.url()).not.toBe(semiFinal);
  const token = link.split("=")[1];
  await api(`/matches/${team.url().split("/").at(-1)}/commands`, { id: "r", type: "resign" }, token);
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("heading", { name: "Champions Lobos" })).toBeVisible();
  await team.goto(link);
  await expect(team.getByText("A tua equipa foi eliminada")).toBeVisible();
});

test("the public page, the projector and the embed follow every table on one connection each", async ({
  page,
  api,
}) => {
  const { id, hostToken } = await api("/events", cup({ teams: [MARKUP, FORMULA, "Lobos", "Águias"] }));
  const command = (body) => api(`/events/${id}/commands`, body, hostToken);
  await command({ type: "start", table: 0 });
  await command({ type: "start", table: 1 });
  for (const [index, path] of [`/e/${id}?screen=big`, `/embed/e/${id}?theme=light`, `/e/${id}`].entries()) {
    const sockets = [];
    page.on("websocket", (socket) => sockets.push(socket));
    await page.goto(path);
    await expect(page.locator(".ev-live .playing")).toHaveCount(2);
    await command({ type: "settle", table: index + 2, winners: ["red", "blue"] });
    await expect(page.locator("td.played", { hasText: /[12]/ })).toHaveCount(index === 0 ? 2 : 4);
    await expectNamesAsText(page);
    await expectAccessible(page);
    expect(sockets).toHaveLength(1);
    if (index < 2) continue;
    for (const table of [0, 1, 5]) await command({ type: "settle", table, winners: ["red"] });
  }
  await expect(page.locator(".ev-champions")).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Standings (CSV)" }).click(),
  ]);
  const csv = await readFile(await download.path(), "utf8");
  expect(csv).toContain(`,"'${FORMULA}",`);
  expect(csv).toContain(`,${MARKUP},`);
});

test("without a socket the page polls, but not while it is hidden", async ({ page, api }) => {
  const { id, hostToken } = await api("/events", cup({ teams: [MARKUP, FORMULA] }));
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.clock.install();
  let polls = 0;
  page.on("request", (request) => {
    if (request.url().endsWith(`/api/events/${id}`)) polls++;
  });
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  async function expectSilence() {
    await page.clock.runFor(11_000);
    await page.evaluate(() => fetch("/api/health"));
    const before = polls;
    await page.clock.runFor(300_000);
    await page.evaluate(() => fetch("/api/health"));
    expect(polls).toBe(before);
  }
  await page.goto(`/e/${id}`);
  await expectNamesAsText(page);
  await setHidden(true);
  await expectSilence();
  await api(`/events/${id}/commands`, { type: "settle", table: 0, winners: ["blue"] }, hostToken);
  await setHidden(false);
  await expect(page.getByRole("heading", { name: `Champions ${FORMULA}` })).toBeVisible();
});

test("a wrong private link costs the browser nothing: home still leads to the event, and to deleting it", async ({
  page,
  api,
}) => {
  const { id, privateUrl } = await api("/events", cup({ teams: ["Ana", "Bia"] }));
  await page.goto(privateUrl);
  await expect(page.getByRole("heading", { name: "Team links" })).toBeVisible();
  await page.goto(`/e/${id}/organiser#token=0000`);
  await expect(page.getByRole("alert")).toHaveText("This private link is not valid for this event.");
  await page.goto("/");
  await page.getByRole("link", { name: MARKUP }).click();
  await page.getByRole("button", { name: "Delete the event" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await page.waitForURL("/");
  await expect(page.getByRole("link", { name: "Run a tournament" })).toBeVisible();
  await expect(page.getByRole("link", { name: MARKUP })).toHaveCount(0);
  expect((await page.goto(`/e/${id}`))?.status()).toBe(404);
});

test("a kept form reopens with each game's own choices, and makes the event with them", async ({ page }) => {
  const kept = { name: "Cup", teams: "Wolves\nEagles", format: "knockout", game: "territories" };
  const choices = { clock: "daily", board: "party", minutes: "25", judge: "rival" };
  await page.addInitScript(
    (plan) => localStorage.setItem("bandeira:event-plan", plan),
    JSON.stringify({ ...kept, ...choices }),
  );
  await page.goto("/events/new");
  await expect(page.getByLabel("Length in minutes")).toHaveValue("25");
  await page.getByText("RELOAD", { exact: true }).click();
  await expect(page.getByRole("radio", { name: "A day a turn" })).toBeChecked();
  await page.getByText("Territories", { exact: true }).click();
  const creation = page.waitForRequest(/\/api\/events\?/);
  await page.getByRole("button", { name: "Create the event" }).click();
  expect((await creation).postDataJSON().options).toMatchObject({ board: "party", minutes: 25, judge: "rival" });
  await expect(page).toHaveURL(/\/organiser/);
});
