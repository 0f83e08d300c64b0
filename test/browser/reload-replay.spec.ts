import { expect, expectAccessible, SMALL_PHONE, test } from "./support.ts";

test.use({ viewport: SMALL_PHONE, reducedMotion: "reduce" });

const OPTIONS = {
  characters: "none",
  superstar: 30,
  fame: { capture: 30, hq: 4 },
  map: {
    name: "Bridge",
    hexes: [
      { at: "-1,0", terrain: "hq", team: "red" },
      { at: "0,0", terrain: "plains" },
      { at: "1,0", terrain: "hq", team: "blue" },
    ],
  },
};
const RAID = [
  { type: "respawn", at: "0,0" },
  { type: "run", to: "1,0" },
  { type: "loot", what: "flag" },
  { type: "run", to: "0,0" },
  { type: "run", to: "-1,0" },
  { type: "activate" },
];

/** Ana captures Rui's flag on the first turn, which makes her a Superstar. Gives the version of each of her moves. */
async function finishedMatch(api) {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf", options: OPTIONS });
  const path = `/matches/${id}`;
  const { token: ana } = await api(`${path}/seats`, { seats: ["red1", "red2"], name: "Ana" });
  const { token: rui } = await api(`${path}/seats`, { seats: ["blue1", "blue2"], name: "Rui" });
  await api(`${path}/start`, {}, hostToken);
  const act = async (token, seat, chosen?) => {
    const { version, actions } = await api(path, undefined, token);
    const action = chosen ?? actions[seat][0];
    return (await api(`${path}/actions`, { id: crypto.randomUUID(), seat, seen: version, action }, token)).version;
  };
  for (const seat of ["red1", "red2", "blue1", "blue2"]) await act(seat.startsWith("red") ? ana : rui, seat);
  const versions = [];
  for (const action of RAID) versions.push(await act(ana, "red1", action));
  return { id, ana, rui, versions };
}

test("the result says who won and why, and a rematch swaps sides and waits for whoever is in the replay", async ({
  page,
  visitor,
  api,
}) => {
  const { id, ana, rui } = await finishedMatch(api);
  const rival = await visitor({ locale: "pt-PT", reducedMotion: "reduce" });
  await Promise.all([page.goto(`/m/${id}#token=${ana}`), rival.goto(`/m/${id}#token=${rui}`)]);

  await expect(page.getByRole("heading", { name: "Red wins!" })).toBeVisible();
  await expect(page.getByText("Red reached Superstar at 30 fame.")).toBeVisible();
  await expect(page.getByRole("row", { name: /^30 1 token Capture 0/ })).toBeVisible();
  await expect(page.getByRole("img", { name: "Fame over time. Turn 1: Red 30, Blue 4." })).toBeVisible();
  await expect(rival.getByText("Não foi a tua noite")).toBeVisible();
  await expectAccessible(page);

  await rival.getByRole("button", { name: "Ver a repetição" }).click();
  await page.getByRole("button", { name: "Rematch" }).click();
  await expect(page).not.toHaveURL(new RegExp(id));
  const offer = rival.locator(".notice").getByRole("button").first();
  await expect(offer).toBeVisible();
  await expect(rival.getByRole("slider")).toBeVisible();
  await offer.click();
  await expect(rival).toHaveURL(page.url());
  const rematch = `/matches/${new URL(page.url()).pathname.split("/").at(-1)}`;
  expect((await api(rematch, undefined, ana)).you.toSorted()).toEqual(["blue1", "blue2"]);
  expect((await api(rematch, undefined, rui)).you.toSorted()).toEqual(["red1", "red2"]);
  await expect(page.getByRole("heading", { name: /^Blue 1: keep/ })).toBeVisible();
  await expect(rival.getByRole("heading", { name: /^Vermelho 1/ })).toBeVisible();
});

test("the replay scrubs, steps and plays, and a link opens any of its moments", async ({ page, visitor, api }) => {
  const { id, ana, versions } = await finishedMatch(api);
  const [landed, arrived, looted] = versions;
  const shows = (screen, version) => expect(screen.locator(".rl-frame")).toHaveAttribute("data-version", `${version}`);
  await page.goto(`/m/${id}#token=${ana}`);
  await page.getByRole("button", { name: "Watch the replay" }).click();

  // The start and four kept cards come before Ana lands.
  await page.getByRole("slider").fill("5");
  await shows(page, landed);
  await expect(page.locator('[data-hex="0,0"]')).toHaveAccessibleName(/Ana|Red 1/);
  await page.getByRole("button", { name: "One move on" }).click();
  await shows(page, arrived);
  await page.getByRole("button", { name: "One move on" }).click();
  await shows(page, looted);
  await page.getByRole("button", { name: "One move back" }).click();
  await shows(page, arrived);
  await expect(page).toHaveURL(`/m/${id}?at=${arrived}`);
  await expectAccessible(page);

  await page.goBack();
  await expect(page.getByRole("heading", { name: "Red wins!" })).toBeVisible();
  await page.goForward();
  await shows(page, arrived);

  await page.getByRole("button", { name: "Link to this moment" }).click();
  const friend = await visitor();
  await friend.goto(await page.getByRole("textbox").inputValue());
  await shows(friend, arrived);
  await expect(friend.locator('[data-hex="1,0"]')).toHaveAccessibleName(/Ana|Red 1/);

  await friend.getByRole("slider").fill("8");
  await friend.getByRole("button", { name: "Play", exact: true }).click();
  await expect(friend.getByRole("slider")).toHaveAttribute("aria-valuetext", "The end, move 10 of 10");
  await friend.getByRole("button", { name: "Leave the replay" }).click();
  await expect(friend.getByRole("heading", { name: "Red wins!" })).toBeVisible();
  await expect(friend).toHaveURL(`/m/${id}`);
});
