import { DEFAULT_MAP } from "../../rules/reload-ctf/default-map.ts";
import { MAP_BOOK, MAP_IDS, numbersFor } from "../../rules/reload-ctf/maps.ts";
import { arranged, CAUSEWAY, spot } from "./reload-table.ts";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support.ts";

const idIn = (page) => new URL(page.url()).pathname.split("/").at(-1);

test("one press and a link give two friends a team each, on the site's map", async ({ page, visitor, api }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Play with one friend" }).click();
  await expect(page.getByText("Waiting for your friend…")).toBeVisible();

  const friend = await visitor({ locale: "pt-PT", viewport: SMALL_PHONE });
  await friend.goto(await page.getByRole("textbox", { name: "Link to the match" }).inputValue());
  await friend.getByLabel("O teu nome").fill("Zé");
  await expectAccessible(friend);
  await friend.getByRole("button", { name: "Entrar e jogar" }).dblclick();
  for (const player of [page, friend]) await expect(player.locator("[data-action=character]").first()).toBeVisible();
  await expect(friend.locator(".toast")).toHaveCount(0);
  await expect(spot(page, "hint").first()).toBeVisible();
  const { title, seats } = await api(`/matches/${idIn(page)}`);
  expect(title).toEqual(MAP_BOOK[DEFAULT_MAP].map.name);
  expect(seats.map(({ side, name }) => `${side} ${name}`)).toEqual(["red Player", "blue Zé", "red Player", "blue Zé"]);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Players" }).click();
  await page.getByRole("button", { name: "Change your name" }).click();
  await page.getByRole("textbox", { name: "Your name" }).fill("Sam");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await api(`/matches/${idIn(page)}`)).seats[2].name).toBe("Sam");
});

test("a lobby's numbers follow its map unless they were typed, and its hints can go", async ({ page, api }) => {
  const suggesting = MAP_IDS.find((id) => MAP_BOOK[id].suggests) ?? DEFAULT_MAP;
  const pick = (id) => page.getByRole("radio", { name: new RegExp(`^${MAP_BOOK[id].map.name.en}`) }).check();
  await page.goto("/reload-ctf/new");
  await pick("meadow");
  await page.getByText("Fame values and Superstar").click();
  await page.getByRole("textbox", { name: "Trap" }).fill("99");
  await page.getByRole("button", { name: "Play with one friend" }).click();
  await expect(page.locator(".match-terms li")).toHaveText(["No clock", "A trap is worth 99"]);

  await page.locator(".lobby-tools a").click();
  await pick(suggesting);
  await page.getByRole("radio", { name: "No hints" }).check();
  await page.locator(".button.primary").click();
  await expect(page.locator(".match-terms")).toContainText("No hints");
  const { superstar, fame } = numbersFor(suggesting);
  expect((await api(`/matches/${idIn(page)}`)).options).toMatchObject({ superstar, fame: { ...fame, trap: 99 } });

  await page.getByRole("button", { name: "Play against bots instead" }).click();
  await expect(page.locator("[data-action=character]").first()).toBeVisible();
  await expect(spot(page, "hint")).toHaveCount(0);
});

test("a win over bots leads to the next level, which the home page remembers", async ({ page, api }) => {
  const options = { map: CAUSEWAY, superstar: 20, hints: false };
  const { id, play, linkOf } = await arranged(api, options, { tokens: [["red1", "red2"]], setUp: false });
  for (const seat of ["red1", "red2"]) await play(seat, { type: "keep" });
  await play("red1", { type: "respawn", at: "1,0" });
  await play("red1", { type: "run", to: "2,0" });
  await play("red1", { type: "loot", what: "flag" });
  for (const to of ["1,0", "0,0"]) await play("red1", { type: "run", to });
  await play("red1", { type: "activate" });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(linkOf("red1"));
  await page.getByRole("button", { name: "Next level: Hard" }).click();
  await expect(page).not.toHaveURL(new RegExp(id));
  await expect(page).toHaveTitle(/Your turn/);
  const [won, next] = await Promise.all([id, idIn(page)].map((match) => api(`/matches/${match}`)));
  expect([next.options, next.view.map]).toEqual([won.options, won.view.map]);
  expect(next.seats.map(({ bot }) => bot)).toEqual([null, "hard", null, "hard"]);
  await page.goto("/");
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
});
