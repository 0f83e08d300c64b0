import { fired, gathered, snippet, test, traffic } from "./embed-support.ts";
import { expect, expectAccessible } from "./support.ts";

const scoreOnly = (html) => html.replace(/(\/embed\/\w+)/, "$1/score");

test("a scoreboard follows a match on one socket, with no request per change", async ({ page, paste, api }) => {
  const { id, start, end } = await gathered(api, "<b>Zé</b>");
  const seen = traffic(page);
  const frame = await paste(snippet("A scoreboard", id));
  await expect(frame.getByText("Quase a começar")).toBeVisible();
  await expect.poll(() => seen.open).toBe(1);
  await start();
  await expect(frame.getByText("Em direto")).toHaveCSS("background-color", "rgb(11, 122, 117)");
  await expect(frame.getByText("Em direto")).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(frame.getByRole("listitem").first()).toContainText("<b>Zé</b>");
  await end();
  await expect(frame.getByRole("listitem").last()).toContainText("Vitória");
  await expect.poll(() => seen).toEqual({ requests: [`/embed/${id}/score`], sockets: 1, open: 1 });
  expect(await fired(page, "start")).toHaveLength(1);
  expect(await fired(page, "result")).toHaveLength(1);
  await expectAccessible(page);
});

test("in a sandbox a match is watched to its end, with the address for playing", async ({
  page,
  paste,
  api,
  baseURL,
}) => {
  const { id, start, end } = await gathered(api, "<b>Zé</b>");
  const seen = traffic(page);
  // WordPress adds a fragment of its own.
  const frame = await paste(snippet("A pasted link", `${id}#?secret=abc`));
  await expect(frame.getByText("<b>Zé</b>")).toBeVisible();
  await expect(frame.getByRole("textbox")).toHaveCount(0);
  await start();
  await expect(frame.locator("[data-hex]").first()).toBeVisible();
  await expect(frame.getByText(`To play, go to ${baseURL}/m/${id}`)).toBeInViewport();
  await frame.getByRole("button", { name: "Português" }).click();
  await expect(frame.getByText("Para jogar, vai a")).toBeVisible();
  await frame.getByRole("button", { name: "English" }).click();
  await end();
  await expect(frame.getByRole("heading", { name: "Blue wins!" })).toBeVisible();
  expect(seen.requests.filter((path) => path.startsWith("/fragments"))).toEqual([]);
  await frame.getByRole("button", { name: "Watch the replay" }).click();
  await expect(frame.getByRole("slider")).toBeVisible();
});

test("where no socket connects, a sandboxed scoreboard polls for the result", async ({ page, paste, api }) => {
  const { id, start, end } = await gathered(api, "=1+1");
  await start();
  await page.clock.install();
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  const polled = page.waitForRequest(/fragment/);
  const frame = await paste(scoreOnly(snippet("A pasted link", id)));
  // Any header of htmx's own would cost a preflight.
  expect(Object.keys((await polled).headers()).filter((name) => name.startsWith("hx-"))).toEqual([]);
  await end();
  await expect(frame.getByText("Final")).toBeVisible();
  await expect(frame.getByText("=1+1")).toBeVisible();
});

for (const [heading, ended] of [
  ["One match", "Blue wins!"],
  ["A scoreboard", "Terminada"],
]) {
  test(`${heading}: a watcher hangs up off-screen, and catches up on coming back`, async ({ page, paste, api }) => {
    const { id, start, end } = await gathered(api, "Ana");
    await start();
    await page.clock.install();
    const seen = traffic(page);
    const frame = await paste(`${snippet(heading, id)}<p style="margin-top:3000px">The small print</p>`);
    await expect.poll(() => seen.open).toBe(1);
    await page.getByText("The small print").scrollIntoViewIfNeeded();
    await expect(async () => {
      await page.clock.runFor(2000);
      expect(seen.open).toBe(0);
    }).toPass({ intervals: [100] });
    await page.clock.runFor(20_000);
    const { sockets, requests } = structuredClone(seen);
    await end();
    await page.clock.runFor(120_000);
    expect(seen).toEqual({ sockets, requests, open: 0 });
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await expect(frame.getByText(ended).first()).toBeVisible();
  });
}

test("a match that is deleted, or never was, says so in its frame", async ({ page, paste, api, request }) => {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf" });
  await paste(snippet("One match", id) + snippet("A scoreboard", id) + snippet("One match", "mistyped"));
  const [match, score, mistyped] = [0, 1, 2].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expect(match.getByText("Starting soon")).toBeVisible();
  await expect(score.getByText("Quase a começar")).toBeVisible();
  await request.delete(`/api/matches/${id}`, { headers: { Authorization: `Bearer ${hostToken}` } });
  await expect(match.getByText("This match is not here")).toBeVisible();
  await expect(score.getByText("Esta partida não está aqui")).toBeVisible();
  await expect(mistyped.getByText("This match is not here")).toBeVisible();
});

test("an event is followed from another site, and from a sandbox", async ({ page, paste, api, request }) => {
  const teams = ["<b>Zé</b>", "=1+1"];
  const { url, id } = await api("/events", { name: "Winter Cup", game: "reload-ctf", format: "knockout", teams });
  const { html } = await (await request.get("/oembed", { params: { url } })).json();
  for (const code of [snippet("An event", id), html.replace("<iframe", '<iframe sandbox="allow-scripts"')]) {
    const frame = await paste(code);
    await expect(frame.getByRole("heading", { name: "Winter Cup" })).toBeVisible();
    for (const team of teams) await expect(frame.getByText(team).first()).toBeVisible();
    expect((await page.locator("iframe").boundingBox()).height).toBeGreaterThan(200);
  }
});

test("a scoreboard with long names fits its 210 px frame, and twelve teams fit 300 px", async ({ page, api }) => {
  const name = "Os Invencíveis do Bairro Alto e Chiado";
  const { id, end, start } = await gathered(api, name);
  await start();
  await end();
  const many = await api("/matches", { game: "territories", options: { teams: 12 } });
  await api(`/matches/${many.id}/seats`, { seats: ["teal"], name });
  await api(`/matches/${many.id}/start`, {}, many.hostToken);
  for (const [match, width, height, rows] of [
    [id, 280, 210, 2],
    [id, 600, 210, 2],
    [many.id, 360, 300, 12],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(`/embed/${match}/score?lang=pt`);
    await expect(page.getByRole("listitem")).toHaveCount(rows);
    await expect
      .poll(async () => (await page.locator(".scoreboard").boundingBox())?.height ?? Infinity)
      .toBeLessThanOrEqual(height);
    await expectAccessible(page);
  }
});
