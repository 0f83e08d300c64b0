import { odds } from "../../rules/reload-ctf/advice.ts";
import { arranged, CAUSEWAY, caughtUp, choice, hex, log, spot } from "./reload-table.ts";
import { DESKTOP, expect, expectAccessible, SMALL_PHONE, test } from "./support.ts";

test.use({ reducedMotion: "reduce" });

test("a run shows its cost first, and undo takes it back but not a draw", async ({ page, api }) => {
  const { land, linkOf } = await arranged(api, { map: CAUSEWAY });
  await land("red1", "0,0");
  await page.goto(linkOf("red1"));
  await hex(page, "1,0").click();
  await expect(choice(page, "Run here")).toHaveAccessibleName(/Uses 1 die 4 Your defence 4( die to roll){4}$/);
  await hex(page, "1,0").click();
  await expect(hex(page, "1,0")).toHaveAccessibleName(/Red 1/);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(hex(page, "0,0")).toHaveAccessibleName(/Red 1/);
  await expect(spot(page, "row:run")).toHaveAccessibleName("Run 3 of 3 spaces free");
  await expect(log(page)).not.toContainText("runs to");

  await hex(page, "1,0").click();
  await choice(page, "Run here").click();
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await choice(page, "Open the 2-star crate").click();
  await expect(page.getByRole("heading", { name: "Red 1: keep 1 card" })).toBeVisible();
  await expect(spot(page, "undo")).toBeDisabled();
});

test("a match that is resigned during set-up shows its result", async ({ page, api }) => {
  const { id, linkOf } = await arranged(api, {}, { tokens: [["red1", "red2"]], setUp: false });
  await page.goto(linkOf("red1"));
  await expect(page.getByRole("heading", { name: "Red 1: keep 1 card" })).toBeVisible();
  await api(`/matches/${id}/commands`, { id: "resigning", type: "resign" }, linkOf("red1").split("=")[1]);
  await expect(page.getByRole("heading", { name: /Blue wins/ })).toBeVisible();
});

test("the clock counts down the server's deadline, and starts afresh for the turn", async ({ page, api }) => {
  const { id, play, linkOf } = await arranged(api, { clock: "live" }, { setUp: false });
  await page.goto(linkOf("red1"));
  const shown = async () =>
    (await page.getByRole("timer").innerText()).split(":").reduce((all, part) => all * 60 + Number(part), 0);
  const drift = async () => Math.abs((await api(`/matches/${id}`)).view.deadline - 1000 * (await shown()) - Date.now());
  const first = await shown();
  expect(first).toBeLessThanOrEqual(60);
  await expect.poll(shown).toBeLessThan(first);
  for (const seat of ["red1", "blue1", "red2", "blue2"]) await play(seat, { type: "keep" });
  await expect.poll(shown).toBeGreaterThan(60);
  await expect.poll(drift).toBeLessThan(2000);
});

test("a whole turn is played by keyboard, through labelled hexes and a live log", async ({ page, api }) => {
  const { id, play, linkOf } = await arranged(api, { map: CAUSEWAY });
  await play("red1", { type: "respawn", at: "0,0" });
  await play("red1", { type: "equip" });
  await page.setViewportSize(DESKTOP);
  await page.goto(linkOf("red1"));
  await caughtUp(page, api, id);
  const focused = page.locator(":focus");
  async function tabTo(target) {
    for (let tabs = 0; tabs < 40 && (await target.and(focused).count()) === 0; tabs++) await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
  }
  await tabTo(hex(page, "0,0"));
  await expect(focused).toHaveAccessibleName("HQ (Red). Red 1 (Red). Flag (Red). Row 1, hex 1");
  await page.keyboard.press("ArrowRight");
  await expect(focused).toHaveAccessibleName("Village. Supply crate, 2 stars. Row 1, hex 2. Within reach");
  await page.keyboard.press("ArrowRight");
  for (const name of ["Run here", "Take the flag"]) {
    await expect(hex(page, "2,0")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(choice(page, name)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(log(page)).toContainText(name === "Run here" ? "runs to the blue HQ" : "takes the blue flag");
    await caughtUp(page, api, id);
  }
  await page.keyboard.press("Enter");
  await expect(choice(page, "Drop the flag")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(hex(page, "2,0")).toBeFocused();
  await tabTo(spot(page, "end-turn"));
  await page.keyboard.press("Enter");
  await expect(log(page)).toContainText("Turn 2: Blue 1. Your turn");
  await expectAccessible(page);
});

test("on a small phone an attack shows the rules' odds and plays out, all in reach of a finger", async ({
  page,
  api,
}) => {
  const { id, play, land, linkOf } = await arranged(api, { map: CAUSEWAY });
  await land("red1", "1,0");
  await play("red1", { type: "end-turn" });
  await land("blue1", "2,0");
  await play("blue1", { type: "run", to: "1,0" });
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(linkOf("blue1"));
  await caughtUp(page, api, id);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  const sizes = await page
    .locator(".rl-table button:visible")
    .evaluateAll((all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);

  await spot(page, "row:close").click();
  const { of, attacker, target } = odds((await api(`/matches/${id}`)).view, "blue1", { type: "close", target: "red1" });
  const cells = choice(page, "Fight Red 1").locator("[title]");
  await expect(cells).toHaveCount(10);
  const titles = await cells.evaluateAll((all) => all.map((cell) => cell.title));
  expect(titles).toEqual([...target.injuries, ...attacker.injuries].map((ways) => `${ways} of ${of} rolls`));
  await expectAccessible(page);
  await choice(page, "Fight Red 1").click();
  await expect(log(page)).toContainText("Blue 1 starts a fight.");
  await page.getByTitle("What happened").dispatchEvent("click");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /starts a fight/ })
    .click();
  await expect(page.getByRole("dialog", { name: "Close fight" }).getByText("rolled")).toHaveCount(2);
  await expectAccessible(page);
});

test("a ping reaches the teammate alone, and whoever comes back is shown what they missed", async ({
  visitor,
  api,
}) => {
  const tokens = [["red1"], ["red2"], ["blue1", "blue2"]];
  const { id, play, land, linkOf } = await arranged(api, { map: CAUSEWAY }, { tokens });
  const [ana, rui, eva] = await Promise.all([visitor(), visitor(), visitor()]);
  await Promise.all([ana.goto(linkOf("red1")), rui.goto(linkOf("red2")), eva.goto(linkOf("blue1"))]);
  await expect(spot(ana, "seat:red2")).toHaveAccessibleName(/Online/);
  await expect(spot(ana, "seat:blue1")).toHaveAccessibleName(/Online/);
  await Promise.all([caughtUp(rui, api, id), caughtUp(eva, api, id)]);
  await hex(ana, "1,0").click();
  await choice(ana, "Show teammate").click();
  await expect(rui.getByText("Ana points at: Village")).toBeVisible();
  await expect(eva.locator(".rl-ping")).toHaveCount(0);

  await eva.goto("/");
  await land("red1", "0,0");
  for (const to of ["1,0", "2,0"]) await play("red1", { type: "run", to });
  await play("red1", { type: "loot", what: "flag" });
  await play("red1", { type: "end-turn" });
  await eva.goto(`/m/${id}`);
  await expect(eva.getByText("While you were away…")).toBeVisible();
  await caughtUp(eva, api, id);
  await expect(eva.getByText("Your turn: pick a lit hex to land on")).toBeVisible();
});
