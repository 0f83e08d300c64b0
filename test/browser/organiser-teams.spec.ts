import { expect, expectAccessible, test } from "./support.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const radio = (page, name) => page.getByRole("radio", { name });
const pickTeams = (page, count) => page.getByLabel("Number of teams").selectOption(`${count} teams`);

async function matchId(page) {
  await page.waitForURL(/\/m\//);
  return new URL(page.url()).pathname.split("/").at(-1);
}

test("twelve teams get a ticket each, four to a page, and a rule page of their own", async ({ page, api }) => {
  await page.goto("/territories/new");
  await radio(page, "The other team").check();
  await pickTeams(page, 12);
  await expect(radio(page, "The other team")).toHaveCount(0);
  await expect(radio(page, "Each team")).toBeChecked();
  await expect(page.getByText("36 territories: about 3 for each team.")).toBeVisible();
  await radio(page, "A referee").check();
  await page.getByRole("textbox", { name: "Navy" }).fill("Gaivotas");
  await expectAccessible(page);
  await button(page, "Create the match").click();
  const id = await matchId(page);
  expect((await api(`/matches/${id}`)).options).toMatchObject({ teams: 12, open: 15, moveOn: true });

  await page.goto(`/territories/print?match=${id}`);
  await expect(page.getByRole("img", { name: /^QR code for / })).toHaveCount(12);
  await expect(page.locator(".or-ticket:has(.side-mark.navy)")).toContainText("GaivotasNavy team");
  expect(new Set(await page.locator(".or-ticket code").allTextContents()).size).toBe(12);
  await page.locator(".or-rules, .or-list").evaluateAll((sheets) => sheets.map((sheet) => sheet.remove()));
  for (const format of ["A4", "Letter"])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(3);

  await page.goto(`/rules/territories?match=${id}`);
  await expect(page.getByText("House rule 12 teams play")).toBeVisible();
  await expect(page.getByText("House rule While your claim waits")).toBeVisible();
  await expect(page.getByText("House rule Steal takes from any other team")).toBeVisible();
  await expect(page.locator("#shuffle .tr-trump-face")).toContainText("The other team with the fewest points");
  await expect(page.getByText("Not while either team")).toHaveCount(0);
});

test("the rule page tells of many teams and moving on, except to a match that has neither", async ({ page, api }) => {
  const told = page.getByText(/^Three to twelve teams$|your claim waits, you may pick/);
  await page.goto("/rules/territories");
  await expect(told).toHaveCount(2);
  const { id } = await api("/matches", { game: "territories" });
  await page.goto(`/rules/territories?match=${id}`);
  await expect(told).toHaveCount(0);
});

test("a small board gets a warning, and a rehearsal that leaves the form as it was", async ({ page, api }) => {
  await page.goto("/territories/new");
  await page.locator("[type=file]").setInputFiles("test/fixtures/boards/excel-pt.csv");
  await button(page, "Use this board").click();
  await pickTeams(page, 6);
  await radio(page, "A referee").check();
  await expect(page.getByText("This board is small for 6 teams.")).toBeVisible();
  const kept = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => /plan|board:/.test(key))
        .sort(),
    );
  const before = await kept();
  expect(before).toHaveLength(2);

  await button(page, "Rehearse with bots").click();
  const { status, seats, options } = await api(`/matches/${await matchId(page)}`);
  expect([status, options.botSpeed]).toEqual(["playing", 30]);
  expect(seats.map(({ bot }) => bot)).toEqual(Array(6).fill("normal"));
  await expect(button(page, "End the match")).toBeVisible();

  await page.goto("/territories/new");
  await expect(radio(page, "A referee")).toBeChecked();
  await expect(radio(page, "From an earlier match")).toHaveCount(0);
  expect(await kept()).toEqual(before);
});

test("one press on the home page starts a match against five bots", async ({ page, api }) => {
  await page.goto("/");
  await button(page, "Try six teams").click();
  await button(page, "Start the clock").click();
  const { seats } = await api(`/matches/${await matchId(page)}`);
  expect(seats.map(({ bot }) => bot)).toEqual([null, ...Array(5).fill("normal")]);
  await expect(page.getByRole("button", { name: /^Go to / }).first()).toBeVisible();
});
