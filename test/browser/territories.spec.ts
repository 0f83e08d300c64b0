import { doubleTap, expect, expectAccessible, test } from "./support.ts";
import { beginAt, boardOf, expectFitsAPhone, press, region, startMatch, winAt } from "./territories-support.ts";

/** The deal is random, so matches are made until red has the two trumps that the script needs. */
async function matchWithKnownHands(api) {
  const deck = { shield: 1, steal: 1, "second-chance": 1, shuffle: 1 };
  for (;;) {
    const match = await startMatch(api, { board: boardOf(12), judge: "referee", deck, startingCards: 2 });
    const { hand } = (await match.snapshot("red")).view.teams.red;
    if (hand.includes("shield") && hand.includes("second-chance")) return match;
  }
}

test("the console says which teams have not been seen since the start", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(6) });
  await page.goto(`/m/${match.id}#host=${match.tokens.host}`);
  await expect(page.getByRole("list", { name: "Last contact" }).getByText("Not seen since the start")).toHaveCount(2);
});

test("four devices play all four trumps, and a phone loses its signal on the way", async ({ api, visitor }) => {
  test.slow();
  const match = await matchWithKnownHands(api);
  const [first, second] = [await match.nameOf("t1"), await match.nameOf("t2")];
  const [captain, mate, rival, referee] = [await visitor(), await visitor(), await visitor(), await visitor()];
  await captain.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes > 0;
  });
  await captain.setViewportSize({ width: 360, height: 640 });
  await Promise.all([
    captain.goto(match.link("red")),
    mate.goto(match.link("red")),
    rival.goto(match.link("blue")),
    referee.goto(match.link("referee")),
  ]);

  await test.step("a team's two phones stay in step, and the referee judges", async () => {
    await press(captain, first);
    await expect(region(rival, "Score")).toContainText(`Heading for ${first}`);
    await press(mate, "Start the challenge");
    await expect(region(captain, "Next step")).toContainText("Sing a song.");
    await expect(rival.getByText("Sing a song.")).toHaveCount(0);
    await press(captain, "We did it!");
    await expect(region(referee, "Waiting for a verdict")).toContainText(`Foxes claimed ${first}`);
    await expect(referee.getByRole("list", { name: "Last contact" })).toContainText("Online now");
    await expectAccessible(referee);
    await referee.context().setOffline(true);
    await expect(referee.getByRole("list", { name: "Last contact" })).toContainText("Not known while you are offline");
    await referee.context().setOffline(false);
    await expect(referee.getByRole("list", { name: "Last contact" })).toContainText("Online now");
    await press(referee, "Accept");
    await expect(region(mate, "Score")).toContainText("1 point");
  });

  await test.step("Shuffle", async () => {
    await press(rival, "Shuffle, 1 in hand");
    await press(rival, "Play Shuffle");
    await expect(captain.getByRole("alert")).toContainText("Owls played Shuffle!");
    await press(captain, "Pick the territory that stays");
    await press(captain, second);
    await expect(captain.getByRole("alert")).toHaveCount(0);
    expect((await match.snapshot()).view).toMatchObject({ aside: 4, shuffle: null });
  });

  await test.step("Second Chance, claimed while offline and sent once", async () => {
    await press(mate, "Second Chance, 1 in hand");
    await expect(mate.getByRole("dialog")).toContainText("Not now: Second Chance is played right after failing");
    await press(mate, "Close");
    await press(captain, second);
    await press(captain, "Start the challenge");
    await press(captain, "We failed");
    await press(captain, "We failed");
    await expect(mate.getByRole("alert")).toContainText("Second Chance?");
    await press(mate, "Play Second Chance");
    await expect(captain.getByRole("button", { name: "We did it!" })).toBeEnabled();
    await captain.context().setOffline(true);
    await press(captain, "We did it!");
    await expect(region(captain, "Outbox")).toContainText("Waiting to be sent: Claim Place");
    expect((await match.snapshot()).view.claims).toEqual([]);
    await captain.context().setOffline(false);
    await press(referee, "Accept");
    await expect(region(captain, "Score")).toContainText("2 points");
    await expect(region(captain, "Outbox")).toBeEmpty();
    expect((await match.snapshot()).view.history).toHaveLength(2);
  });

  await test.step("Steal, met with a Shield; the offline phone learns that it came second", async () => {
    const buzzes = await captain.evaluate(() => window.buzzes);
    await press(rival, "Steal, 1 in hand");
    await press(rival, first);
    await press(rival, "Start the challenge");
    await expect(captain.getByRole("alert")).toContainText(`${first} is being stolen! The thieves have begun`);
    await expect.poll(() => captain.evaluate(() => window.buzzes)).toBeGreaterThan(buzzes);
    await expectAccessible(captain);
    await expectFitsAPhone(captain);
    await captain.context().setOffline(true);
    await press(captain, "Play Shield");
    await expect(region(captain, "Outbox")).toContainText("Waiting to be sent");
    await press(mate, "Play Shield");
    await expect(rival.getByRole("button", { name: `${first} Foxes Locked` })).toBeVisible();
    await captain.context().setOffline(false);
    await expect(region(captain, "Outbox")).toContainText("Did not count: Play Shield");
    await press(captain, /^OK$/);
    await expect(region(captain, "Outbox")).toBeEmpty();
  });

  await test.step("the referee ends it", async () => {
    await press(referee, "End the match");
    await press(referee, "End the match");
    await expect(captain.getByRole("heading", { name: "You win!" })).toBeVisible();
    await expect(rival.getByRole("heading", { name: "Victory for Foxes!" })).toBeVisible();
    await expect(rival.getByRole("row", { name: "Trumps played 2 2" })).toBeVisible();
    await expectAccessible(captain);
    await expectFitsAPhone(captain);
  });
});

