import { readFileSync } from "node:fs";
import { expect, expectAccessible, PHONE, test } from "./support.ts";
import { expectFitsAPhone, press, region, startMatch } from "./territories-support.ts";

const { jpeg } = JSON.parse(readFileSync("test/fixtures/pictures.json", "utf8"));

const board = {
  name: "Museum",
  territories: [
    {
      name: "Palace",
      challenge: "Who lived here?",
      points: 100_000,
      qr: true,
      picture: `data:image/jpeg;base64,${jpeg}`,
      hint: "She had a crown.",
      choices: ["The queen", "A miller", "Nobody"],
      answers: ["The queen"],
      tries: 2,
    },
    { name: "Cellar", challenge: "How many barels?", qr: true, answers: ["7"], photo: true },
    { name: "Garden", challenge: "Sing.", qr: true },
  ],
};

test("a team goes from printed posters through each kind of challenge, with the host's corrections", async ({
  page,
  visitor,
  api,
}) => {
  const [match, other] = [await startMatch(api, { board }), await startMatch(api, { board })];
  async function posters({ id, tokens }) {
    await page.goto(`/territories/print?match=${id}#host=${tokens.host}`);
    await expect(page.locator(".or-poster")).toHaveCount(3);
    return page.locator(".or-poster").evaluateAll((all) => all.map((poster) => poster.getAttribute("data-link")));
  }
  const [foreign] = await posters(other);
  const [palace] = await posters(match);
  const cellar = await page.locator(".or-poster code").nth(1).innerText();

  const phone = await visitor({ viewport: PHONE });
  const step = region(phone, "Next step");
  await phone.goto(palace);
  await expect(phone.getByRole("heading", { name: "This browser is not in the match" })).toBeVisible();
  await phone.goto(match.link("red"));
  await expect(step).toBeVisible();
  await phone.goto(foreign);
  await expect(phone.getByText("That code was printed for another match.").first()).toBeVisible();

  await phone.goto(palace);
  await expect(step.getByRole("img", { name: "The picture for Palace" })).toHaveJSProperty("naturalWidth", 8);
  await press(phone, "Take the hint for 3 min");
  await press(phone, "Take the hint for 3 min");
  await expect(step).toContainText("She had a crown.");
  await step.getByLabel("A miller").check();
  await press(phone, /^Answer$/);
  await expect(step).toContainText("Last try");
  await expectFitsAPhone(phone);
  await expectAccessible(phone);
  await step.getByLabel("The queen").check();
  await press(phone, /^Answer$/);

  await phone.getByRole("button", { name: /^Cellar/ }).click();
  await step.getByLabel("Or type its code").fill(cellar.toLowerCase());
  await press(phone, /^Start$/);
  await expect(step).toContainText("How many barels?");

  await page.goto(match.link("host"));
  await press(page, /^Cellar/);
  await press(page, "Edit the text, answers or pin");
  await page.getByLabel("Challenge").fill("How many barrels?");
  await page.getByLabel("Accepted answers").fill("8");
  await press(page, "Save");
  await expect(step).toContainText("How many barrels?");
  await step
    .getByLabel("Take the photo")
    .setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: Buffer.from(jpeg, "base64") });
  await step.getByLabel("Your answer").fill("8");
  await press(phone, /^Answer$/);
  await expect
    .poll(async () => (await match.snapshot()).view.history.at(-1))
    .toMatchObject({ name: "Cellar", photo: 1 });

  await press(page, "Give or take points");
  await page.getByRole("dialog").getByLabel("Team").selectOption("red");
  await page.getByLabel("Points", { exact: true }).fill("5");
  await page.getByLabel("Reason").fill("Best song");
  await press(page, "Give the points");
  await expect(phone.getByText("+5 points for Foxes: Best song").first()).toBeVisible();
  await expect(region(phone, "Score")).toContainText("100,006");
});
