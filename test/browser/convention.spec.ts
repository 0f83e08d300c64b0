import { readFileSync } from "node:fs";
import { test } from "./embed-support.ts";
import { DESKTOP, expect, expectAccessible, PHONE } from "./support.ts";
import { boardOf, press, region } from "./territories-support.ts";

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>window.top.ran = true</script><circle cx="4.5" cy="4.5" r="4" fill="orange"/></svg>`;
const DAY_MS = 86_400_000;

test("a convention goes from sign-up on its own site to a champion", async ({ page: site, paste, visitor, api }) => {
  const desk = await visitor({ viewport: DESKTOP, timezoneId: "Atlantic/Cape_Verde" });
  const phone = await visitor({ timezoneId: "Asia/Tokyo" });
  const tab = (name) => desk.getByRole("radio", { name, exact: true }).check();
  const day = new Date(Date.now() + 7 * DAY_MS).toISOString().slice(0, 10);

  await desk.goto("/events/new");
  await desk.getByLabel("Name of the event").fill("Porto Con");
  await tab("Swiss");
  await desk.getByLabel("Rounds").fill("2");
  await tab("Top 2");
  await desk.getByLabel("Teams sign up themselves").check();
  await desk.getByLabel("I approve each entry").check();
  await desk.getByText("Timetable and tables").click();
  await desk.getByLabel("Starts at").fill(`${day}T10:00`);
  await desk.getByLabel("Minutes from one round to the next").fill("45");
  await press(desk, "Add a break");
  await desk.getByLabel("Break", { exact: true }).fill("Lunch");
  await desk.getByLabel("We play with the cardboard game").check();
  await expectAccessible(desk);
  await press(desk, "Create the event");
  await desk.waitForURL(/organiser/);
  const id = desk.url().split("/")[4];

  await test.step("it gets its own look", async () => {
    await tab("Settings");
    const choose = (text) =>
      desk
        .getByLabel("Choose a logo")
        .setInputFiles({ name: "logo.svg", mimeType: "image/svg+xml", buffer: Buffer.from(text) });
    await choose("Not a picture");
    await expect(desk.getByRole("alert")).toContainText("could not be read as a picture");
    await choose(LOGO);
    await expect(desk.locator(".ev-title img")).toHaveJSProperty("naturalWidth", 512);
    expect(await desk.evaluate(() => window.ran)).toBeUndefined();
    await desk.getByLabel("Description").fill("Hall <b>B</b>, by the stairs.");
    await desk.getByLabel("Sponsor line").fill("With the help of Acme");
    await desk.getByLabel("Our own heading colour").check();
    await desk.getByLabel("Our own button colour").check();
    await tab("Light");
    await desk.getByRole("form", { name: "Name and look" }).getByRole("button", { name: "Save" }).click();
    await expect(desk.locator(".ev-sponsor")).toHaveText("With the help of Acme");
    await expectAccessible(desk);
  });

  const tokens = [];
  await test.step("teams sign up in a sandboxed frame, and are approved", async () => {
    const frame = await paste(
      `<iframe title="Event" sandbox="allow-scripts" width="370" height="820" src="https://bandeira.example/embed/e/${id}?background=transparent"></iframe>`,
    );
    await expect(frame.getByText("Hall <b>B</b>, by the stairs.")).toBeVisible();
    await expect(frame.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    await frame.getByLabel("Your team's name").fill("Lobos");
    await frame.getByRole("button", { name: "Sign up" }).dblclick();
    const link = await frame.getByRole("textbox", { name: "Your team's private link" }).inputValue();
    await frame.getByRole("button", { name: "Sign up another team" }).click();
    await frame.getByLabel("Your team's name").fill("lobos");
    await site.keyboard.press("Enter");
    await expect(frame.getByRole("alert")).toContainText("same name");
    tokens.push(link.split("=")[1]);
    for (const name of ["Corvos", "Raposas", "Ursos"])
      tokens.push((await api(`/events/${id}/sign-up`, { name })).token);
    await phone.goto(link);
    await expect(phone.getByRole("heading", { name: /awaits the organiser's approval/ })).toBeVisible();
    await tab("Teams");
    for (const name of ["Lobos", "Corvos", "Raposas", "Ursos"])
      await region(desk, "Needs you")
        .getByRole("listitem")
        .filter({ hasText: name })
        .getByRole("button", { name: "Approve" })
        .click();
    await expect(phone.getByRole("heading", { name: "You have a place" })).toBeVisible();
  });
  const command = (team, body) => api(`/events/${id}/commands`, body, tokens[team]);

  await test.step("the timetable is in each reader's zone, and only those who check in are drawn", async () => {
    await expect(phone.locator(".ev-timetable li")).toHaveText([
      /Round 1.*20:00/,
      /Round 220:45/,
      /Lunch21:30/,
      /Final22:30/,
    ]);
    const [file] = await Promise.all([phone.waitForEvent("download"), press(phone, "Add to calendar")]);
    expect(readFileSync(await file.path(), "utf8")).toContain(`DTSTART:${day.replaceAll("-", "")}T114500Z`);
    await press(desk, "Open the check-in");
    await press(phone, "We are here");
    for (const team of [1, 2]) await command(team, { type: "check-in" });
    await expect(desk.getByText("Checked in: 3 of 4.")).toBeVisible();
    await expectAccessible(phone);
    await press(desk, "Make the draw");
    await press(desk, "Make the draw");
    await expect(phone.getByText("Your table opens at its round's time.")).toBeVisible();
    await expect(desk.getByRole("radio", { name: "Tables" })).toBeChecked();
    await tab("Teams");
    await press(desk, "Open the check-in");
    await expect(desk.getByRole("dialog")).toContainText("This takes back the pairings.");
    await press(desk, "Cancel");
    await press(desk, "Change Ursos");
    await press(desk, "Give it a place");
    await press(desk, "Give it a place");
    await expect(phone.locator(".ev-versus")).toContainText("Raposas");
  });

  const wall = await visitor({ viewport: DESKTOP });
  await test.step("the projector goes round its scenes", async () => {
    await wall.goto(`/e/${id}?screen=big`);
    await expect(wall.getByText("Hall <b>B</b>, by the stairs.")).toBeVisible();
    for (const scene of [".ev-standings", ".ev-live", ".ev-next", ".ev-standings"]) {
      await expect(wall.locator(scene)).toBeVisible();
      await wall.keyboard.press("ArrowRight");
    }
  });

  await test.step("with the times cleared, the teams play and agree on their scores", async () => {
    await tab("Settings");
    await desk.getByLabel("Starts at").fill("");
    await desk.getByRole("form", { name: "Format and times" }).getByRole("button", { name: "Save" }).click();
    await press(phone, "We are ready");
    await command(2, { type: "ready", table: 0 });
    await phone.getByRole("spinbutton", { name: "Lobos" }).fill("30");
    await phone.getByRole("spinbutton", { name: "Raposas" }).fill("12");
    await press(phone, "Send the score");
    await command(2, { type: "score", table: 0, score: { red: 12, blue: 30 } });
    await expect(region(desk, "Needs you")).toContainText("The teams disagree on the score");
    await desk.setViewportSize(PHONE);
    await tab("Tables");
    await command(2, { type: "score", table: 0, score: { red: 30, blue: 12 } });
    await expect(phone.getByText("This round is still being played.")).toBeVisible();
    for (let event = await api(`/events/${id}`); event.status !== "finished"; event = await api(`/events/${id}`)) {
      const { table, red, blue } = event.tables.find(({ status }) => status === "open");
      const score = red < blue ? { red: 2, blue: 1 } : { red: 1, blue: 2 };
      for (const team of [red, blue]) await command(team, { type: "score", table, score });
    }
    await expect(phone.getByRole("heading", { name: "You are the champions!" })).toBeVisible();
    await expect(wall.locator(".ev-champions")).toContainText("Lobos");
    await expectAccessible(phone);
  });
});

test("a team that stays on the sign-up page is led on to its table by the draw", async ({ page, api }) => {
  const plan = { name: "Cup", game: "reload-ctf", format: "swiss", teams: "A", signUp: {} };
  const { id, hostToken } = await api("/events", plan);
  await page.goto(`/e/${id}`);
  await page.getByLabel("Your team's name").fill("Lobos");
  await press(page, "Sign up");
  await expect(page.locator(".ev-sign-up")).toContainText("You have a placeLobos");
  await api(`/events/${id}/commands`, { type: "begin" }, hostToken);
  await expect(page.getByRole("heading", { name: "The draw is made" })).toBeVisible();
  await page.locator(".ev-sign-up").getByRole("link").click();
  await expect(page.getByRole("button", { name: "We are ready" })).toBeVisible();
});

test("a referee's one link has the claims and calls of every table, and the projector a live board", async ({
  page,
  api,
  request,
}) => {
  const options = { board: boardOf(6), judge: "referee" };
  const { id, hostToken } = await api("/events", {
    name: "Hunt",
    game: "territories",
    options,
    format: "swiss",
    teams: "A, B, C, D",
  });
  const keys = await api(`/events/${id}/keys`, undefined, hostToken);
  await page.goto(`/e/${id}/referee#token=${keys.referee}`);
  const matches = [];
  for (const table of [1, 0]) {
    const { match, red } = (await api(`/events/${id}/commands`, { type: "start", table }, hostToken)).tables[table];
    for (const action of [{ type: "travel", territory: "t1" }, { type: "begin" }, { type: "report", success: true }]) {
      const { version: seen } = await api(`/matches/${match}`);
      await api(`/matches/${match}/actions`, { id: action.type, seat: "red", seen, action }, keys.teams[red]);
    }
    matches.push(match);
  }
  await expect(page.locator(".tr-queued")).toHaveText([/Table 2/, /Table 1/]);
  await expectAccessible(page);
  await press(page, "Judge the next claim");
  await press(page, "Accept");
  await expect.poll(async () => (await api(`/matches/${matches[0]}`)).score.red).toBe(1);
  await expect(page.locator(".tr-queued")).toHaveText([/Table 1/]);

  await press(page, "Judge the next claim");
  const { blue } = (await api(`/events/${id}`)).tables[1];
  const help = { id: "help", to: "officials", kind: "help" };
  await request.post(`/api/matches/${matches[0]}/chat`, {
    data: help,
    headers: { Authorization: `Bearer ${keys.teams[blue]}` },
  });
  await expect(page.getByRole("alert")).toContainText(/we need help.*Table 2/);
  await press(page, "Write");
  await page.getByRole("textbox", { name: "Message" }).fill("Stay there");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveCount(0);
  const { messages } = await api(`/matches/${matches[0]}/chat`, undefined, keys.teams[blue]);
  expect(messages.map(({ kind, text }) => kind ?? text)).toEqual(["help", "Stay there"]);

  await page.setViewportSize(DESKTOP);
  await page.goto(`/e/${id}?screen=big`);
  for (const scene of [".ev-standings", "main > .ev-live:nth-child(2)"]) {
    await expect(page.locator(scene)).toBeVisible();
    await page.keyboard.press("ArrowRight");
  }
  await expect(page.locator(".ev-board").contentFrame().locator(".tr-stands")).toBeVisible();
});

