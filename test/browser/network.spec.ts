import type { Page } from "@playwright/test";
import { gathered } from "./embed-support.ts";
import { inWorker, test } from "./proxy.ts";
import { arranged, CAUSEWAY, caughtUp, hex } from "./reload-table.ts";
import { expect, expectAccessible, RECONNECTING } from "./support.ts";
import { beginAt, boardOf, press, region, startMatch } from "./territories-support.ts";

const sign = (page: Page) => page.locator(".trouble-sign");

/** Skips the page's waits between tries until a check passes. The page's clock must be installed. */
const eventually = (page: Page, check: () => Promise<unknown>, step = 5000) =>
  expect(async () => {
    await page.clock.runFor(step);
    await check();
  }).toPass({ intervals: [100], timeout: 20_000 });

const SOON = { timeout: 300 };

const keptForOffline = (page: Page, part: string) =>
  expect
    .poll(() =>
      page.evaluate(
        async (mark) => navigator.serviceWorker.controller && (await caches.match(mark))?.ok,
        `/kept?${part}`,
      ),
    )
    .toBe(true);

test("+5 min whose answer is lost is applied once, through a reload and a second tab", async ({
  page,
  api,
  network,
}) => {
  const match = await startMatch(api, { board: boardOf(6), minutes: 60 });
  const { version } = await match.snapshot();
  await page.goto(network.url + match.link("host"));
  network.set(({ path }) => (path.endsWith("/commands") ? "lose" : "pass"));
  await press(page, "+5 min");
  await expect(region(page, "Outbox")).toContainText("Waiting to be sent: +5 min");
  const second = await page.context().newPage();
  await Promise.all([page.reload(), second.goto(page.url())]);
  for (const tab of [page, second]) await expect(region(tab, "Outbox")).toContainText("+5 min");
  network.set("pass");
  for (const tab of [page, second]) await expect(region(tab, "Outbox")).toBeEmpty();
  expect((await match.snapshot()).version).toBe(version + 1);
});

test("a team's page outlasts a spent quota, and opens its map for the first time offline", async ({
  page,
  api,
  network,
}) => {
  const match = await startMatch(api, { board: boardOf(6, true) });
  await match.act("red", ...beginAt("t1"));
  await page.goto(network.url + match.link("red"));
  await keptForOffline(page, "territories");
  network.set(inWorker(429));
  await expect(sign(page)).toHaveText("Quota spent");
  expect(await page.locator(".leaflet-container").count()).toBe(0);
  await press(page, "We did it!");
  await page.reload();
  await expect(page.getByText("Sing a song.")).toBeVisible();
  await expect(region(page, "Outbox")).toContainText("Waiting to be sent: Claim Place");
  await expect(sign(page)).toHaveText("Quota spent");
  await expectAccessible(page);

  network.set("drop");
  await page.reload();
  await expect(sign(page)).toHaveText("Offline");
  await press(page, "Map");
  await expect(page.locator(".leaflet-marker-icon").first()).toBeVisible();
  network.set("pass");
  await expect(region(page, "Score")).toContainText("1 point");
  await expect(sign(page)).toHaveCount(0);
});

