import { readFileSync } from "node:fs";
import { xlsx } from "../boards/files.ts";
import {
  amend,
  answer,
  choose,
  downloadZip,
  giveBonus,
  JPEG,
  openFromDisk,
  openPosters,
  postersOn,
  stepOf,
  takeHint,
  takePhoto,
  typeCode,
} from "./challenge-steps.ts";
import { DESKTOP, expect, expectAccessible, test } from "./support.ts";
import { boardOf, expectFitsAPhone, press, region, startMatch } from "./territories-support.ts";

const PICTURE = `data:image/jpeg;base64,${JPEG}`;
const SHEET = [
  ["Museum day"],
  ["Place", "Task", "Points", "Options", "Answer", "Tries", "Hint", "Picture", "Photo needed", "QR code"],
  [
    "Palce",
    "Who lived here?",
    100_000,
    "The queen | A miller | Nobody",
    "A",
    2,
    "She had a crown.",
    PICTURE,
    "",
    "yes",
  ],
  ["Cellar", "How many barels?", 3, "", "7", "", "", "", "yes", "yes"],
  ["Garden", "Sing a song.", 2, "", "", "", "", "", "yes", ""],
  ["Roof", "Wave.", 1],
];
const WEEK_MS = 7 * 86_400_000;

test("an organiser's week, from a spreadsheet to the opened ZIP", async ({ visitor, api }) => {
  // Cape Verde and Japan keep the same clock all year, ten hours apart.
  const laptop = await visitor({ viewport: DESKTOP, timezoneId: "Atlantic/Cape_Verde" });
  const phone = await visitor({ timezoneId: "Asia/Tokyo" });
  const step = stepOf(phone);

  const id = await test.step("a spreadsheet becomes a match", async () => {
    await laptop.goto("/territories/new");
    const buffer = Buffer.from(xlsx({ Places: SHEET }));
    await laptop.getByLabel("Choose a file").setInputFiles({ name: "Museum day.xlsx", mimeType: "", buffer });
    await expect(laptop.getByRole("dialog")).toContainText("Answer, hidden from teams: The queen");
    await press(laptop, "Use this board");
    await laptop.getByRole("textbox", { name: "Red" }).fill("Foxs");
    await laptop.getByRole("textbox", { name: "Blue" }).fill("Owls");
    await press(laptop, "Create the match");
    await laptop.waitForURL(/\/m\//);
    return new URL(laptop.url()).pathname.split("/").at(-1);
  });

  const day = new Date(Date.now() + WEEK_MS).toISOString().slice(0, 10);
  await test.step("it gets a date and a briefing", async () => {
    await press(laptop, "Date and briefing");
    await laptop.getByLabel("Start by itself at").fill(`${day}T10:00`);
    await laptop.getByLabel("Meeting point").fill("Main gate, by the lions");
    await laptop.getByLabel("Organiser's phone").fill("+351 210 000 000");
    await laptop.getByLabel("What should the teams know?").fill("Bring <b>water</b>.");
    await press(laptop, "Save");
    await expect(laptop.getByRole("timer")).toContainText(/[67] days/);
  });

  const { ticket, posters } = await test.step("the pack is printed", async () => {
    const [pack] = await Promise.all([laptop.waitForEvent("popup"), laptop.getByText("Print the pack").click()]);
    const posters = await postersOn(pack);
    await expect(pack.locator(".or-ticket.red")).toContainText(/10:00.*Main gate.*210 000 000/);
    const ticket = await pack.locator(".or-ticket.red code").innerText();
    await pack.close();
    return { ticket, posters };
  });

  await test.step("the public sees the date, and a team the briefing too", async () => {
    await phone.goto(`/m/${id}`);
    await expect(phone.locator("time")).toContainText("20:00");
    expect(await phone.content()).not.toMatch(/210 ?000 ?000|Main gate/);
    await phone.goto(posters.Palce.link);
    await expect(phone.getByRole("heading", { name: "This browser is not in the match" })).toBeVisible();
    await phone.goto(ticket);
    await expect(phone.getByRole("link", { name: /^Call/ })).toHaveAttribute("href", "tel:+351210000000");
    await expect(phone.getByText("Bring <b>water</b>.")).toBeVisible();
    await expectAccessible(phone);
    const [saved] = await Promise.all([phone.waitForEvent("download"), press(phone, "Add to calendar")]);
    const calendar = readFileSync(await saved.path(), "utf8").replaceAll("\r\n ", "");
    const date = day.replaceAll("-", "");
    expect(calendar).toContain(`DTSTART:${date}T110000Z\r\nDTEND:${date}T113000Z`);
    expect(calendar).toContain("LOCATION:Main gate\\, by the lions");
    expect(calendar).not.toContain("token=");
  });

  await test.step("two typos are corrected after printing", async () => {
    await laptop.getByRole("link", { name: "Edit the match" }).click();
    await laptop.getByRole("textbox", { name: "Red" }).fill("Foxes");
    await press(laptop, "Edit this board");
    await laptop.getByLabel("Name, territory 1").fill("Palace");
    await press(laptop, "Use this board");
    await press(laptop, "Save the changes");
    await expect(phone.locator("#seat-red")).toContainText("Foxes you");
    await expect(laptop.locator("#seat-red")).toBeVisible();
    const library = await laptop.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("board:")));
    expect(library.map(([, board]) => board)).toEqual([expect.stringContaining('"Palace"')]);
  });

  await test.step("the match starts by itself, with the laptop shut", async () => {
    await press(laptop, "Menu");
    await press(laptop, "Organiser's link");
    const link = await laptop.getByRole("dialog").getByRole("textbox").inputValue();
    await laptop.goto("about:blank");
    // The form takes whole minutes, which is too long to wait.
    await api(`/matches/${id}/commands`, { id: "soon", type: "schedule", at: Date.now() + 2500 }, link.split("=")[1]);
    await expect(step).toBeVisible();
    await expect(phone.getByRole("button", { name: /^Palace/ }).locator("img")).toHaveCount(0);
    await press(phone, "Menu");
    await press(phone, "Briefing and contact");
    await expect(phone.getByRole("link", { name: /^Call/ })).toBeVisible();
  });

  await test.step("another match's poster changes nothing", async () => {
    const { territories } = boardOf(3);
    const other = await startMatch(api, {
      board: { name: "Other", territories: territories.map((one) => ({ ...one, qr: true })) },
    });
    await phone.goto((await openPosters(laptop, other))["Place A"].link);
    await expect(phone.getByText("That code was printed for another match.").first()).toBeVisible();
  });

  await test.step("the poster with the typo opens a picture, a hint, choices and two tries", async () => {
    await phone.goto(posters.Palce.link);
    await expect(step.getByRole("img", { name: "The picture for Palace" })).toHaveJSProperty("naturalWidth", 8);
    await takeHint(phone);
    await expect(step).toContainText("She had a crown.");
    await choose(phone, "A miller");
    await expect(step).toContainText("Last try");
    await expect(phone.getByText("Wrong answer. Try again!")).toBeInViewport({ ratio: 1 });
    await expectFitsAPhone(phone);
    await expectAccessible(phone);
    await choose(phone, "The queen");
  });

  await test.step("a typed code opens an answer with a photo, which is corrected in play", async () => {
    await typeCode(phone, "Cellar", posters.Cellar.code.toLowerCase());
    await expect(step).toContainText("How many barels?");
    await laptop.goto(`/m/${id}`);
    await amend(laptop, "Cellar", { Challenge: "How many barrels?", "Accepted answers": "8" });
    await expect(step).toContainText("How many barrels?");
    await takePhoto(phone, Buffer.from("Not a picture"));
    await expect(phone.getByText("That file is not a picture").first()).toBeVisible();
    await takePhoto(phone);
    await answer(phone, "8");
    await expect(region(phone, "Score")).toContainText("100,003");
  });

  await test.step("a task is proved by a photo, and earns a bonus", async () => {
    await press(phone, /^Garden/);
    await press(phone, "Start the challenge");
    await takePhoto(phone);
    await press(phone, "We did it!");
    await giveBonus(laptop, "red", 5, "Best song");
    await expect(phone.getByText("+5 points for Foxes: Best song").first()).toBeVisible();
    await expect(region(phone, "Score")).toContainText("100,010");
  });

  await test.step("the ZIP opens from disk", async () => {
    await press(laptop, "End the match");
    await press(laptop, "End the match");
    const zip = await downloadZip(laptop);
    expect(zip.names).toEqual([
      "index.html",
      "photos/Foxes - Cellar.jpg",
      "photos/Foxes - Garden.jpg",
      "results.csv",
      "territories.csv",
    ]);
    expect(zip.lines("results.csv")[1]).toMatch(/^1,Foxes,100010,5,3,/);
    await openFromDisk(laptop, zip);
    await expect(laptop.locator(".ranking h3")).toHaveText(["Foxes", "Owls"]);
    await expect(laptop.locator(".story")).toContainText("Palace");
    expect(await laptop.content()).not.toContain("210 000 000");
  });
});
