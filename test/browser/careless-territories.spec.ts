import { seeded } from "../../rules/seeded.ts";
import { startProxy, test } from "./proxy.ts";
import { doubleTap, expect } from "./support.ts";
import { boardOf, region, startMatch, winAt } from "./territories-support.ts";

const SEED = Number(process.env.CARELESS_SEED ?? 1);
const MISHAPS = ["drop", "hang", "lose", 429, 502, 503, "reload", "second tab", "none", "none", "none", "none", "none"];
/** The events that only somebody's press can cause. */
const DEEDS = "travelled turned-back began claimed judged overturned played paused resumed extended message".split(" ");

const button = (page, name) => page.getByRole("button", { name }).first();

test(`a careless team and referee play to the result (seed ${SEED})`, async ({ visitor, api, network, baseURL }) => {
  const random = seeded(SEED);
  const mishaps = [...MISHAPS];
  const match = await startMatch(api, { board: boardOf(9), judge: "referee", photos: true, deck: { shield: 6 } });
  const team = { page: await visitor(), network };
  const referee = { page: await visitor(), network: await startProxy(baseURL) };
  await team.page.goto(team.network.url + match.link("red"));
  await referee.page.goto(referee.network.url + match.link("referee"));

  const meant = [];
  const done = async () =>
    (await api(`/matches/${match.id}?since=0`)).events.filter(({ type }) => DEEDS.includes(type));

  /** Taps twice, with the next mishap, and expects the server to end up with this deed and no other. */
  async function move(person, name, deed) {
    const [mishap] = mishaps.splice(random(mishaps.length), 1);
    await test.step(`${name}: ${mishap}`, async () => {
      const { page, network: line } = person;
      const landed = () => expect.poll(done, { intervals: [50] }).toMatchObject(meant);
      meant.push(deed);
      const target = button(page.locator("dialog[open], body:not(:has(dialog[open]))").last(), name);
      await target.click({ trial: true });
      if (mishap === "none") return doubleTap(target, { between: landed });

      line.set(mishap === "reload" || mishap === "second tab" ? "drop" : mishap);
      await doubleTap(target);
      await expect(region(page, "Outbox")).toContainText("Waiting to be sent");
      line.set("pass");
      if (mishap === "reload") await page.reload();
      if (mishap === "second tab") {
        person.page = await page.context().newPage();
        await person.page.goto(page.url());
      }
      await landed();
      await expect(region(person.page, "Outbox")).toBeEmpty();
    });
  }
  async function claim() {
    await move(team, /^Go to /, { type: "travelled", team: "red" });
    await move(team, "Start the challenge", { type: "began", team: "red" });
    await team.page.getByLabel("Take the photo").setInputFiles("web/public/previews/territories.png");
    await move(team, "We did it!", { type: "claimed", team: "red" });
  }

  await claim();
  // The rival's claim slides under the referee's finger once the first has been judged.
  await match.act("blue", ...winAt("t5"));
  meant.push(...["travelled", "began", "claimed"].map((type) => ({ type, team: "blue" })));
  await expect(referee.page.getByRole("article")).toHaveCount(2);
  await move(referee, "Accept", { type: "judged", team: "red", success: true });
  await expect(referee.page.getByRole("article")).toHaveCount(1);
  await move(referee, "Reject", { type: "judged", team: "blue", success: false });
  await move(referee, "+15 min", { type: "extended", minutes: 15 });
  await doubleTap(button(team.page, "Shield, 2 in hand"));
  await move(team, /^Place . Foxes/, { type: "played", card: "shield", territory: "t1" });
  await move(referee, "Pause", { type: "paused" });
  await move(referee, "Resume", { type: "resumed" });
  await claim();
  await move(referee, "Accept", { type: "judged", team: "red", success: true });
  await doubleTap(button(referee.page, "End the match"));
  await doubleTap(button(referee.page.getByRole("dialog"), "End the match"));

  await expect(team.page.getByRole("heading", { name: "You win!" })).toBeVisible();
  const { result, rematch, view } = await match.snapshot();
  expect([result, rematch]).toMatchObject([{ winners: ["red"], reason: "host" }, null]);
  expect(await done()).toMatchObject(meant);
  expect(view.history.map(({ photo }) => photo !== null)).toEqual([true, false, true]);
  for (const page of [team, referee].flatMap((person) => person.page.context().pages())) {
    await expect(page.locator(".tr-podium .tr-score")).toContainText(["2 points", "0 points"]);
    for (const row of ["Conquests 2 0", "Locked 1 0", "Trumps played 1 0", "Failures 0 1"]) {
      await expect(page.getByRole("row", { name: row })).toBeVisible();
    }
    await expect(region(page, "Gallery").getByRole("img", { name: /^Foxes at/ })).toHaveCount(2);
    await expect(region(page, "Outbox")).toBeEmpty();
  }
  referee.network.close();
});
