import { expect, expectAccessible, RECONNECTING, SMALL_PHONE, test } from "./support.ts";

for (const transport of ["socket", "poll"]) {
  test(`friends join by link, take seats and are taken to the table (${transport})`, async ({ page, visitor, api }) => {
    await page.goto("/");
    await page.getByRole("button", { name: "Play with friends" }).click();
    await expect(page.getByRole("img", { name: "QR: Link to the match" })).toBeVisible();
    const link = await page.getByRole("textbox", { name: "Link to the match" }).inputValue();
    expect(link).toBe(page.url());
    await page.goto(`${link}?transport=${transport}`);

    const friend = await visitor({ locale: "pt-PT", viewport: SMALL_PHONE });
    await friend.goto(`${link}?transport=${transport}`);
    await friend.getByLabel("O teu nome").fill("<b>Zé</b>");

    await page.getByLabel("Your name").fill("Ana");
    await page.getByRole("button", { name: "Take seat Red 1" }).click();
    await expect(page.getByRole("button", { name: "Leave seat Red 1" })).toBeVisible();
    await page.getByRole("button", { name: "Take seat Red 2" }).click();

    await expect(friend.locator("#seat-red2")).toContainText("Ana");
    await expect(friend.getByLabel("O teu nome")).toHaveValue("<b>Zé</b>");
    await friend.getByRole("button", { name: "Ocupar o lugar Azul 2" }).click();
    await friend.getByRole("button", { name: "Sair do lugar Azul 2" }).click();
    await friend.getByRole("button", { name: "Ocupar o lugar Azul 1" }).click();
    await expect(page.locator("#seat-blue1")).toContainText("<b>Zé</b>");
    await expect(friend.getByRole("button", { name: "Sair do lugar Azul 1" })).toBeVisible();
    await expectAccessible(friend);

    await page.getByRole("radio", { name: "Easy" }).check();
    await page.getByRole("button", { name: "Start the match" }).click();
    await expect(friend).toHaveTitle(/É a tua vez/);
    const { seats } = await api(`/matches/${link.split("/").at(-1)}`);
    expect(seats).toMatchObject([
      { seat: "red1", name: "Ana", bot: null },
      { seat: "blue1", name: "<b>Zé</b>", bot: null },
      { seat: "red2", name: "Ana", bot: null },
      { seat: "blue2", name: null, bot: "easy" },
    ]);
  });
}

test("a seat taken while the refusal of the one just left is on its way is kept", async ({ page, api }) => {
  const { id } = await api("/matches", { game: "reload-ctf" });
  const { token } = await api(`/matches/${id}/seats`, { seats: ["red1"], name: "Ana" });
  await page.goto(`/m/${id}?transport=poll#token=${token}`);
  await page.getByLabel("Your name").fill("Ana");
  const claimed = page.waitForResponse(/\/seats/);
  let held = false;
  await page.route(/\?since/, async (route) => {
    const response = await route.fetch(RECONNECTING);
    if (response.status() === 401) {
      held = true;
      await claimed;
    }
    await route.fulfill({ response });
  });
  await page.getByRole("button", { name: "Leave seat Red 1" }).click();
  await expect.poll(() => held).toBe(true);
  await page.getByRole("button", { name: "Take seat Blue 1" }).click();
  await expect(page.getByRole("button", { name: "Leave seat Blue 1" })).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.reload();
  await expect(page.getByRole("button", { name: "Leave seat Blue 1" })).toBeVisible();
});

test("with six teams the host shows one private link at a time, and it seats that team", async ({
  page,
  visitor,
  api,
}) => {
  const { id, hostToken } = await api("/matches", { game: "territories", seating: "invite", options: { teams: 6 } });
  await api(`/matches/${id}/seats`, { seats: ["orange"], name: "Corvos" }, hostToken);
  await page.goto(`/m/${id}#host=${hostToken}`);
  await page.getByRole("button", { name: "Private link for Corvos" }).click();
  await expect(page.getByRole("dialog").getByRole("img", { name: /^QR/ })).toBeVisible();
  await expectAccessible(page);
  const team = await visitor();
  await team.goto(await page.getByRole("dialog").getByRole("textbox").inputValue());
  await expect(team.getByRole("heading", { name: "Corvos you" })).toBeVisible();
  await expect(team.getByText("Waiting for the organiser")).toBeInViewport();
});
