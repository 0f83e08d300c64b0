import {
  amend,
  answer,
  choose,
  giveBonus,
  JPEG,
  openPosters,
  stepOf,
  takeHint,
  takePhoto,
  typeCode,
} from "./challenge-steps.ts";
import { expect, expectAccessible, PHONE, test } from "./support.ts";
import { expectFitsAPhone, region, startMatch } from "./territories-support.ts";

const board = {
  name: "Museum",
  territories: [
    {
      name: "Palace",
      challenge: "Who lived here?",
      points: 100_000,
      qr: true,
      picture: `data:image/jpeg;base64,${JPEG}`,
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
  const foreign = (await openPosters(page, other)).Palace.link;
  const posters = await openPosters(page, match);
  const palace = posters.Palace.link;

  const phone = await visitor({ viewport: PHONE });
  const step = stepOf(phone);
  await phone.goto(palace);
  await expect(phone.getByRole("heading", { name: "This browser is not in the match" })).toBeVisible();
  await phone.goto(match.link("red"));
  await expect(step).toBeVisible();
  await expect(phone.getByRole("button", { name: /^Palace/ }).locator("img")).toHaveCount(0);
  await phone.goto(foreign);
  await expect(phone.getByText("That code was printed for another match.").first()).toBeVisible();

  await phone.goto(palace);
  await expect(step.getByRole("img", { name: "The picture for Palace" })).toHaveJSProperty("naturalWidth", 8);
  await takeHint(phone);
  await expect(step).toContainText("She had a crown.");
  await choose(phone, "A miller");
  await expect(step).toContainText("Last try");
  await expect(phone.getByText("Wrong answer. Try again!")).toBeInViewport({ ratio: 1 });
  await expectFitsAPhone(phone);
  await expectAccessible(phone);
  await choose(phone, "The queen");

  await typeCode(phone, "Cellar", posters.Cellar.code.toLowerCase());
  await expect(step).toContainText("How many barels?");

  await page.goto(match.link("host"));
  await amend(page, "Cellar", { Challenge: "How many barrels?", "Accepted answers": "8" });
  await expect(step).toContainText("How many barrels?");
  await takePhoto(phone, Buffer.from("Not a picture"));
  await expect(phone.getByText("That file is not a picture").first()).toBeVisible();
  await takePhoto(phone);
  await answer(phone, "8");
  await expect
    .poll(async () => (await match.snapshot()).view.history.at(-1))
    .toMatchObject({ name: "Cellar", photo: 1 });

  await giveBonus(page, "red", 5, "Best song");
  await expect(phone.getByText("+5 points for Foxes: Best song").first()).toBeVisible();
  await expect(region(phone, "Score")).toContainText("100,006");
});
