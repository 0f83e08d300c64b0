import { expect, PHONE, test } from "./support.ts";
import { boardOf } from "./territories-support.ts";

test.use({ viewport: PHONE, reducedMotion: "reduce" });

test("the host has the say on a rematch, which everyone else is offered and nobody is pulled into", async ({
  page,
  visitor,
  api,
}) => {
  const options = { board: boardOf(3), judge: "honour", startingCards: 0, deck: {} };
  const { id, hostToken } = await api("/matches", { game: "territories", options, rematch: "host" });
  const path = `/matches/${id}`;
  const { token } = await api(`${path}/seats`, { seats: ["red"], name: "Foxes" });
  await api(`${path}/seats`, { seats: ["blue"], name: "Owls" });
  await api(`${path}/start`, {}, hostToken);
  await api(`${path}/commands`, { id: "end", type: "end" }, hostToken);
  const [host, projector] = await Promise.all([visitor(), visitor()]);
  await Promise.all([
    page.goto(`/m/${id}#token=${token}`),
    host.goto(`/m/${id}#host=${hostToken}`),
    projector.goto(`/m/${id}?screen=big&transport=poll`),
  ]);
  await expect(page.getByText("The organiser decides whether there is a rematch.")).toBeVisible();
  await expect(page.getByRole("button", { name: /rematch/i })).toHaveCount(0);

  await expect(projector.getByText("Foxes").first()).toBeVisible();
  await host.getByRole("button", { name: "Rematch" }).click();
  await expect(host).not.toHaveURL(new RegExp(id));
  for (const stayed of [page, projector]) {
    await expect(stayed.getByRole("button", { name: "Go to the rematch" })).toBeVisible({ timeout: 20_000 });
    expect(stayed.url()).toContain(id);
  }
  await page.getByRole("button", { name: "Go to the rematch" }).click();
  await expect(page).toHaveURL(host.url());
});

test("a table shows its event's name for a bot, and a ruling as what it is, with the way back", async ({
  page,
  api,
}) => {
  const teams = ["Ana", { name: "Robo Rangers", bot: "easy" }];
  const { id, hostToken } = await api("/events", { name: "Cup", game: "reload-ctf", format: "knockout", teams });
  const command = (body) => api(`/events/${id}/commands`, { table: 0, ...body }, hostToken);
  const keys = await api(`/events/${id}/keys`, undefined, hostToken);
  async function openTable() {
    const { match } = (await command({ type: "start" })).tables[0];
    await expect.poll(async () => (await api(`/events/${id}`)).tables[0].score).not.toBeNull();
    await page.goto(`/m/${match}#token=${keys.teams[0]}`);
    await expect(page).toHaveTitle(/Your turn/);
    return match;
  }
  const first = await openTable();
  await expect(page.getByText("Robo Rangers").first()).toBeAttached();
  await command({ type: "replay", match: first });
  await expect(page.getByText("The event's organiser annulled this match.")).toBeVisible();

  await openTable();
  await command({ type: "settle", winners: ["blue"] });
  await expect(page.getByText("The event's organiser decided this result.")).toBeVisible();
  await expect(page.locator("main")).toContainText("Robo Rangers");
  await expect(page.locator("main")).not.toContainText(/resigned|Bot (Red|Blue)/);
  await page.getByRole("link", { name: "Back to the event" }).first().click();
  await expect(page).toHaveURL(new RegExp(`/e/${id}/team`));
});
