import { test } from "./embed-support.ts";
import { DESKTOP, doubleTap, expect, expectAccessible, SMALL_PHONE } from "./support.ts";
import { beginAt, boardOf, expectFitsAPhone, press, region, startMatch, winAt } from "./territories-support.ts";

const PHOTO = "web/public/previews/territories.png";
const button = (page, name) => page.getByRole("button", { name }).first();
const viewOf = async (match) => (await match.snapshot()).view;
const minutesOf = async (match, since) => ((await viewOf(match)).endsAt - since) / 60_000;

test("a second tap does not play a trump, or ask for a rematch", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(3), deck: { shuffle: 4 }, closingMinutes: 0.01 });
  await page.goto(match.link("red"));
  const [trump, play] = [button(page, "Shuffle, 1 in hand"), button(page, "Play Shuffle")];
  const card = await trump.boundingBox();
  const spot = { page, x: card.x + card.width / 2, y: card.y + card.height - 4 };
  const underTheFinger = () => page.evaluate(([x, y]) => document.elementFromPoint(x, y).textContent, [spot.x, spot.y]);
  await doubleTap(spot, { between: () => expect.poll(underTheFinger).toBe("Play Shuffle") });
  await expect(play).toBeVisible();
  expect((await viewOf(match)).teams.red.handSize).toBe(1);
  await press(page, "Close");

  await match.act("red", ...winAt("t1"), ...winAt("t2"), ...beginAt("t3"));
  await expect(region(page, "Score")).toContainText("2 points");
  await doubleTap(button(page, "We did it!"), { between: () => expect(button(page, "Rematch")).toBeVisible() });
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  expect((await match.snapshot()).rematch).toBeNull();
});

test("a second tap at the console judges and adds nothing, and time can be taken off", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(8), judge: "referee" });
  const { endsAt, reserve } = await viewOf(match);
  await match.act("red", ...winAt("t1"));
  await match.act("blue", ...winAt("t2"));
  await page.goto(match.link("referee"));
  const waiting = page.getByRole("article");
  await doubleTap(button(page, "Accept"), { between: () => expect(waiting).toHaveCount(1) });
  expect((await viewOf(match)).claims).toMatchObject([{ team: "blue" }]);
  await doubleTap(button(page, "Reject"), { between: () => expect(waiting).toHaveCount(0) });
  await doubleTap(button(page, "+15 min"), {
    between: () => expect(page.getByText("extended by 15 min")).toBeAttached(),
  });
  await press(page, "−5 min");
  await expect(region(page, "Feed")).toContainText("The match was shortened by 5 min.");
  expect(await minutesOf(match, endsAt)).toBe(10);
  expect((await viewOf(match)).pausedAt).toBeNull();

  const hidden = (await viewOf(match)).reserve[0].name;
  await page.getByText(`Not in play (${reserve.length - 1})`).click();
  await press(page, hidden);
  await expect(page.getByRole("dialog")).toContainText("1 point · Still hidden");
});

test("a photo outlasts a pause, and a claim that lapsed with no signal says why", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(6), judge: "referee", photos: true });
  const second = await match.nameOf("t2");
  const [phone, outbox] = [page.context(), region(page, "Outbox")];
  await match.act("red", ...beginAt("t1"));
  await page.goto(match.link("red"));
  await expect(button(page, "Claim with no photo")).toHaveCSS("box-shadow", /./);
  await page.getByLabel("Take the photo").setInputFiles(PHOTO);
  await match.command({ type: "pause" });
  await expect(button(page, "We did it!")).toBeDisabled();
  await expect(page.getByRole("img", { name: "Your photo" })).toBeVisible();
  await match.command({ type: "resume" });

  await test.step("a claim that arrives in a pause waits for its end", async () => {
    await expect(button(page, "We did it!")).toBeEnabled();
    await phone.setOffline(true);
    await press(page, "We did it!");
    await match.command({ type: "pause" });
    await phone.setOffline(false);
    await expect(page.getByText("The match is paused", { exact: true })).toBeVisible();
    await expect(outbox).toContainText("Claim Place");
    await match.command({ type: "resume" });
    await expect.poll(async () => (await viewOf(match)).claims).toMatchObject([{ photo: expect.any(Number) }]);
    await match.command({ type: "verdict", claim: "c1", success: true });
  });

  await test.step("an arrival with no signal cannot be followed by a Cancel that would fail it", async () => {
    await press(page, second);
    await expect(button(page, "Start the challenge")).toBeEnabled();
    await phone.setOffline(true);
    await press(page, "Start the challenge");
    await expect(region(page, "Next step").getByRole("button", { name: "Cancel" })).toBeDisabled();
    await phone.setOffline(false);
    await page.getByLabel("Take the photo").setInputFiles(PHOTO);
    await expect(button(page, "We did it!")).toBeEnabled();
  });

  await test.step("the rival gets there first", async () => {
    await phone.setOffline(true);
    await press(page, "We did it!");
    await match.act("blue", ...winAt("t2"));
    await match.command({ type: "verdict", claim: "c2", success: true });
    await phone.setOffline(false);
    await expect(outbox).toContainText(`Did not count: Claim ${second}`);
    await expect(outbox).toContainText(`Owls took ${second} first.`);
    await match.command({ type: "end" });
    await page.reload();
    await expect(page.getByRole("heading", { name: "A shared win!" })).toBeVisible();
    await expect(outbox).toContainText(`Owls took ${second} first.`);
    await outbox.getByRole("button").click();
    await expect(outbox).toBeEmpty();
  });
});

