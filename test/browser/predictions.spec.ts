import { arranged, CAUSEWAY, choice, hex, log, spot } from "./reload-table.ts";
import { expect, test } from "./support.ts";
import { boardOf, press, region, startMatch, winAt } from "./territories-support.ts";

test.use({ reducedMotion: "reduce", serviceWorkers: "block" });

/** Opens a page whose moves reach the server only when they are let through. */
async function openWithGate(page, link) {
  const held = [];
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) =>
      /^{"type":"action"/.test(frame) ? held.push(() => server.send(frame)) : server.send(frame),
    );
  });
  // The page has 4 s of patience with a silent socket, which a busy machine could use up.
  await page.addInitScript(() => {
    const real = setTimeout;
    window.setTimeout = (work, ms, ...rest) => real(work, ms >= 4000 ? 10 * ms : ms, ...rest);
  });
  await page.goto(link);
  await expect(page.locator(".rl-hex, .tr-tile").first()).toBeVisible();
  // The rules come after the first drawing.
  await page.waitForTimeout(600);
  await page.waitForLoadState("networkidle");
  return async function letOneThrough() {
    await expect.poll(() => held.length).toBe(1);
    held.shift()();
  };
}

test("RELOAD shows runs before the server has them, each once, and rolls the dice until it answers", async ({
  page,
  api,
}) => {
  const { id, play, land, linkOf } = await arranged(api, { map: CAUSEWAY });
  await land("red1", "0,0");
  await play("red1", { type: "end-turn" });
  await land("blue1", "2,0");
  const { version } = await api(`/matches/${id}`);
  const letOneThrough = await openWithGate(page, linkOf("blue1"));
  for (const at of ["1,0", "0,0"]) {
    await hex(page, at).click();
    await choice(page, "Run here").click();
    await expect(hex(page, at)).toHaveAccessibleName(/Blue 1/);
  }
  await spot(page, "row:close").click();
  await choice(page, "Fight Red 1").click();
  await expect(page.locator(".rl-rolling .rl-die")).toHaveCount(3);
  expect((await api(`/matches/${id}`)).version).toBe(version);

  for (let moves = 0; moves < 3; moves++) await letOneThrough();
  await expect(log(page)).toContainText("Blue 1 starts a fight.");
  await expect(page.locator(".rl-rolling")).toHaveCount(0);
  await expect(log(page).getByText("Blue 1 runs to")).toHaveCount(2);
});

test("RELOAD puts back a run that is refused, with the one made after it, and says why", async ({ page, api }) => {
  const { id, play, land, linkOf } = await arranged(api, { map: CAUSEWAY });
  await land("red1", "0,0");
  const letOneThrough = await openWithGate(page, linkOf("red1"));
  for (const at of ["1,0", "2,0"]) {
    await hex(page, at).click();
    await choice(page, "Run here").click();
    await expect(hex(page, at)).toHaveAccessibleName(/Red 1/);
  }
  // The same player, on another device.
  await play("red1", { type: "end-turn" });
  const { version } = await api(`/matches/${id}`);
  await letOneThrough();
  await expect(page.locator(".toast, .outbox-row.lapsed").first()).toBeVisible();
  await expect(hex(page, "0,0")).toHaveAccessibleName(/Red 1/);
  await expect(log(page)).toContainText("Turn 2: Blue 1");
  await expect(log(page)).not.toContainText("runs to");
  expect((await api(`/matches/${id}`)).version).toBe(version);
});

test("Territories shows a walk at once, and takes it back with the reason if it is refused", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(6) });
  const name = await match.nameOf("t1");
  const letOneThrough = await openWithGate(page, match.link("red"));
  await press(page, name);
  await expect(region(page, "Next step")).toContainText(`Heading for ${name}`);
  expect((await match.snapshot()).view.teams.red.doing).toBeNull();

  await match.act("blue", ...winAt("t1"));
  await expect(region(page, "Next step")).not.toContainText("Heading for");
  await letOneThrough();
  await expect(page.locator(".toast, .outbox-row.lapsed").filter({ hasText: "Owls" })).toBeVisible();

  await press(page, await match.nameOf("t2"));
  await letOneThrough();
  await expect.poll(async () => (await match.snapshot()).view.teams.red.doing?.territory).toBe("t2");
  await expect(region(page, "Next step")).toContainText("Heading for");
});
