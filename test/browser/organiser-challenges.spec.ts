import { csv, HEADINGS, ROWS } from "../boards/files.ts";
import { expect, expectAccessible, test } from "./support.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });

async function edit(page, rows, press) {
  await page.goto("/territories/new");
  await page.getByLabel("Choose a file").setInputFiles(file("Baixa.csv", csv([HEADINGS, ...rows])));
  await button(page, press).click();
}

test.use({ viewport: { width: 1280, height: 800 } });

test("every kind of challenge is set in the editor and reaches the match", async ({ page }) => {
  await edit(page, ROWS, "Edit it first");
  await box(page, "Challenge, territory 1").fill("Which river is this, the Tejo?");
  await box(page, "Answers, territory 1").fill("Tejo");
  await expect(page.getByText("The challenge contains its own answer, “Tejo”.")).toBeVisible();
  await box(page, "Challenge, territory 1").fill("Which river is this?");
  await page.getByText("Picture, options, hint and proof").click();

  const picture = page.locator(".or-picture img");
  await page.getByLabel("Choose a picture").setInputFiles("web/public/previews/territories.png");
  await expect(picture).toHaveAttribute("src", /^data:image\/jpeg/);
  const data = await picture.getAttribute("src");
  await page.getByLabel("Choose a picture").setInputFiles(file("river.heic", "not a picture"));
  await expect(page.getByRole("alert")).toContainText("“river.heic” could not be read as a picture.");
  await page.getByLabel("Show it on the tile too").check();

  await button(page, "Make it multiple choice").click();
  await expect(box(page, "Option 2")).toBeFocused();
  // On its way it is spelled like the right one.
  await page.keyboard.type("Tejo Novo");
  await box(page, "Hint").fill("Look south");
  await box(page, "Its cost, in minutes").pressSequentially("1,5");
  await box(page, "Tries").fill("2");
  await page.getByRole("combobox", { name: "Photo" }).selectOption("Needed");
  await page.getByLabel("Teams scan a QR code").check();
  await expectAccessible(page);

  await button(page, "Play on this board").click();
  const posted = page.waitForResponse((response) => response.url().endsWith("/api/matches"));
  await button(page, "Create the match").click();
  const response = await posted;
  expect(response.ok()).toBe(true);
  expect(response.request().postDataJSON().options.board.territories[0]).toMatchObject({
    picture: data,
    pictureOnTile: true,
    choices: ["Tejo", "Tejo Novo"],
    answers: ["Tejo"],
    hint: "Look south",
    hintMinutes: 1.5,
    tries: 2,
    photo: true,
    qr: true,
  });
});

test("what could not be read, from a file or as typed, stays marked and stops the match", async ({ page, context }) => {
  await edit(page, ROWS.with(1, ["Sé", "Sing", "38.7099", ""]), "Put it right in the editor");
  const main = page.getByRole("main");
  await box(page, "Points, territory 1").fill("");
  await page.keyboard.type("2.5");
  await box(page, "Coordinates or Maps link").fill("https://maps.app.goo.gl/abc");
  await box(page, "Name, territory 2").fill("Cathedral");
  await page.reload();
  await expect(box(page, "Points, territory 1")).toHaveValue("2.5");
  for (const message of ["not “2.5”", "goo.gl/abc holds no coordinates", "half of a position", "2 to put right"])
    await expect(main).toContainText(message);
  await expect(page.locator(".or-pin")).toHaveCount(3);

  const setup = await context.newPage();
  await setup.goto("/territories/new");
  await box(page, "Points, territory 1").fill("25");
  await button(page, "Ignore").first().click();
  await button(page, "Play on this board").click();
  await expect(page.getByText("1 territory still to finish.")).toBeVisible();
  await expect(button(setup, "Create the match")).toBeDisabled();
  await box(page, "Coordinates or Maps link").fill("38.7099, -9.1335");
  await page.keyboard.press("Enter");
  await expect(button(setup, "Create the match")).toBeEnabled();
});
