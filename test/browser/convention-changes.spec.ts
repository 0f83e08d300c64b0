import { test } from "./meter-support.ts";
import { DESKTOP, doubleTap, expect, expectAccessible } from "./support.ts";
import { boardOf, expectFitsAPhone, press, region } from "./territories-support.ts";

const SWISS = { name: "Cup", game: "reload-ctf", format: "swiss" };

test("a thin turnout shortens the draw, which names the entry it leaves out and asks before taking it", async ({
  page: desk,
  visitor,
  api,
}) => {
  const plan = { ...SWISS, teams: "A, B, C", rounds: 5, signUp: { capacity: 8, approval: true } };
  const { id, privateUrl } = await api("/events", plan);
  const [entrant, latecomer] = [await visitor(), await visitor()];
  for (const phone of [entrant, latecomer]) {
    await phone.goto(`/e/${id}`);
    await phone.getByLabel("Your team's name").fill("Lobos");
  }
  await press(entrant, "Sign up");
  await expect(entrant.locator(".ev-sign-up")).toContainText("Lobos. This private link");

  await desk.goto(privateUrl);
  await press(desk, "Make the draw");
  await expect(desk.getByRole("dialog")).toContainText(/want of your approval: 1\..*comes down to 3\./);
  await press(desk, "Make the draw");
  await expect(latecomer.getByText("Sign-up is closed.")).toBeVisible();
  expect(await api(`/events/${id}`)).toMatchObject({ rounds: 3, seeds: [0, 1, 2] });

  await region(desk, "Needs you").getByRole("button", { name: "Approve" }).click();
  await expect(desk.getByRole("dialog")).toContainText("the draw is made again");
  await expectAccessible(desk);
  await press(desk, "Give it a place");
  await expect(entrant.getByRole("heading", { name: "The draw is made" })).toBeVisible();
});

test("a replaced link is shown to the organiser, and its old holder is told at once", async ({
  page,
  visitor,
  api,
}) => {
  const { id, privateUrl } = await api("/events", { ...SWISS, teams: [] });
  const phone = await visitor();
  await phone.goto(`/e/${id}`);
  for (const name of ["Corvos", "Lobos"]) {
    if (name === "Lobos") await press(phone, "Sign up another team");
    await phone.getByLabel("Your team's name").fill(name);
    await press(phone, "Sign up");
  }
  await phone.getByRole("link", { name: "Open your team's page" }).click();
  await expect(phone.getByRole("button", { name: /Switch to .Corvos/ })).toBeVisible();

  await page.goto(privateUrl);
  for (const name of ["Change Lobos", "Replace its link", "Replace its link"]) await press(page, name);
  const link = await page.getByRole("dialog").getByRole("textbox", { name: "Private link" }).inputValue();
  await expect(phone.getByRole("alert")).toContainText("not valid for this event. The organiser can give you yours.");
  await phone.goto(`/e/${id}`);
  await expect(phone.getByLabel("Your team's name")).toBeVisible();
  await phone.goto(link);
  await expect(phone.locator(".ev-team")).toContainText("Your team: Lobos");
});

test("saving the look keeps what another tab has saved meanwhile", async ({ page, api }) => {
  const { id, hostToken, privateUrl } = await api("/events", { ...SWISS, teams: [] });
  await page.goto(privateUrl);
  await page.getByRole("radio", { name: "Settings" }).check();
  await page.getByLabel("Description").fill("Hall B");
  await api(`/events/${id}/commands`, { type: "edit", look: { sponsor: "Acme" } }, hostToken);
  await expect(page.getByLabel("Sponsor line")).toHaveValue("Acme");
  await page.getByRole("form", { name: "Name and look" }).getByRole("button", { name: "Save" }).click();
  await expect
    .poll(async () => (await api(`/events/${id}`)).look)
    .toMatchObject({ description: "Hall B", sponsor: "Acme" });
});

test("a slow second tap does not take back that a team is ready", async ({ page, api }) => {
  const { id, hostToken } = await api("/events", { ...SWISS, teams: "A, B" });
  await page.goto(`/e/${id}/team#token=${(await api(`/events/${id}/keys`, undefined, hostToken)).teams[0]}`);
  const takeBack = page.getByRole("button", { name: "Not ready after all" });
  const taps = { gap: 600, mouse: true, between: () => takeBack.waitFor() };
  await doubleTap(page.getByRole("button", { name: "We are ready" }), taps);
  expect((await api(`/events/${id}`)).tables[0].ready).toHaveLength(1);
});

test("the organiser's page hears a call for help and a lost seat from any table", async ({ page, api, request }) => {
  const plan = { ...SWISS, game: "territories", options: { board: boardOf(6) }, teams: "Lobos, Corvos" };
  const { id, hostToken, privateUrl } = await api("/events", plan);
  const keys = await api(`/events/${id}/keys`, undefined, hostToken);
  await page.goto(privateUrl);
  const { match, red } = (await api(`/events/${id}/commands`, { type: "start", table: 0 }, hostToken)).tables[0];
  await request.post(`/api/matches/${match}/chat`, {
    data: { id: "help", to: "officials", kind: "help" },
    headers: { Authorization: `Bearer ${keys.teams[red]}` },
  });
  await expect(page.getByRole("alert")).toContainText(/we need help.*Table 1/);
  await expectAccessible(page);
  await press(page, "On our way");
  await expect(page.getByRole("alert")).toHaveCount(0);

  const token = "a-new-phone-with-its-own-token";
  await api(`/matches/${match}/returns`, { seat: "red", token });
  await page.locator(".notice .primary").click();
  await expect
    .poll(async () => (await api(`/matches/${match}`, undefined, token).catch(() => ({}))).you)
    .toEqual(["red"]);
});