test("a half-typed answer outlasts a pause and a reload, and a Second Chance shows no bar", async ({ page, api }) => {
  const territories = boardOf(4).territories.map((territory) => ({ ...territory, answers: ["lion"] }));
  const match = await startMatch(api, { board: { name: "Quiz", territories }, deck: { "second-chance": 4 } });
  await match.act("red", ...beginAt("t1"));
  await page.goto(match.link("red"));
  const answer = page.getByLabel("Your answer");
  await answer.fill("tig");
  await match.command({ type: "pause" });
  await expect(button(page, /^Answer/)).toBeDisabled();
  await page.reload();
  await match.command({ type: "resume" });
  await expect(answer).toHaveValue("tig");
  await press(page, /^Answer/);
  await expect(page.getByText("You can retry in")).toBeVisible();
  await press(page, "Play Second Chance");
  await expect(answer).toHaveValue("");
  await expect(page.getByText("You can retry in")).toHaveCount(0);
});

test("the rule page gives this match's numbers, and the usual ones without a match", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(4), minutes: 45, challengeMinutes: 0.5, deck: { shield: 7 } });
  await page.goto(match.link("red"));
  await press(page, "Menu");
  await page.goto(await page.locator("dialog a[href^='/rules']").getAttribute("href"));
  const rules = page.getByRole("main");
  await expect(rules).toContainText("The match ends after 45 minutes");
  await expect(rules).toContainText("You have 30 seconds.");
  await expect(page.getByText("7 in the deck")).toBeVisible();
  await expect(page.getByText("Not used in this match")).toHaveCount(3);
  await page.goto("/rules/territories?match=unknown");
  await expect(rules).toContainText("may not be your match's");
  await expect(rules).toContainText("The match ends after 120 minutes");
});

test("a host who plays overturns, ends, and overturns again, and everyone sees it", async ({ page, api, visitor }) => {
  const match = await startMatch(api, { board: boardOf(6) });
  const rival = await visitor({ viewport: DESKTOP });
  await match.act("blue", ...winAt("t1"));
  await match.act("red", ...winAt("t2"), ...winAt("t3"));
  await page.goto(`${match.link("red")}&host=${match.tokens.host}`);
  await press(page, "Organiser");
  await press(page, "Overturn");
  await press(page, "Overturn");
  await expect(page.getByText("Overturned: Foxes failed").first()).toBeVisible();
  await match.command({ type: "message", text: "Meet at the gate" });
  await press(page, "End the match");
  await press(page, "End the match");
  await rival.goto(match.link("blue"));
  await expect(rival.getByRole("heading", { name: "A shared win!" })).toBeVisible();
  await expect(rival.getByRole("alert").last()).toContainText("Meet at the gate");
  await expect(rival.getByText("Official decision")).toHaveCount(0);

  await page
    .getByRole("listitem")
    .filter({ hasText: await match.nameOf("t2") })
    .getByRole("button", { name: "Overturn" })
    .click();
  await press(page, "Overturn");
  await expect(rival.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(rival.getByText("This result was corrected after the end.")).toBeVisible();
  await expect(rival.getByRole("row", { name: "Conquests 0 1" })).toBeVisible();
  await expect(rival.getByText("Official decision")).toBeVisible();
  await page.getByLabel("Message to everyone").fill("Sorry, Owls won");
  await press(page, "Send");
  await expect(rival.getByRole("alert").last()).toContainText("Sorry, Owls won");
  await expectAccessible(page);
  await expectFitsAPhone(page);
});

test("a thief who may still finish is told so", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(3), deck: { steal: 6 }, closingMinutes: 0.01 });
  await match.act("blue", ...winAt("t1"));
  await match.act("red", { type: "play", card: "steal", territory: "t1" }, { type: "begin" });
  await match.act("blue", ...winAt("t2"), ...winAt("t3"));
  await page.goto(match.link("red"));
  await expect(page.getByText("Finish your steal!")).toBeVisible();
  await expect(page.getByText("Play has stopped")).toHaveCount(0);
  await expect(region(page, "Score")).toContainText("Owls: Waiting");
  await press(page, "We did it!");
  await expect(page.getByRole("row", { name: "Steals 1 0" })).toBeVisible();
});