test("a RELOAD move is seen to wait, and its match, rules and home page reopen offline", async ({
  page,
  api,
  network,
}) => {
  const { id, linkOf } = await arranged(api, { map: CAUSEWAY });
  await page.goto(network.url + linkOf("red1"));
  await caughtUp(page, api, id);
  await keptForOffline(page, "reload-ctf");
  const { version } = await api(`/matches/${id}`);
  network.set("drop");
  await expect(sign(page)).toHaveText("Offline");
  await hex(page, "0,0").click();
  await page.locator(".rl-panel").getByRole("button", { name: /^Land/ }).click();
  await expect(region(page, "Outbox")).toContainText("Waiting to be sent: Land on");
  await page.goto(`${network.url}/rules/reload-ctf`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("RELOAD");
  await page.getByRole("link", { name: "Bandeira home" }).click();
  await page.locator(`a[href*="${id}"]`).first().click();
  await expect(hex(page, "0,0")).toBeVisible();
  await expect(region(page, "Outbox")).toContainText("Land on");
  network.set("pass");
  await expect(region(page, "Outbox")).toBeEmpty();
  expect((await api(`/matches/${id}`)).version).toBe(version + 1);
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("a match whose state and menu each fail at first opens without a reload", async ({ page, api, network }) => {
    const match = await startMatch(api, { board: boardOf(6) });
    await page.clock.install();
    network.set(({ path }) => (path.startsWith("/api/") ? 503 : "pass"));
    // A spectator's state would come in the page itself.
    await page.goto(network.url + match.link("red"));
    await expect(page.getByText("The server is busy or in trouble.")).toBeVisible();
    network.set(({ path }) => (path.startsWith("/assets/") ? "drop" : "pass"));
    await eventually(page, () => expect(page.getByText("Foxes").first()).toBeVisible(SOON));
    await press(page, "Menu");
    await expect(page.getByText("Part of the page has not loaded yet.")).toBeVisible();
    network.set("pass");
    await eventually(page, () => expect(page.getByRole("dialog")).toBeVisible(SOON));
  });

  test("after a deploy the page reloads itself, but not under an open sheet", async ({ page, api }) => {
    const match = await startMatch(api, { board: boardOf(6) });
    await page.clock.install();
    await page.goto(`/m/${match.id}?transport=poll`);
    await press(page, "Menu");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.clock.runFor(3000);
    let loads = 0;
    page.on("load", () => loads++);
    const noticed = page.waitForResponse(
      async (response) => response.url().endsWith("/build.json") && (await response.json()).id === "next",
    );
    await page.route("/build.json", (route) => route.fulfill({ json: { id: "next", parts: {} } }));
    await page.route(/\?since=/, async (route) => {
      const response = await route.fetch({ ...RECONNECTING, headers: {} });
      await route.fulfill({ response, json: { ...(await response.json()), build: "next" } });
    });
    await page.clock.runFor(10_000);
    await noticed;
    await page.clock.runFor(30_000);
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(loads).toBe(0);
    await page.keyboard.press("Escape");
    await eventually(page, async () => expect(loads).toBe(1));
    await page.unrouteAll({ behavior: "ignoreErrors" });
  });
});

test("the first release's offline copy is replaced by this build's", async ({ page }) => {
  await page.goto("/");
  await page.evaluate(async () => {
    await (await caches.open(`${origin}/assets/match-OLD.js`)).put("/match", new Response("The first release"));
  });
  const build = await page.locator("html").getAttribute("data-build");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([build]);
  await keptForOffline(page, "territories");
  expect(await page.evaluate(async () => (await caches.match("/match")).text())).toContain(build);
});

test("a match that the first release kept is not drawn by this build, which waits for the server", async ({
  page,
  api,
  network,
}) => {
  const { id } = await startMatch(api, { board: boardOf(6) });
  const { sides: _, awaited: __, ...released } = await api(`/matches/${id}`);
  await page.goto(network.url);
  await page.evaluate((snapshot) => localStorage.setItem("bandeira:last", JSON.stringify([{ snapshot }])), released);
  network.set(({ path }) => (path.startsWith("/api/") ? "drop" : "pass"));
  await page.goto(`${network.url}/m/${id}`);
  await expect(page.getByText(/connection|Offline/).first()).toBeVisible();
  network.set("pass");
  await expect(page.getByText(/Place [A-F]/).first()).toBeVisible();
});

test("a missing script's 404 is not cached", async ({ request }) => {
  const missing = await request.get("/assets/gone-AAAAAAAA.js");
  expect([missing.status(), missing.headers()["cache-control"]]).toEqual([404, "no-cache"]);
});

test("a scoreboard says why it is out of date, in a sandbox too, and catches up", async ({ page, api, network }) => {
  const { id, start } = await gathered(api, "Ana");
  await page.clock.install();
  const frame = (sandbox) => `<iframe ${sandbox} src="${network.url}/embed/${id}/score" height="240"></iframe>`;
  await page.route(`${network.url}/blog`, (route) =>
    route.fulfill({ contentType: "text/html", body: frame("") + frame('sandbox="allow-scripts"') }),
  );
  await page.goto(`${network.url}/blog`);
  const [plain, sandboxed] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expect.poll(() => network.seen.filter(({ socket }) => socket)).toHaveLength(2);
  network.set(inWorker(429));
  await eventually(page, () => expect(plain.getByRole("status")).toHaveText("Quota spent", SOON));
  await eventually(page, () => expect(sandboxed.getByRole("status")).toHaveText("Site down", SOON));
  await start();
  network.set("drop");
  await eventually(page, () => expect(sandboxed.getByRole("status")).toHaveText("Offline", SOON));
  network.set("pass");
  for (const board of [plain, sandboxed])
    await eventually(page, () => expect(board.getByText("Live")).toBeVisible(SOON));
});

test("a team's Ready waits for the server", async ({ page, api, network }) => {
  const teams = ["Foxes", "Owls"];
  const { id, hostToken } = await api("/events", { name: "Cup", game: "reload-ctf", format: "knockout", teams });
  const keys = await api(`/events/${id}/keys`, undefined, hostToken);
  await page.clock.install();
  await page.goto(`${network.url}/e/${id}/team#token=${keys.teams[0]}`);
  await expect(page.getByRole("button", { name: "We are ready" })).toBeVisible();
  network.set(inWorker(502));
  await expect(sign(page)).toHaveText("Server busy");
  await press(page, "We are ready");
  await expect(region(page, "Outbox")).toContainText("Waiting to be sent: We are ready");
  network.set("pass");
  await eventually(page, () => expect(region(page, "Outbox")).toBeEmpty(SOON), 2000);
  expect((await api(`/events/${id}`)).tables[0].ready).toEqual(["red"]);
});

test("a hex touched before RELOAD's rules could be fetched says why, and opens once they come", async ({
  visitor,
  api,
  network,
}) => {
  const page = await visitor({ serviceWorkers: "block" });
  const { id, linkOf } = await arranged(api, { map: CAUSEWAY });
  await page.goto(network.url + linkOf("red1"));
  await caughtUp(page, api, id);
  network.set("drop");
  await hex(page, "0,0").dispatchEvent("click");
  await expect(page.locator(".toast.problem")).toBeVisible();
  network.set("pass");
  await expect(page.locator(".rl-panel")).toBeVisible();
});
