import { test } from "./proxy.ts";
import { arranged, CAUSEWAY, caughtUp, choice, hex, log, spot } from "./reload-table.ts";
import { doubleTap, expect } from "./support.ts";

test.use({ hasTouch: true, reducedMotion: "reduce" });

test("a slow double tap on a panel's lowest choice keeps the turn, and two on a hex run there", async ({
  page,
  api,
}) => {
  const { id, land, linkOf } = await arranged(api, { map: CAUSEWAY });
  await land("red1", "1,0");
  await page.goto(linkOf("red1"));
  await spot(page, "row:build").tap();
  await choice(page, /hideout/).waitFor();
  const end = await spot(page, "end-turn").boundingBox();
  const lowest = page.locator(".rl-panel [data-confirm]").last();
  await lowest.scrollIntoViewIfNeeded();
  const box = await lowest.boundingBox();
  const y = Math.min(end.y + end.height / 2, box.y + box.height - 4);
  expect(y).toBeGreaterThan(end.y);
  await doubleTap({ page, x: end.x + end.width / 2, y }, { gap: 600, between: () => caughtUp(page, api, id) });
  await expect(page.locator(".rl-panel")).toBeHidden();
  expect((await api(`/matches/${id}`)).view).toMatchObject({ turn: 1, characters: { red1: { used: { build: 1 } } } });

  await doubleTap(hex(page, "2,0"));
  await expect(hex(page, "2,0")).toHaveAccessibleName(/Red 1/);
});

test("a page opened on its player's turn lights every hex in reach before any touch", async ({ page, api }) => {
  const { land, linkOf } = await arranged(api, { map: CAUSEWAY });
  await land("red1", "0,0");
  await page.goto(linkOf("red1"));
  await expect(page.locator(".rl-lit.far").first()).toBeVisible();
  await expect(spot(page, "end-turn")).toContainText("Defence");
});

test("a run made offline waits clear of the buttons, is named by its end, and is undone as one", async ({
  page,
  network,
  api,
}) => {
  const { land, linkOf } = await arranged(api, { map: CAUSEWAY });
  await land("red1", "0,0");
  await page.goto(network.url + linkOf("red1"));
  await hex(page, "2,0").tap();
  await choice(page, "Run here").waitFor();
  network.set("drop");
  await choice(page, "Run here").tap();
  await expect(page.getByText("Your move waits to be sent")).toBeVisible();
  await expect(page.getByText("Run to: HQ (Blue)")).toBeVisible();
  const row = await page.locator(".outbox-row").boundingBox();
  expect(row.y + row.height).toBeLessThan((await spot(page, "undo").boundingBox()).y);
  network.set("pass");
  await expect(hex(page, "2,0")).toHaveAccessibleName(/Red 1/);
  await spot(page, "undo").tap();
  await expect(hex(page, "0,0")).toHaveAccessibleName(/Red 1/);
  await expect(log(page)).toContainText("Red 1 tries a move and takes it back.");
  await expect(log(page)).not.toContainText("runs to");
});

test("the host ends a match, and its result loads once the network lets it", async ({ page, network, api }) => {
  const { id, hostToken, linkOf } = await arranged(api, { map: CAUSEWAY });
  await page.goto(network.url + linkOf("red1"));
  await caughtUp(page, api, id);
  network.set(({ path }) => (path.includes("/Result-") ? 502 : "pass"));
  await api(`/matches/${id}/commands`, { id: "ending", type: "end" }, hostToken);
  await expect.poll(() => network.seen.some(({ fault }) => fault === 502)).toBe(true);
  network.set("pass");
  await expect(page.getByText("The organiser ended the match early.")).toBeVisible();
});

test("the keyboard keeps its place after End turn and after a fight", async ({ page, api }) => {
  const tokens = [
    ["red1", "red2"],
    ["blue1", "blue2"],
  ];
  const { id, play, land, linkOf } = await arranged(api, { map: CAUSEWAY }, { tokens });
  await land("red1", "1,0");
  await play("red1", { type: "end-turn" });
  await land("blue1", "2,0");
  await play("blue1", { type: "run", to: "1,0" });
  await page.goto(linkOf("blue1"));
  await caughtUp(page, api, id);
  const inTable = page.locator(".rl-table :focus");
  await spot(page, "row:close").press("Enter");
  await choice(page, "Fight Red 1").press("Enter");
  await choice(page, "Continue").press("Enter");
  await page.keyboard.press("Escape");
  await expect(choice(page, "Continue")).toBeHidden();
  await expect(inTable).toBeAttached();
  await caughtUp(page, api, id);
  // A fight can cost the attacker the rest of the turn.
  if ((await api(`/matches/${id}`)).view.turn === 2) await spot(page, "end-turn").press("Enter");
  await land("red2", "0,0");
  await expect(inTable).toBeAttached();
});

test("at 320 px, in Portuguese, the dice stay in the roster and no heading runs into the next", async ({
  visitor,
  api,
}) => {
  const { id, linkOf } = await arranged(api);
  const page = await visitor({ locale: "pt-PT", viewport: { width: 320, height: 568 } });
  await page.goto(linkOf("red1"));
  await caughtUp(page, api, id);
  const spilling = await page
    .locator('.rl-seat, .rl-seat > .rl-dice, [data-spot^="row:"], [data-spot^="row:"] > *')
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.outerHTML));
  expect(spilling).toEqual([]);
});

test("a match of bots is watched from its first turn, even if it is over before the table loads", async ({
  page,
  api,
}) => {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf" });
  await page.route(/assets\/reload-ctf[.-]/, async (route) => {
    await expect.poll(async () => (await api(`/matches/${id}`)).status).toBe("finished");
    await route.continue();
  });
  await page.goto(`/m/${id}#host=${hostToken}`);
  await page.getByRole("button", { name: "Start and watch the bots" }).tap();
  await expect(
    log(page)
      .getByText(/^Turn \d+/)
      .last(),
  ).toHaveText(/^Turn 1:/);
  await expect(page.getByText("While you were away…")).toBeHidden();
});

test("the tutorial carries on after a reload, and says why it has no Undo", async ({ page }) => {
  await page.goto("/reload-ctf/tutorial");
  await page.getByRole("button", { name: "Do it for me" }).tap();
  await expect(page.locator(".rl-coach")).toHaveAttribute("data-lesson", "run");
  await page.reload();
  await expect(page.locator(".rl-coach")).toHaveAttribute("data-lesson", "run");
  await spot(page, "undo").dispatchEvent("click");
  await expect(page.getByText("The tutorial follows a script")).toBeVisible();
});

test("a map's draft survives a second tab, and Back followed by Edit your map", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto("/reload-ctf/editor"), other.goto("/reload-ctf/editor")]);
  await other.getByLabel("Name").fill("Ponte");
  await expect(page.getByLabel("Name")).toHaveValue("Ponte");
  await other.close();
  await page.getByRole("button", { name: "Start a match" }).tap();
  const edit = page.getByRole("link", { name: "Edit your map" });
  await edit.tap();
  await page.getByLabel("Name").fill("Ponte Nova");
  await page.goBack();
  await expect(page.getByRole("radio", { name: /^Ponte Nova/ })).toBeChecked();
  await edit.tap();
  await expect(page.getByLabel("Name")).toHaveValue("Ponte Nova");
});
