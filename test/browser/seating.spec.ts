import { test } from "./proxy.ts";
import { expect, expectAccessible, SMALL_PHONE } from "./support.ts";
import { boardOf } from "./territories-support.ts";

test.use({ viewport: SMALL_PHONE });

const sitters = async (api, id) =>
  (await api(`/matches/${id}`)).seats.flatMap(({ seat, name }) => (name ? [`${seat} ${name}`] : []));

test("Enter seats a newcomer and then only renames them, and changing teams is asked about", async ({ page, api }) => {
  const { id } = await api("/matches", { game: "reload-ctf" });
  await page.goto(`/m/${id}`);
  const field = page.getByLabel("Your name");
  async function enter(name) {
    await field.fill(name);
    await field.press("Enter");
    return field.evaluate((input: HTMLInputElement) => input.validationMessage);
  }
  for (const name of ["   ", "\u200b\u3164", "\u202eAna"])
    expect(await enter(name)).toBe("Type a name that others can read.");
  expect(await enter("🦊".repeat(41))).toBe("Use a shorter name: 40 characters at most.");
  await enter("🦊".repeat(40));
  await expect(page.locator("#seat-red1")).toContainText("🦊".repeat(40));
  await field.fill("Ana");
  // Someone else's arrival draws the lobby again, under a name that is half typed.
  await api(`/matches/${id}/seats`, { seats: ["blue2"], name: "Rui" });
  await expect(page.locator("#seat-blue2")).toContainText("Rui");
  await field.press("Enter");
  await expect(page.locator("#seat-red1")).toContainText("Ana");
  expect(await sitters(api, id)).toEqual(["red1 Ana", "blue2 Rui"]);

  await page.getByRole("button", { name: "Take seat Blue 1" }).click();
  await page.getByRole("button", { name: "Move to Blue 1" }).click();
  await expect(page.getByRole("button", { name: "Take seat Red 1" })).toBeVisible();
  expect(await sitters(api, id)).toEqual(["blue1 Ana", "blue2 Rui"]);
});

test("a guest reads the match's terms, long names fit, and the bots' level outlasts a change of language", async ({
  page,
  visitor,
  api,
}) => {
  const options = { board: { ...boardOf(12), name: "W".repeat(60) }, minutes: 45 };
  const { id, hostToken } = await api("/matches", { game: "territories", options });
  await api(`/matches/${id}/seats`, { seats: ["red"], name: "W".repeat(40) });
  const guest = await visitor({ viewport: SMALL_PHONE });
  await guest.goto(`/m/${id}`);
  await expect(guest.getByRole("list", { name: "How this match is played" })).toContainText("45 min");
  await expectAccessible(guest);

  await page.goto(`/m/${id}#host=${hostToken}`);
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByRole("button", { name: "Português" }).click();
  await expect(page.getByRole("radio", { name: "Difícil" })).toBeChecked();
});

test("the lobby loads after an error page, and a seat whose answer was lost is taken once", async ({
  page,
  api,
  network,
}) => {
  const { id } = await api("/matches", { game: "reload-ctf" });
  network.set(({ path }) => (path.includes("/lobby") ? 502 : "pass"));
  await page.goto(`${network.url}/m/${id}`);
  await expect(page.getByText(/keeps trying/)).toBeVisible();
  let lost = 0;
  network.set(({ path }) => (path.includes("/seats") && lost++ === 0 ? "lose" : "pass"));
  await page.getByLabel("Your name").fill("Ana");
  await page.getByRole("button", { name: "Join" }).click();
  await expect(page.getByRole("button", { name: "Leave seat Red 1" })).toBeVisible();
  expect(await sitters(api, id)).toEqual(["red1 Ana"]);
});