test("the page reopens offline with its last state and its outbox", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(6) });
  await match.act("red", ...beginAt("t1"));
  await page.goto(match.link("red"));
  await expect(page.getByText("Sing a song.")).toBeVisible();
  const keptForOffline = async () => {
    const files = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/assets/"));
    const copies = await Promise.all(["/match", ...files.map(({ name }) => name)].map((file) => caches.match(file)));
    return navigator.serviceWorker.controller !== null && copies.every(Boolean);
  };
  await expect.poll(() => page.evaluate(keptForOffline)).toBe(true);
  await page.context().setOffline(true);
  await press(page, "We did it!");
  await expect(region(page, "Outbox")).toContainText("Claim Place");
  await page.reload();
  await expect(page.getByText("Sing a song.")).toBeVisible();
  await expect(region(page, "Outbox")).toContainText("Claim Place");
  await page.context().setOffline(false);
  await expect(region(page, "Score")).toContainText("1 point");
});

test("one press on the home page starts the sofa board against a bot", async ({ page }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text().catch(() => "")));
  await page.goto("/");
  await press(page, "Try it alone");
  await expect(page.getByRole("dialog", { name: "How to play" })).toContainText("After 8 min, the most points wins.");
  await press(page, "Start the clock");
  const start = page.getByRole("button", { name: "Start the challenge" });
  await doubleTap(page.getByRole("button", { name: /^Go to / }), { between: () => expect(start).toBeVisible() });
  await press(page, "Start the challenge");
  await page.getByLabel("Your answer").fill("surely not this");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /You can retry in/ })).toBeVisible();
  await press(page, "Feed");
  await expect(region(page, "Feed")).toContainText("Typed “surely not this”");
  await expect(region(page, "Feed")).toContainText(/Bot Blue (set off|played)/);
  expect((await Promise.all(scripts)).filter((script) => script.includes("leaflet-pane"))).toEqual([]);
});

test("the console runs the match, and the big screen follows without its secrets", async ({ page, api, visitor }) => {
  const match = await startMatch(api, { board: boardOf(8), judge: "rival" });
  const [first, second] = [await match.nameOf("t1"), await match.nameOf("t2")];
  const [secret] = (await match.snapshot()).view.reserve;
  const [wall, rival] = [await page.context().newPage(), await visitor()];
  await page.goto(match.link("host"));
  await page.getByText("Not in play (3)").click();
  await expect(page.getByText(secret.name)).toBeVisible();
  await wall.setViewportSize({ width: 1280, height: 720 });
  await wall.goto(`/m/${match.id}?screen=big`);
  await expect(wall.getByText("3 still to come")).toBeVisible();
  await expect(wall.getByText(secret.name)).toHaveCount(0);
  await expectAccessible(wall);

  await match.act("red", ...winAt("t1"));
  await rival.goto(match.link("blue"));
  await press(rival, "Judge");
  await press(rival, "Reject");
  await press(page, "Overturn");
  await press(page, "Overturn");
  await expect(wall.getByRole("button", { name: `${first} Foxes` })).toBeVisible();

  await press(page, first);
  await page.getByRole("radio", { name: "Owls" }).check();
  await press(page, "Correct");
  await expect(wall.getByRole("button", { name: `${first} Owls` })).toBeVisible();
  await press(page, second);
  await press(page, "Withdraw");
  await press(page, "Withdraw");
  await expect(region(wall, "Feed")).toContainText(`${second} was withdrawn.`);

  await press(page, "+15 min");
  await press(page, "Pause");
  await expect(region(wall, "Score")).toContainText(/2:1\d:\d\dpaused/);
  await page.getByLabel("Message to everyone").fill("<b>Lunch</b> at one");
  await press(page, "Send");
  await expect(rival.getByRole("alert").last()).toContainText("<b>Lunch</b> at one");
  await expectFitsAPhone(page);
});

test("the rule page marks house rules, in both languages", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [language, rule] of [
    ["en", "House rule You have 15 minutes."],
    ["pt", "Regra da casa Tens 15 minutos."],
  ]) {
    await page.goto(`/rules/territories?lang=${language}`);
    await expect(page.getByRole("listitem").filter({ hasText: rule })).toBeVisible();
  }
  await expectAccessible(page);
  await expectFitsAPhone(page);
});

test("a captain hands out a link that sees the hand and cannot act", async ({ page, api, visitor }) => {
  const match = await startMatch(api, { board: boardOf(6), deck: { shuffle: 4 } });
  await page.goto(match.link("red"));
  await press(page, "Menu");
  await press(page, "Link that only sees the hand");
  const follower = await visitor();
  await follower.goto(await page.getByRole("textbox", { name: "Link that only sees the hand" }).inputValue());
  await match.act("red", ...beginAt("t1"));
  await expect(follower.getByText("Sing a song.")).toBeVisible();
  await expect(follower.getByRole("button", { name: /Shuffle/ })).toBeVisible();
  await expect(follower.getByRole("button", { name: "We did it!" })).toHaveCount(0);
});
