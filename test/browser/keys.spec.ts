import { test } from "./proxy.ts";
import { expect, expectAccessible, SMALL_PHONE } from "./support.ts";

test.use({ viewport: SMALL_PHONE });

const button = (page, name) => page.getByRole("button", { name });

async function lobbyOfTwo(api) {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf" });
  const { token: ana } = await api(`/matches/${id}/seats`, { seats: ["red1"], name: "Ana" });
  const { token: rui } = await api(`/matches/${id}/seats`, { seats: ["blue1"], name: "Rui" });
  return { id, hostToken, ana, rui };
}

test("a friend's device link asks, the menu switches back, and a removed player is told", async ({ page, api }) => {
  const { id, hostToken, ana, rui } = await lobbyOfTwo(api);
  await page.goto(`/m/${id}#token=${ana}`);
  await expect(button(page, "Leave seat Red 1")).toBeVisible();
  await page.goto(`/m/${id}#token=${rui}`);
  await expect(page.getByRole("dialog")).toContainText(/This link is for .Rui. \(Blue 1\)/);
  await expectAccessible(page);
  await button(page, /Switch to .Rui/).click();
  await expect(button(page, "Leave seat Blue 1")).toBeVisible();
  await button(page, "Menu").click();
  await button(page, /Switch to .Ana/).click();
  await expect(button(page, "Leave seat Red 1")).toBeVisible();

  await api(`/matches/${id}/commands`, { id: "out", type: "free-seat", seat: "red1" }, hostToken);
  await expect(page.getByRole("alert")).toContainText("The organiser removed you from Red 1.");
  await button(page, "OK").click();
  // Losing a seat makes nobody into the rival whose link they once opened.
  await expect(button(page, "Take seat Red 1")).toBeVisible();
  await expect(button(page, "Leave seat Blue 1")).toBeHidden();
});

test("a rival's event link asks, and the team's page switches back", async ({ page, api }) => {
  const event = { name: "Cup", game: "territories", format: "knockout", teams: ["Foxes", "Owls"] };
  const { id, hostToken } = await api("/events", event);
  const [foxes, owls] = (await api(`/events/${id}/keys`, undefined, hostToken)).teams;
  await page.goto(`/e/${id}/team#token=${foxes}`);
  await expect(button(page, "We are ready")).toBeVisible();
  await page.goto(`/e/${id}/team#token=${owls}`);
  await button(page, /Stay as .Foxes/).click();
  await expect(page).toHaveURL(new RegExp(foxes));
  await page.goto(`/e/${id}/team#token=${owls}`);
  await button(page, /Switch to .Owls/).click();
  await button(page, /Switch to .Foxes/).click();
  await button(page, "We are ready").click();
  await expect.poll(async () => (await api(`/events/${id}`)).tables[0].ready).toEqual(["red"]);
});

test("the first release's keys still work, and 'Your matches' learns that a match has ended", async ({ page, api }) => {
  const { id, hostToken, ana, rui } = await lobbyOfTwo(api);
  const { expiresAt } = await api(`/matches/${id}/start`, {}, hostToken);
  await api(`/matches/${id}/commands`, { id: "resign", type: "resign" }, rui);
  const summary = { game: "reload-ctf", title: "", status: "playing", names: [], score: null, seenAt: 0, expiresAt };
  await page.goto("/api/health");
  await page.evaluate((kept) => localStorage.setItem("bandeira:matches", JSON.stringify([kept])), {
    id,
    tokens: [ana],
    hostToken: hostToken.slice(0, 9),
    summary,
  });
  await page.goto("/");
  await page.getByRole("link", { name: /Finished · You (won|lost)/ }).click();
  await expect(button(page, "Rematch")).toBeVisible();

  await page.goto(`/m/${id}#host=${hostToken.slice(0, 12)}`);
  await expect(page.getByRole("dialog")).toContainText("This private link does not work");
  await page.goto(`/m/${id}#host=${hostToken}`);
  await button(page, "Menu").click();
  await expect(button(page, "Delete the match")).toBeVisible();
});

test("a cut just after Create loses neither the teams' names nor their links", async ({ page, network }) => {
  await page.goto(`${network.url}/territories/new`);
  await page.getByRole("textbox", { name: "Red" }).fill("Sardinhas");
  await page.getByRole("textbox", { name: "Blue" }).fill("🐦".repeat(40));
  network.set(({ path }) => (path.endsWith("/seats") ? "drop" : "pass"));
  await button(page, "Create the match").click();
  await expect(page.getByText("This page keeps trying.")).toBeVisible();
  await page.goto(network.url);
  network.set("pass");
  await page.getByRole("link", { name: /Waiting to start/ }).click();
  for (const [seat, name] of Object.entries({ red: "Sardinhas", blue: "🐦".repeat(40) })) {
    await expect(page.locator(`#seat-${seat}`)).toContainText(name);
    await expect(page.locator(`#seat-${seat}`).getByRole("textbox")).toHaveValue(/#token=/);
  }
});

test("an event's name is checked in the address's language, which outlasts creating it", async ({ page }) => {
  await page.goto("/events/new?lang=pt");
  const name = page.getByLabel("Nome do evento");
  await name.fill(" \u200b");
  await expect(name).toHaveJSProperty("validationMessage", "Escreve um nome que os outros consigam ler.");
  await name.fill("🏆".repeat(80));
  await page.getByLabel(/^Equipas/).fill("Lobos\nÁguias");
  await button(page, "Criar o evento").click();
  await page.waitForURL(/\/e\//);
  await expect(page.getByRole("radio", { name: "Mesas" })).toBeAttached();
});
