import { DESKTOP, expect, expectAccessible, SMALL_PHONE, test } from "./support.ts";
import { boardOf, press, SQUARE, startMatch } from "./territories-support.ts";

const log = (page) => page.getByRole("log", { name: "Messages" });

async function write(page, text) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
}

async function reloadMatch(api) {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf" });
  const tokens = {};
  for (const [seat, name] of Object.entries({ red1: "Ana", red2: "Rui", blue1: "Eva" }))
    tokens[name] = (await api(`/matches/${id}/seats`, { seats: [seat], name })).token;
  await api(`/matches/${id}/start`, {}, hostToken);
  return { id, hostToken, tokens };
}

test("teammates talk unheard, by socket and by polling, and the host mutes a rival", async ({
  page: ana,
  visitor,
  api,
}) => {
  const { id, hostToken, tokens } = await reloadMatch(api);
  const [rui, eva] = [await visitor(), await visitor({ viewport: DESKTOP })];
  await ana.goto(`/m/${id}#token=${tokens.Ana}&host=${hostToken}`);
  await rui.goto(`/m/${id}?transport=poll#token=${tokens.Rui}`);
  await eva.goto(`/m/${id}#token=${tokens.Eva}`);
  await press(ana, "Chat");
  await write(ana, "<b>Go left</b>");
  await ana.keyboard.press("Enter");
  await expect(rui.getByText("Ana: <b>Go left</b>")).toBeVisible();
  await rui.reload();
  await press(rui, "Chat, 1 unread");
  await expect(log(rui).getByRole("listitem")).toHaveText([/Ana.*<b>Go left<\/b>/]);

  await write(rui, "x".repeat(503));
  await expect(rui.getByText("Characters to cut: 3")).toBeVisible();
  await rui.context().setOffline(true);
  await write(rui, "On my way");
  await expect(log(rui)).toContainText("Not sent yet");
  await rui.context().setOffline(false);
  await expect(log(ana)).toContainText("On my way");
  await expect(log(rui).getByRole("listitem")).toHaveCount(2);
  await expectAccessible(ana);

  await press(eva, "Chat");
  await expect(log(eva)).toHaveText("No messages yet.");
  await write(eva, "You will lose");
  await press(ana, /^Everyone/);
  await expect(log(ana)).toContainText("You will lose");
  await ana.getByText("Manage the chat").click();
  await press(ana, "Mute Eva");
  await expect(eva.getByText("The organiser has muted you.")).toBeVisible();

  const heard = [];
  eva.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload)));
  await eva.goto(`/embed/${id}#token=${tokens.Eva}`);
  await expect.poll(() => heard.join()).toContain('"type":"live"');
  expect(heard.join()).not.toContain("You will lose");
  await expect(eva.getByRole("button", { name: /^Chat/ })).toHaveCount(0);
});

test("a call for help stays on the console until it is answered, and a position shows only there", async ({
  page: desk,
  visitor,
  api,
}) => {
  const match = await startMatch(api, { board: boardOf(8, true), teams: 3 });
  const geolocation = { latitude: SQUARE.lat + 0.00137, longitude: SQUARE.lon, accuracy: 12 };
  const [red, blue] = [
    await visitor({ geolocation, permissions: ["geolocation"], viewport: SMALL_PHONE }),
    await visitor(),
  ];
  await red.goto(match.link("red"));
  await blue.goto(`${match.link("blue")}&host=${match.tokens.host}`);
  await press(red, "Chat");
  await press(red, "We need help");
  await expect(red.getByRole("button", { name: "Help was called" })).toBeDisabled();

  await desk.setViewportSize(DESKTOP);
  await desk.goto(match.link("host"));
  const call = (page) => page.getByRole("alert").filter({ hasText: "we need help" });
  await expect(call(desk)).toBeVisible();
  await expect(call(blue), "a host who plays is called too").toBeVisible();
  await press(red, "Share our position");
  await expect(desk.locator(".tr-team-seen")).toHaveCount(1);
  await expectAccessible(desk);
  await expectAccessible(red);
  await press(desk, "Write");
  await expect(desk.getByRole("link", { name: /to within 12 m/ })).toBeVisible();
  await press(blue, "Menu");
  await expect(blue.getByRole("dialog"), "an open sheet does not stand in the way").toContainText("we need help");
  await press(blue, "On our way");
  await expect(log(red)).toContainText("On our way");
  await expect(call(desk)).toHaveCount(0);
  expect(await blue.content()).not.toContain(String(geolocation.latitude));

  await red.reload();
  await expect(red.getByRole("button", { name: "Sharing position" })).toBeVisible();
  await expectAccessible(red);
  await match.command({ type: "end" });
  await expect(red.getByRole("button", { name: "Sharing position" })).toHaveCount(0);
  await expect(desk.getByRole("link", { name: /to within/ })).toHaveCount(0);
});
