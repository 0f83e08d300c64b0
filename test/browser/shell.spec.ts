import { tokenIn } from "./keys-support.ts";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support.ts";

test.use({ viewport: SMALL_PHONE });

async function choose(page, ...items) {
  await page.getByRole("button", { name: "Menu" }).click();
  for (const name of items) await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

async function twoPlayers(api, pages, seats) {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf" });
  for (const [index, name] of ["Ana", "Rui"].entries()) {
    const { token } = await api(`/matches/${id}/seats`, { seats: seats[index], name });
    await pages[index].goto(`/m/${id}#token=${token}`);
  }
  await api(`/matches/${id}/start`, {}, hostToken);
  for (const page of pages) await expect(page).toHaveTitle(/Your turn/);
  return { id, hostToken };
}

test("the language is the browser's, can be switched, and is remembered", async ({ visitor }) => {
  const page = await visitor({ locale: "pt-BR", viewport: SMALL_PHONE });
  await page.goto("/");
  await expect(page.getByRole("button", { name: "Jogar com amigos" })).toBeEnabled();
  await expectAccessible(page);
  await page.getByRole("button", { name: "English" }).click();
  await page.goto("/m/no-such-match");
  await expect(page).toHaveTitle("This link leads nowhere · Bandeira");
  await expect(page.getByRole("button", { name: "Português" })).toBeVisible();
  await expectAccessible(page);
});

test("one press starts a match against bots, which the home page lists and another device continues", async ({
  page,
  visitor,
}) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Play against bots" }).click();
  await expect(page).toHaveTitle(/Your turn/);
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", "/icon-turn.svg");
  const address = page.url();
  await page.goto("/");
  await page.getByRole("link", { name: /Your turn/ }).click();
  await expect(page).toHaveTitle(/Your turn/);

  await choose(page);
  await expect(page.getByText(/This match is kept until \d+ \w+ \d{4}\./)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Continue on another device" }).click();
  const other = await visitor();
  await other.goto(await page.getByRole("textbox", { name: "Continue on another device" }).inputValue());
  await expect(other).toHaveTitle(/Your turn/);
  expect(other.url()).toBe(address);

  await choose(other, "Delete the match", "Delete the match");
  await expect(page.getByRole("heading", { name: "This link leads nowhere" })).toBeVisible();
  await expect(other.getByRole("button", { name: "Play against bots" })).toBeVisible();
  await expect(other.getByRole("heading", { name: "Your matches" })).toBeHidden();
});

test("teammates exchange a phrase, and resign only together", async ({ page, visitor, api }) => {
  const mate = await visitor();
  const { id } = await twoPlayers(api, [page, mate], [["red1"], ["red2"]]);
  await choose(page, "Good luck!");
  await expect(mate.getByText("Ana: Good luck!")).toBeVisible();
  await choose(page, "Resign", "Resign");
  await expect(page.getByText("Your teammate must agree.")).toBeVisible();
  await mate.getByRole("button", { name: "Resign too" }).click();
  await expect
    .poll(async () => (await api(`/matches/${id}`)).result)
    .toMatchObject({ winners: ["blue"], reason: "resigned" });
});

test("an absent player's seat is offered to a bot, and a lent seat is taken back", async ({ page, visitor, api }) => {
  const rival = await visitor();
  const { id, hostToken } = await twoPlayers(api, [page, rival], [["red1", "red2"], ["blue1"]]);
  await choose(page, "Players");
  await expect(page.getByText("Blue 1 · online")).toBeVisible();
  await rival.close();
  await expect(page.getByText(/Blue 1 · last contact/)).toBeVisible();
  await expect(page.getByRole("button", { name: "Let a bot play" })).toBeHidden();

  // A seat that was freed has no player to wait two minutes for.
  await api(`/matches/${id}/commands`, { id: "free", type: "free-seat", seat: "blue1" }, hostToken);
  await page.getByRole("dialog").getByRole("button", { name: "Let a bot play" }).click();
  await expect(page.getByText("Blue 1 · Normal")).toBeVisible();

  await page.getByRole("button", { name: "Close" }).click();
  await api(`/matches/${id}/commands`, { id: "lend", type: "lend-seat", seat: "red1" }, await tokenIn(page, id));
  await page.getByRole("button", { name: "Take my seat back" }).click();
  await expect.poll(async () => (await api(`/matches/${id}`)).seats[0].bot).toBeNull();
});

test("a browser that does not show its question about notifications still gets an answer", async ({ page, api }) => {
  await page.addInitScript(() => Object.assign(Notification, { requestPermission: async () => "default" }));
  const { id } = await api("/matches", { game: "reload-ctf" });
  const { token } = await api(`/matches/${id}/seats`, { seats: ["red1"], name: "Ana" });
  await page.goto(`/m/${id}#token=${token}`);
  await choose(page, "Notify me");
  await expect(page.getByText("The browser has not allowed notifications")).toBeVisible();
});

test("a player who asked is notified of their turn in a hidden tab", async ({ page, context, api }) => {
  await context.grantPermissions(["notifications"]);
  // The headless shell grants the request, yet goes on reporting the permission as denied.
  await page.addInitScript(() => Object.defineProperty(Notification, "permission", { value: "granted" }));
  const { id, hostToken } = await api("/matches", { game: "reload-ctf" });
  const { token } = await api(`/matches/${id}/seats`, { seats: ["red1"], name: "Ana" });
  await page.goto(`/m/${id}#token=${token}`);
  await choose(page, "Notify me");
  await expect(page.getByText("You will be notified")).toBeVisible();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    ServiceWorkerRegistration.prototype.showNotification = async (title) =>
      document.body.setAttribute("data-notified", title);
  });
  await api(`/matches/${id}/start`, {}, hostToken);
  await expect(page.locator("body")).toHaveAttribute("data-notified", /Your turn/);
});
