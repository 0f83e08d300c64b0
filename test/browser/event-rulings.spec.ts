import { DESKTOP, doubleTap, expect, expectAccessible, test } from "./support.ts";

async function cup(api, teams) {
  const event = await api("/events", { name: "Cup", game: "territories", format: "knockout", teams });
  const keys = await api(`/events/${event.id}/keys`, undefined, event.hostToken);
  return {
    ...event,
    see: () => api(`/events/${event.id}`),
    command: (body) => api(`/events/${event.id}/commands`, body, event.hostToken),
    linkOf: (team) => `/e/${event.id}/team#token=${keys.teams[team]}`,
  };
}

test("a corrected final reaches the projector, the embed and a team's page", async ({ page, visitor, api }) => {
  const event = await cup(api, ["Lobos", "Águias"]);
  await event.command({ type: "settle", table: 0, winners: ["red"] });
  const screens = [page, await visitor({ viewport: DESKTOP }), await visitor()];
  const paths = [event.linkOf(0), `/e/${event.id}?screen=big`, `/embed/e/${event.id}?transport=poll`];
  for (const [index, screen] of screens.entries()) {
    await screen.goto(paths[index]);
    await expect(screen.getByRole("heading", { name: "Champions Lobos" })).toBeVisible();
  }
  await event.command({ type: "settle", table: 0, winners: ["blue"] });
  for (const screen of screens) {
    await expect(screen.getByRole("heading", { name: "Champions Águias" })).toBeVisible({ timeout: 40_000 });
  }
  await expect(page.getByText("The organiser settled your last match.")).toBeVisible();
});

test("the organiser corrects a semi-final once the final has begun, and its teams are told", async ({
  page,
  visitor,
  api,
}) => {
  const event = await cup(api, ["Lobos", "Águias", "Linces", "Corvos"]);
  for (const table of [0, 1]) await event.command({ type: "settle", table, winners: ["red"] });
  await event.command({ type: "start", table: 2 });
  const finalist = await visitor();
  await finalist.goto(event.linkOf(1));
  await finalist.waitForURL(/\/m\//);

  await page.goto(event.privateUrl);
  await page.getByRole("button", { name: /Lobos.*Corvos/ }).click();
  await page.getByRole("radio", { name: "Corvos wins" }).check();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("done again: Final.");
  await expectAccessible(page);
  await doubleTap(page.getByRole("button", { name: "Confirm and clear later play" }));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /Corvos.*Águias.*To be played again/ }).first()).toBeVisible();

  await expect(finalist.getByText(/organiser/).first()).toBeVisible();
  await finalist.getByRole("link", { name: "Back to the event" }).click();
  await expect(finalist.getByText("An earlier result was corrected")).toBeVisible();
});

test("a double tap on We are ready leaves the team ready", async ({ page, api }) => {
  const event = await cup(api, ["Lobos", "Águias"]);
  await page.goto(event.linkOf(0));
  const notYet = page.getByRole("button", { name: "Not ready after all" });
  await doubleTap(page.getByRole("button", { name: "We are ready" }), { between: () => notYet.waitFor() });
  await expect(notYet).toBeVisible();
  expect(await event.see()).toMatchObject({ version: 1, tables: [{ ready: ["red"] }] });
});