test("an event's posters are printed before any table exists, and one begins a challenge at a table", async ({
  page,
  visitor,
  api,
}) => {
  const board = boardOf(3);
  const options = { board: { ...board, territories: board.territories.map((one) => ({ ...one, qr: true })) } };
  const { id, hostToken, privateUrl } = await api("/events", {
    name: "Hunt",
    game: "territories",
    options,
    format: "knockout",
    teams: "A, B",
  });
  await page.goto(privateUrl);
  const pack = await page.getByRole("link", { name: "Print the pack" }).getAttribute("href");
  await page.goto(pack);
  await expect(page.locator(".or-poster")).toHaveCount(3);
  await expectAccessible(page);
  const poster = await page.locator(".or-poster").first().getAttribute("data-link");

  const phone = await visitor();
  await phone.goto(pack);
  await expect(phone.getByRole("alert")).toContainText("Only the organiser can print the pack");
  const keys = await api(`/events/${id}/keys`, undefined, hostToken);
  const { match, red } = (await api(`/events/${id}/commands`, { type: "start", table: 0 }, hostToken)).tables[0];
  await phone.goto(`/m/${match}#token=${keys.teams[red]}`);
  await expect(phone.locator(".tr-player")).toBeVisible();
  await phone.goto(poster);
  await expect.poll(async () => (await api(`/matches/${match}`)).view.teams.red.doing?.stage).toBe("challenge");
});