test("three banners leave the challenge in sight on a small phone", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(8), judge: "rival", deck: { steal: 6 }, photos: true });
  await match.act("red", ...winAt("t1"));
  await match.command({ type: "verdict", claim: "c1", success: true });
  await match.act("red", ...beginAt("t2"));
  await match.act("blue", { type: "play", card: "steal", territory: "t1" }, ...winAt("t1").slice(1));
  await match.command({ type: "message", text: "Lunch is at one, by the fountain in the main square." });
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(match.link("red"));
  await expect(page.getByRole("alert")).toContainText("is being stolen!");
  await expect(page.getByText("Sing a song.")).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Take the photo")).toBeInViewport({ ratio: 1 });
  await press(page, "2 more: Owls claimed");
  await expect(page.getByRole("alert")).toHaveCount(3);
});

test("the big screen fits its last row, and drops a message by itself", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(16, true) });
  for (let number = 1; number <= 9; number++) await match.act(number % 2 ? "red" : "blue", ...winAt(`t${number}`));
  await page.clock.install();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`/m/${match.id}?screen=big`);
  const tiles = page.getByRole("region", { name: "Territories", exact: true }).getByRole("button");
  await expect(tiles).toHaveCount(14);
  await match.command({ type: "message", text: "Ten minutes left" });
  const banner = page.getByRole("status").filter({ hasText: "Ten minutes left" });
  await expect(banner).toBeVisible();
  await expect(tiles.last()).toBeInViewport({ ratio: 1 });
  await page.clock.fastForward(61_000);
  await expect(banner).toHaveCount(0);
  await match.command({ type: "end" });
  await expect(page.getByRole("heading", { name: "Victory for Foxes!" })).toBeInViewport();
  await expect(tiles.last()).toBeInViewport({ ratio: 1 });
});

test("the map and the result's photo come after failed requests, with no Permissions API", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(3, true), photos: true });
  await match.act("red", ...beginAt("t1"));
  await page.addInitScript(() => delete Navigator.prototype.permissions);
  const failed = new Set();
  await page.route(/\/api\/settings|\/photos\/\d|tile\.openstreetmap/, (route) => {
    const url = route.request().url();
    return failed.has(url) ? route.fallback() : failed.add(url) && route.abort();
  });
  await page.goto(match.link("red"));
  await page.getByLabel("Take the photo").setInputFiles(PHOTO);
  await press(page, "We did it!");
  await expect(region(page, "Score")).toContainText("1 point");
  await match.command({ type: "end" });
  await expect(region(page, "Gallery").getByRole("img", { name: /^Foxes at/ })).toBeVisible();
  await expect(page.locator(".leaflet-tile-loaded").first()).toBeVisible();
  await expect(page.getByRole("link", { name: "OpenStreetMap" })).toHaveAttribute(
    "href",
    "https://www.openstreetmap.org/copyright",
  );
});

test("a sandboxed frame asks OpenStreetMap for nothing, and says why it has no streets", async ({ api, paste }) => {
  const match = await startMatch(api, { board: boardOf(3, true) });
  const frame = await paste(
    `<iframe title="Match" sandbox="allow-scripts" width="370" height="700" src="https://bandeira.example/embed/${match.id}"></iframe>`,
  );
  await expect(frame.getByText("This site cannot show the streets.")).toBeVisible();
  await expect(frame.getByRole("button", { name: "Place A, Neutral" })).toBeVisible();
  await expect(frame.locator(".leaflet-tile")).toHaveCount(0);
});