test("the projector's pairings name the team with the bye", async ({ page, api }) => {
  const { id } = await api("/events", { ...SWISS, teams: "A, B, Foxes" });
  await page.setViewportSize(DESKTOP);
  await page.goto(`/e/${id}?screen=big`);
  await page.locator(".ev-standings").waitFor();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Foxes has a bye.")).toBeVisible();
});

test("an upright screen shows the projector in one column, large enough to read", async ({ page, api }) => {
  const { id } = await api("/events", { ...SWISS, teams: "Lobos, Corvos, Linces, Ursos" });
  await page.goto(`/e/${id}?screen=big`);
  const cell = page.locator(".ev-standings tbody th").first();
  expect(await cell.evaluate((cell) => Number.parseFloat(getComputedStyle(cell).fontSize))).toBeGreaterThan(13);
  await expectFitsAPhone(page);
});

test("a team is offered cardboard only for a game that comes in a box", async ({ page, api }) => {
  for (const [game, offers] of Object.entries({ "reload-ctf": 1, territories: 0 })) {
    const { id, hostToken } = await api("/events", { name: "Cup", game, format: "knockout", teams: "Lobos, Corvos" });
    const { teams } = await api(`/events/${id}/keys`, undefined, hostToken);
    await page.goto(`/e/${id}/team#token=${teams[0]}`);
    await page.getByRole("button", { name: /ready/i }).waitFor();
    await expect(page.getByText("Played with the cardboard game?")).toHaveCount(offers);
  }
});

test("a no-show that the organiser has kept in is not asked about again, after a reload or in another tab", async ({
  page,
  meter,
}) => {
  const startsAt = Date.now() + 60_000;
  await meter.advance(Date.now());
  const body = { ...SWISS, teams: "Lobos, Corvos, Linces, Ursos", timetable: { startsAt, graceMinutes: 10 } };
  const { privateUrl } = await meter.call("/api/events", { body });
  await meter.advance(startsAt + 11 * 60_000);
  await page.goto(privateUrl);
  const missing = region(page, "Needs you").getByRole("listitem").filter({ hasText: "did not come" });
  await expect(missing).toHaveCount(4);
  const other = await page.context().newPage();
  await other.goto(privateUrl);
  const linces = region(other, "Needs you").getByRole("listitem").filter({ hasText: "Linces did not come" });
  await linces.waitFor();
  await missing.filter({ hasText: "Lobos" }).getByRole("button", { name: "Keep it in" }).click();
  await expect(missing).toHaveCount(3);
  await linces.getByRole("button", { name: "Keep it in" }).click();
  await page.reload();
  await expect(missing).toHaveText([/Corvos/, /Ursos/]);
});

for (const transport of ["socket", "polling"]) {
  test(`a phone whose clock is an hour fast counts down to the round by the server's, by ${transport}`, async ({
    page,
    api,
  }) => {
    const timetable = { startsAt: Date.now() + 30 * 60_000 };
    const { id } = await api("/events", { ...SWISS, teams: "A, B", timetable });
    await page.clock.setSystemTime(Date.now() + 60 * 60_000);
    if (transport === "polling") await page.routeWebSocket(/socket/, (socket) => socket.close());
    await page.goto(`/e/${id}`);
    await expect(page.getByRole("timer").first()).toHaveText(/^(30:00|2[89]:\d\d)$/);
  });
}

test("rounds shorter than a match are warned of, and the countdown passes over one that is settled", async ({
  page,
  api,
}) => {
  const timetable = { startsAt: Date.now() + 10 * 60_000, roundMinutes: 40 };
  const { id, hostToken, privateUrl } = await api("/events", { ...SWISS, teams: "A, B, C, D", topCut: 2, timetable });
  await page.goto(privateUrl);
  await page.getByRole("radio", { name: "Settings" }).check();
  const warning = page.getByText("A match lasts about 30 minutes");
  await expect(page.getByLabel("Minutes from one round to the next")).toHaveValue("40");
  await expect(warning).toBeHidden();
  await page.getByLabel("Minutes from one round to the next").fill("5");
  await expect(warning).toBeVisible();
  await page.goto(`/e/${id}`);
  await expect(page.locator(".ev-timetable summary")).toContainText("Round 1 starts in");
  for (const table of [0, 1])
    await api(`/events/${id}/commands`, { type: "settle", table, winners: ["red"] }, hostToken);
  await expect(page.locator(".ev-timetable summary")).toContainText("Round 2 starts in");
  await expect(page.getByText("The first 2 go on to a knockout")).toBeVisible();
});