test("an event takes any option of its game, and they can be changed until it starts", async ({ page, api }) => {
  await page.goto("/events/new");
  await page.getByLabel("Name of the event").fill("Walk");
  await page.getByRole("radio", { name: "Territories" }).check();
  await page.getByLabel("Board").first().selectOption("lisbon");
  for (const proof of [/^Arrival/, /^Photo/]) await page.getByRole("checkbox", { name: proof }).check();
  await page.getByLabel("Teams, one a line").fill("A, B");
  await expectAccessible(page);
  await press(page, "Create the event");
  await page.waitForURL(/organiser/);
  await page.getByRole("radio", { name: "Settings" }).check();
  await page.getByRole("radio", { name: /^A referee/ }).check();
  for (const name of ["Teams", "Settings"]) await page.getByRole("radio", { name, exact: true }).check();
  await expect(page.getByRole("form", { name: "Game" })).toContainText("Not saved yet");
  await page.getByRole("form", { name: "Game" }).getByRole("button", { name: "Save" }).click();
  await page.getByRole("radio", { name: "Links" }).check();
  await expect(page.getByRole("button", { name: "Show the referee's link" })).toBeVisible();
  expect((await api(`/events/${page.url().split("/")[4]}`)).options).toMatchObject({
    photos: true,
    arrivalMetres: 75,
    judge: "referee",
  });
});

test("an embed of a large knockout is neither a wall of byes nor very tall", async ({ page, api }) => {
  const teams = Array.from({ length: 33 }, (_, team) => `Team ${team}`);
  const { id } = await api("/events", { name: "Big", game: "reload-ctf", format: "knockout", teams });
  await page.setViewportSize(DESKTOP);
  await page.goto(`/embed/e/${id}`);
  await expect(page.getByText("The other 31 teams have a bye.")).toBeAttached();
  await expect(page.locator(".ev-bye")).toHaveCount(0);
  expect((await page.locator("body").boundingBox()).height).toBeLessThan(1000);
});
