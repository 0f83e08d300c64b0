import { expect, expectAccessible, test } from "./support.ts";
import { beginAt, boardOf, expectFitsAPhone, press, region, SQUARE, startMatch } from "./territories-support.ts";

test("with no tiles the map still plays, and a challenge begins near its place or is marked", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(3, true), judge: "referee", arrivalMetres: 50 });
  const context = page.context();
  const [tiles, sent] = [[], []];
  await context.route(/^https:/, (route) => {
    tiles.push(route.request().headers().referer);
    return route.abort();
  });
  page.on("request", (request) => sent.push(request.url(), request.postData()));
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await context.grantPermissions(["geolocation"]);
  await context.setGeolocation({ latitude: SQUARE.lat + 0.000_012_3, longitude: SQUARE.lon });
  await page.goto(match.link("red"));
  await expect(page.getByRole("button", { name: "Place C 220 m" })).toBeVisible();
  expect(tiles).toEqual([]);

  await press(page, "Map");
  await expect(page.getByText("OpenStreetMap")).toBeVisible();
  await expect.poll(() => tiles[0]).toBe(`${new URL(page.url()).origin}/`);
  await expectAccessible(page);
  await press(page, "Place C, Neutral");
  await press(page, "Go here");
  await expect(region(page, "Next step")).toContainText("220 m to go");
  await expect(page.getByRole("button", { name: "We are here" })).toHaveCount(0);
  await expectFitsAPhone(page);
  await press(page, "I am here anyway");
  await press(page, "We did it!");
  await expect.poll(async () => (await match.snapshot()).view.claims).toMatchObject([{ unverified: true }]);

  await match.command({ type: "verdict", claim: "c1", success: true });
  await press(page, "Go to Place A");
  await press(page, "We are here: start");
  await press(page, "We did it!");
  await expect.poll(async () => (await match.snapshot()).view.claims).toMatchObject([{ id: "c2", unverified: false }]);
  expect(sent.join()).toContain('"arrived":true');
  expect(sent.join()).not.toContain("38.7139");
});

/** A noisy JPEG far over the limit, with a comment where a camera would write its place. */
async function heavyPhoto(page) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1700, height: 1200 });
    const pixels = new ImageData(canvas.width, canvas.height);
    for (const at of pixels.data.keys()) pixels.data[at] = Math.imul(at, at ^ 0x9e3779b1) >>> 24;
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.95);
  });
  const jpeg = Buffer.from(dataUrl.split(",")[1], "base64");
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from("\xff\xfe\x00\x0bGPS 38.71", "latin1"), jpeg.subarray(2)]);
}

test("a photo is shrunk, judged, and kept private until the gallery opens", async ({ page, api, request, visitor }) => {
  const match = await startMatch(api, { board: boardOf(4), judge: "referee", photos: true });
  const picture = { name: `Foxes at ${await match.nameOf("t1")}` };
  await match.act("red", ...beginAt("t1"));
  await page.goto(match.link("red"));
  const shutter = page.getByLabel("Take the photo");
  await shutter.setInputFiles({ name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("not a picture") });
  await expect(page.getByText("That file is not a picture")).toBeVisible();
  const buffer = await heavyPhoto(page);
  expect(buffer.length).toBeGreaterThan(1_000_000);
  await shutter.setInputFiles({ name: "us.jpg", mimeType: "image/jpeg", buffer });
  // The claim is made with no signal, so the photo waits in the outbox with it.
  await expect(page.getByRole("button", { name: "We did it!" })).toBeEnabled();
  await page.context().setOffline(true);
  await press(page, "We did it!");
  await expect(page.getByText("Offline", { exact: true })).toBeVisible();
  await page.context().setOffline(false);

  const [referee, stranger] = [await visitor(), await visitor()];
  await referee.goto(match.link("referee"));
  await expect(referee.getByRole("img", picture)).toBeVisible();
  const [{ photo }] = (await match.snapshot()).view.claims;
  const fetchAs = (seat) =>
    request.get(`/api/matches/${match.id}/photos/${photo}`, {
      headers: { Authorization: `Bearer ${match.tokens[seat]}` },
    });
  const stored = await (await fetchAs("red")).body();
  expect(stored.length).toBeLessThanOrEqual(300_000);
  expect(stored.includes("GPS 38.71")).toBe(false);
  await expect(await fetchAs("blue")).not.toBeOK();

  await press(referee, "Accept");
  await expect(region(page, "Score")).toContainText("1 point");
  await match.command({ type: "end" });
  await stranger.goto(`/m/${match.id}`);
  await expect(stranger.getByRole("heading", { name: "Victory for Foxes!" })).toBeVisible();
  await expect(region(stranger, "Gallery")).toHaveCount(0);
  await press(referee, "Open the gallery to everyone");
  await expect(stranger.getByRole("img", picture)).toBeVisible();
});
