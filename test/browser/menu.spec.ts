import { LEND_AFTER_MS, LIVE_HEADER } from "../../wire/snapshot.ts";
import { test } from "./proxy.ts";
import { expect, RECONNECTING, SMALL_PHONE } from "./support.ts";

test.use({ viewport: SMALL_PHONE });

async function choose(page, ...items) {
  await page.getByRole("button", { name: "Menu" }).click();
  for (const name of items) await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** Ana plays red and Rui blue. */
async function anaAndRui(api) {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf" });
  const { token: ana } = await api(`/matches/${id}/seats`, { seats: ["red1"], name: "Ana" });
  await api(`/matches/${id}/seats`, { seats: ["blue1"], name: "Rui" });
  await api(`/matches/${id}/start`, {}, hostToken);
  return { id, hostToken, ana };
}

test("a host who plays frees a seat for a private link, and ends and deletes the match on a bad line", async ({
  page,
  visitor,
  api,
  request,
  network,
}) => {
  const { id, hostToken, ana } = await anaAndRui(api);
  const failed = new Set();
  function loseEachFirstAnswer({ method, path }) {
    if (!/\/(seats|invitations|commands)$/.test(path) && method !== "DELETE") return "pass";
    return failed.has(path) || !failed.add(path) ? "pass" : "lose";
  }
  await page.goto(`${network.url}/m/${id}#token=${ana}&host=${hostToken}`);
  await expect(page).toHaveTitle(/Your turn/);
  network.set(loseEachFirstAnswer);
  await choose(page, "Players");
  await page.getByRole("listitem").filter({ hasText: "Rui" }).getByRole("button", { name: "Free the seat" }).click();
  await page.getByRole("button", { name: "Free the seat" }).click();
  await expect(page.getByLabel("Who is it for?")).toHaveValue("Rui");
  const grab = await request.post(`/api/matches/${id}/seats`, { data: { seats: ["blue1"], name: "Spy" } });
  expect(grab.status()).toBe(403);
  await page.getByRole("button", { name: "Make a private link" }).click();

  const rui = await visitor();
  await rui.goto(await page.getByRole("textbox", { name: "Private link for Rui" }).inputValue());
  await expect(rui).toHaveTitle(/Your turn/);

  await page.getByRole("button", { name: "Close" }).click();
  await choose(page, "End the match", "End the match");
  await expect(rui.getByRole("button", { name: "Rematch" })).toBeVisible();
  expect((await api(`/matches/${id}`)).result.reason).toBe("host");
  await choose(page, "Delete the match", "Delete the match");
  await expect(rui.getByRole("heading", { name: "This link leads nowhere" })).toBeVisible();
});

test("a host can delete a match that will not open", async ({ page, api, request, network }) => {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf" });
  await page.goto(`${network.url}/m/${id}#host=${hostToken}`);
  await expect(page.getByLabel("Your name")).toBeVisible();
  await page.goto(`${network.url}/`);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes("last")) localStorage.removeItem(key);
  });
  network.set(({ method, path }) => (method === "GET" && path.startsWith("/api/matches") ? 502 : "pass"));
  await page.goto(`${network.url}/m/${id}`);
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.locator(".menu > *")).toHaveText(["Delete the match"]);
  await page.getByRole("button", { name: "Delete the match" }).click();
  await page.getByRole("button", { name: "Delete the match" }).click();
  await expect.poll(async () => (await request.get(`/api/matches/${id}`)).status()).toBe(404);
});

test("'Not now' lasts until the absent player has come back and gone again", async ({ page, api }) => {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf" });
  await api(`/matches/${id}/seats`, { seats: ["blue1"], name: "Rui" });
  const { token: eva } = await api(`/matches/${id}/seats`, { seats: ["red1"], name: "Eva" });
  await api(`/matches/${id}/start`, {}, hostToken);
  // The server's clock and Rui's last contact are what the page is told they are.
  const told = { ahead: 2 * LEND_AFTER_MS, contact: Date.now() };
  const header = LIVE_HEADER.toLowerCase();
  await page.route(/\/api\/matches\/\w+(\?|$)/, async (route) => {
    const response = await route.fetch(RECONNECTING);
    const live = JSON.parse(response.headers()[header] ?? "{}");
    const changed = { ...live, now: live.now + told.ahead, poll: 300, presence: { red1: true, blue1: told.contact } };
    await route.fulfill({ response, headers: { ...response.headers(), [header]: JSON.stringify(changed) } });
  });
  await page.clock.install();
  await page.goto(`/m/${id}?transport=poll#host=${hostToken}`);
  async function lookAgain() {
    await expect(page.getByRole("log")).toBeAttached();
    await page.waitForResponse(/\?since/);
    await page.clock.fastForward(6000);
  }
  await lookAgain();
  await page.getByRole("button", { name: "Not now" }).click();
  const { version, actions } = await api(`/matches/${id}`, undefined, eva);
  await api(`/matches/${id}/actions`, { id: "move", seat: "red1", seen: version, action: actions.red1[0] }, eva);
  await page.reload();
  await lookAgain();
  await expect(page.getByText("seems to be away")).toBeHidden();

  Object.assign(told, { ahead: 6 * LEND_AFTER_MS, contact: Date.now() + 4 * LEND_AFTER_MS });
  await lookAgain();
  await expect(page.getByText("Rui seems to be away.")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
