import { expect, test } from "./support.ts";

// Territories' first move needs no set-up, so these tests of the connection are played there.
const BOARD = { name: "Yard", territories: ["Oak", "Pond", "Gate"].map((name) => ({ name, challenge: "Hop" })) };

async function started(api) {
  const { id, hostToken } = await api("/matches", { game: "territories", options: { board: BOARD } });
  const [red, blue] = await Promise.all(
    ["red", "blue"].map((seat) => api(`/matches/${id}/seats`, { seats: [seat], name: seat })),
  );
  await api(`/matches/${id}/start`, {}, hostToken);
  const command = (command) => api(`/matches/${id}/commands`, { id: crypto.randomUUID(), ...command }, hostToken);
  return {
    id,
    link: `/m/${id}#token=${red.token}`,
    blue: blue.token,
    command,
    version: async () => (await api(`/matches/${id}`)).version,
  };
}

const nextStep = (page) => page.getByRole("button", { name: /^Go to / });

for (const lost of ["the move", "its answer"]) {
  test(`when a dead socket silently loses ${lost}, the move lands once`, async ({ page, api }) => {
    const match = await started(api);
    let greeted = false;
    let asleep = false;
    await page.routeWebSocket(/socket/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((frame) => (asleep && lost === "the move") || server.send(frame));
      server.onMessage((frame) => {
        greeted = true;
        if (!asleep) socket.send(frame);
      });
    });
    await page.goto(match.link);
    await expect.poll(() => greeted).toBe(true);
    await expect(nextStep(page)).toBeVisible();
    const before = await match.version();
    asleep = true;
    const resent = page.waitForResponse(/actions/);
    await nextStep(page).click();
    expect((await resent).status()).toBe(200);
    await expect(page.getByText("red set off for")).toBeAttached();
    expect(await match.version()).toBe(before + 1);
  });
}

test("a dropped socket catches up by itself, and a revoked one stops", async ({ page, api }) => {
  const match = await started(api);
  const sockets = [];
  await page.routeWebSocket(/socket/, (socket) => sockets.push([socket, socket.connectToServer()]));
  await page.goto(match.link);
  await expect(nextStep(page)).toBeVisible();
  await Promise.all(sockets[0].map((end) => end.close({ code: 4000 })));
  await match.command({ type: "message", text: "Lunch at one" });
  await expect(page.getByText("Lunch at one").first()).toBeVisible();
  await expect.poll(() => sockets.length).toBeGreaterThan(1);
  await match.command({ type: "free-seat", seat: "red" });
  await expect(page.getByText("You no longer have your seat")).toBeVisible();
});

test("polling sends its ETag, opens no socket and stops in a hidden tab", async ({ page, api }) => {
  const match = await started(api);
  const seen = [];
  page.on("websocket", () => seen.push("socket"));
  page.on("request", (request) => request.url().includes("?since") && seen.push("poll"));
  const unchanged = page.waitForResponse((response) => response.url().includes("?since") && response.status() === 304);
  await page.clock.install();
  await page.goto(match.link.replace("#", "?transport=poll#"));
  await unchanged;
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  await match.command({ type: "message", text: "Lunch at one" });
  const polls = seen.length;
  await page.clock.runFor(60_000);
  expect(seen).toEqual(Array(polls).fill("poll"));
  await hide(false);
  await expect(page.getByText("Lunch at one").first()).toBeVisible();
});
