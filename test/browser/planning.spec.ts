import { expect, expectAccessible, test } from "./support.ts";
import { boardOf, press } from "./territories-support.ts";

const edit = (page) => page.getByRole("link", { name: "Edit the match" }).click();

test("RELOAD's form changes a lobby under its players, and keeps what another tab changed", async ({
  page,
  visitor,
  api,
  request,
}) => {
  const options = { superstar: 30 };
  const { id, hostToken } = await api("/matches", { game: "reload-ctf", options });
  const { token } = await api(`/matches/${id}/seats`, { seats: ["blue1"], name: "Rúi" });
  const guest = await visitor();
  await guest.goto(`/m/${id}#token=${token}`);
  await page.goto(`/m/${id}#host=${hostToken}`);
  await press(page, "Rename Rúi");
  await page.getByRole("dialog").getByRole("textbox").fill("Rui");
  await press(page, "Save");
  await expect(guest.locator("#seat-blue1")).toContainText("Rui you");
  await expect(guest.getByRole("link", { name: "Edit the match" })).toHaveCount(0);

  await edit(page);
  await page.getByRole("link", { name: "Draw your own map" }).click();
  await press(page, "Use this map");
  await page.getByRole("radio", { name: "Live" }).check();
  const headers = { Authorization: `Bearer ${hostToken}` };
  await request.put(`/api/matches/${id}/options`, { headers, data: { ...options, characters: "none" } });
  await press(page, "Save the changes");
  const terms = guest.getByRole("list", { name: "How this match is played" }).getByRole("listitem");
  await expect(terms).toHaveText([/seconds a turn/, "No abilities", "Superstar at 30 fame"]);

  await edit(page);
  await expect(page.getByRole("radio", { name: /From the map editor/ })).toBeChecked();
  await page.getByRole("radio", { name: "A day a turn" }).check();
  await api(`/matches/${id}/start`, {}, hostToken);
  await press(page, "Save the changes");
  await expect(page.getByText("The match has already started.")).toBeVisible();
  await guest.goto(`/reload-ctf/new?edit=${id}`);
  await expect(guest.getByRole("alert")).toHaveText("Only the organiser can do that.");
});

test("a past start, a bad number and a seated team's removal are explained, and lose nothing", async ({
  page,
  api,
}) => {
  const options = { board: boardOf(9), teams: 3, botSpeed: 2 };
  const { id, hostToken } = await api("/matches", { game: "territories", seating: "invite", options });
  for (const [seat, name] of Object.entries({ red: "Foxes", green: "Bears" }))
    await api(`/matches/${id}/seats`, { seats: [seat], name }, hostToken);
  const read = (path = "") => api(`/matches/${id}${path}`, undefined, hostToken);
  const links = await read("/invitations");
  await page.goto(`/m/${id}#host=${hostToken}`);

  await press(page, "Date and briefing");
  await page.getByLabel("Start by itself at").fill("2001-01-01T10:00");
  await page.getByLabel("Organiser's phone").fill("ask Ana");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText("Give one number");
  await page.getByLabel("Organiser's phone").fill("210 000 000");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toHaveText("That time has already passed. Choose a later one.");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await press(page, "Date and briefing");
  await press(page, "Clear");
  await press(page, "Save");
  await expect(page.getByRole("link", { name: /^Call/ })).toHaveAttribute("href", "tel:210000000");

  await edit(page);
  await page.getByLabel("Number of teams").selectOption("2");
  await page.getByRole("radio", { name: "A referee" }).check();
  await press(page, "Save the changes");
  await expect(page.getByRole("dialog", { name: "Remove Bears?" })).toBeVisible();
  await press(page, "Go back");
  expect([await read("/invitations"), (await read()).options.teams]).toEqual([links, 3]);
  await page.reload();
  await press(page, "Save the changes");
  await press(page, "Remove and save");
  await expect(page.locator("#seat-referee")).toBeVisible();
  expect(await read("/invitations")).toEqual({ red: links.red, referee: expect.any(String) });
  expect((await read()).options).toMatchObject({ teams: 2, judge: "referee", botSpeed: 2 });

  await api(`/matches/${id}/commands`, { id: "later", type: "schedule", at: Date.now() + 3_600_000 }, hostToken);
  await press(page, "Start now");
  await expect(page.getByRole("dialog")).toContainText("The start is set for");
  expect((await read()).status).toBe("lobby");
  await press(page, "Start now");
  await expect.poll(async () => (await read()).status).toBe("playing");
});

test("a board's change outlives the Back button, and never silently replaces another device's", async ({
  page,
  api,
  request,
}) => {
  const { id, hostToken } = await api("/matches", { game: "territories", options: { board: boardOf(4) } });
  const options = () => api(`/matches/${id}/options`, undefined, hostToken);
  const names = async () => (await options()).board.territories.map(({ name }) => name);
  async function renameElsewhere(index, name) {
    const data = await options();
    data.board.territories[index].name = name;
    await request.put(`/api/matches/${id}/options`, { headers: { Authorization: `Bearer ${hostToken}` }, data });
  }
  await page.goto(`/m/${id}#host=${hostToken}`);
  await edit(page);
  await page.getByRole("button", { name: "Edit this board" }).waitFor();
  await renameElsewhere(0, "Oak");
  await press(page, "Edit this board");
  await page.getByLabel("Name, territory 2").fill("Mill");
  await page.goBack();
  await press(page, "Save the changes");
  await expect.poll(names).toEqual(["Oak", "Mill", "Place C", "Place D"]);

  await edit(page);
  await press(page, "Edit this board");
  await page.getByLabel("Name, territory 3").fill("Pond");
  await renameElsewhere(3, "Gate");
  await press(page, "Use this board");
  await press(page, "Save the changes");
  await expect(page.getByRole("dialog")).toContainText("changed in another tab or on another device");
  expect(await names()).toEqual(["Oak", "Mill", "Place C", "Gate"]);
  await press(page, "Save this board instead");
  await expect.poll(names).toEqual(["Oak", "Mill", "Pond", "Place D"]);
});
