import { REFUSALS } from "../../rules/territories/refusals.ts";
import { expect, expectAccessible, SMALL_PHONE, test } from "./support.ts";
import { boardOf, expectFitsAPhone, NAMES, press, region, startMatch, winAt } from "./territories-support.ts";

const rows = (page) => page.getByRole("list", { name: "Ranking" }).getByRole("listitem");
const queued = (page) => region(page, "Waiting for a verdict").getByRole("listitem");

/** What reaches past the screen's edge, or past the box that holds it. */
const cutOff = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll(".tr-board, .tr-ranking")]
      .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.className || box.tagName),
  );

test("six teams and two referees play to a ranking on the big screen", async ({ page: wall, api, visitor }) => {
  const options = { board: boardOf(20), teams: 6, judge: "referee", moveOn: true, deck: { steal: 20 } };
  const match = await startMatch(api, options);
  const [first, onward] = [await match.nameOf("t1"), await match.nameOf("t7")];
  const [foxes, ana, rui] = [await visitor({ viewport: SMALL_PHONE }), await visitor(), await visitor()];
  await wall.setViewportSize({ width: 1280, height: 720 });
  await match.act("red", ...winAt("t1"));
  for (const [index, team] of ["blue", "green", "yellow"].entries()) await match.act(team, ...winAt(`t${index + 2}`));
  await Promise.all([
    wall.goto(`/m/${match.id}?screen=big`),
    foxes.goto(match.link("red")),
    ana.goto(match.link("referee")),
    rui.goto(match.link("referee").replace("#", "?transport=poll#")),
  ]);

  await test.step("a team walks on while its claim waits", async () => {
    await press(foxes, onward);
    await expect(region(foxes, "Next step")).toContainText(`Heading for ${onward}`);
    await expect(rows(wall).first()).toContainText(`Foxes Heading for ${onward}`);
    await expectFitsAPhone(foxes);
  });

  await test.step("each referee gets the oldest claim that the other has not opened", async () => {
    await press(ana, "Judge the next claim");
    await expect(queued(rui).first()).toContainText("Foxes With a referee");
    await press(rui, "Judge the next claim");
    await expect(rui.getByRole("dialog")).toContainText("Owls claimed");
    await press(ana, "Accept");
    await expect(queued(ana)).toHaveText([/Owls.*With a referee/, /Bears/, /Bees/]);
    await expect(foxes.getByRole("button", { name: "Start the challenge" })).toBeVisible();
    await expect(region(foxes, "Score")).toContainText("1st of 6");
  });

  await test.step("the slower referee is told, and no row moves meanwhile", async () => {
    await press(ana, "Owls With a referee");
    await expect(ana.getByRole("dialog")).toContainText("A referee has this open too");
    await press(ana, "Accept");
    await expect(rui.getByRole("dialog")).toContainText("Already accepted. Nothing more to do here.");
    await expect(queued(rui)).toHaveText([/Foxes.*Accepted/, /Owls.*Accepted/, /Bears/, /Bees/]);
    await press(rui, "Close");
    await press(rui, "Judge the next claim");
    await press(rui, "Accept");
    await press(ana, /^Bees/);
    await press(ana, "Reject");
    await expectAccessible(ana);
  });

  await test.step("a steal alarms the team that is robbed, and no other", async () => {
    await match.act("purple", { type: "play", card: "steal", territory: "t2" });
    await match.act("green", { type: "play", card: "steal", territory: "t1" });
    await expect(foxes.getByRole("alert")).toHaveText([new RegExp(`${first} is being stolen by Bears!`)]);
    await match.act("green", { type: "begin" }, { type: "report", success: true });
    await press(ana, "Judge the next claim");
    await press(ana, "Accept");
    await expect(region(wall, "Feed")).toContainText(`Bears stole ${first} from Foxes (+1).`);
    await press(foxes, "Ranking");
    await expect(rows(foxes)).toHaveCount(6);
    await press(foxes, "Close");
  });

  await test.step("a team is taken out, and the match ends in a ranking", async () => {
    for (const choice of ["Take out Foxes", "Bring back Foxes", "Take out Foxes"]) {
      await press(ana, choice);
      await press(ana, choice);
    }
    await expect(region(foxes, "Next step")).toContainText("Your team is out of the match.");
    await match.command({ type: "end" });
    await expect(wall.getByRole("heading", { name: "Victory for Bears!" })).toBeVisible();
    await expect(rows(wall)).toHaveText([/1stBears/, /2ndOwls/, /3rdBees/, /3rdBats/, /3rdTigers/, /6thFoxes/]);
    await expect(foxes.getByText("Your team came 6th of 6.")).toBeVisible();
  });
});

test("a host whose verdict comes second is thanked, and overturns nothing", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(9), teams: 3, judge: "referee" });
  await match.act("red", ...winAt("t1"));
  await page.goto(match.link("host"));
  await press(page, "Judge the next claim");
  await page.route("**/commands", async (route) => {
    await match.act("referee", { type: "verdict", claim: "c1", success: true });
    await route.continue();
  });
  await press(page, "Reject");
  await expect(page.getByText("Thank you, this one was already judged. The referee accepted")).toBeVisible();
  expect((await match.snapshot()).score.red).toBe(1);
});

test("a Shuffle asks the team with the fewest points, and troubles no other", async ({ page, api, visitor }) => {
  const match = await startMatch(api, { board: boardOf(20), teams: 3, deck: { shuffle: 9 } });
  await match.act("blue", ...winAt("t1"), { type: "travel", territory: "t2" });
  await match.act("red", { type: "play", card: "shuffle" });
  const owls = await visitor();
  await Promise.all([page.goto(match.link("green")), owls.goto(match.link("blue"))]);
  await expect(page.getByRole("alert")).toContainText("Foxes played Shuffle! Having the fewest points");
  await press(owls, "Start the challenge");
  await expect(owls.getByText("Sing a song.")).toBeVisible();
  await expect(owls.locator(".tr-banner")).toHaveCount(0);
  await press(page, "Choose");
  await press(page, await match.nameOf("t3"));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the targets of a Steal hold still when another thief takes one", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(20), teams: 3, deck: { steal: 9 } });
  await match.act("blue", ...winAt("t1"), ...winAt("t2"));
  const [first, second] = [await match.nameOf("t1"), await match.nameOf("t2")];
  await page.goto(match.link("red"));
  await press(page, "Steal, 1 in hand");
  await match.act("green", { type: "play", card: "steal", territory: "t1" });
  const targets = page.getByRole("dialog").getByRole("listitem");
  await expect(targets).toHaveText([new RegExp(`${first}.*Bears`), new RegExp(second)]);
  await press(page, first);
  await expect(page.getByText(REFUSALS["steal-on-contested"])).toBeVisible();
  await expect(page.getByRole("button", { name: "Steal, 1 in hand" })).toBeVisible();
});

test("a projector with no map shows what is conquered, and its feed begins with the race", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(20), teams: 4 });
  await match.act("blue", ...winAt("t1"));
  await page.goto(`/m/${match.id}?screen=big`);
  await expect(page.locator(".tr-tile.owned")).toHaveText([new RegExp(`${await match.nameOf("t1")}.*Owls`)]);
  await expect(region(page, "Feed").getByRole("listitem").last()).toContainText("The race is on!");
});

test("a team left unnamed goes by its colour in the reader's language", async ({ page, api }) => {
  const match = await startMatch(api, { board: boardOf(9), teams: 3 }, { red: "Foxes", blue: "Azul", green: "Verde" });
  await page.goto(`/m/${match.id}`);
  await expect(rows(page)).toHaveText([/Foxes/, /Blue/, /Green/]);
});

test("twelve teams with long names fit a projector, in play and at the end", async ({ page, api }) => {
  const names = Object.fromEntries(
    Object.entries(NAMES).map(([team, name]) => [team, `${name} of the Northern District`]),
  );
  const match = await startMatch(api, { board: boardOf(40, true), teams: 12 }, names);
  for (const team of Object.keys(names)) await match.act(team, { type: "travel", territory: "t1" });
  await page.goto(`/m/${match.id}?screen=big`);
  for (const ended of [false, true]) {
    if (ended) await match.command({ type: "end" });
    await expect(page.getByText(ended ? "A shared win!" : "Up for grabs", { exact: true })).toBeVisible();
    for (const height of [720, 1080]) {
      await page.setViewportSize({ width: (height * 16) / 9, height });
      await expect(rows(page).nth(11)).toBeInViewport({ ratio: 1 });
      await expect.poll(() => cutOff(page)).toEqual([]);
    }
  }
});
