import { readFile } from "node:fs/promises";
import { doubleTap, expect, expectAccessible, test } from "./support.ts";

const field = (page, name, number) => page.getByRole("textbox", { name: `${name}, territory ${number}`, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const position = (page) => page.getByLabel("Coordinates or Maps link");
const choose = (page, name, text) =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function exported(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Export as ${format}`).click()]);
  return readFile(await download.path(), "utf8");
}

test.use({ viewport: { width: 1280, height: 800 } });

test("a board is drawn on the map, survives a reload, and comes back from its export", async ({ page }) => {
  await page.goto("/territories/editor");
  const map = page.locator(".or-map.leaflet-container");
  for (const number of [1, 2, 3]) {
    await map.click({ position: { x: 100 * number, y: 80 + 90 * number } });
    await expect(field(page, "Name", number)).toBeFocused();
    await page.keyboard.type(`Spot ${number}`);
  }
  await button(page, "Play on this board").click();
  await expect(page.getByText("3 territories still to finish.")).toBeVisible();
  await expect(field(page, "Challenge", 1)).toBeFocused();
  for (const number of [3, 2, 1]) await field(page, "Challenge", number).fill(`=${number}+1, <b>sing</b>`);
  await field(page, "Points", 1).fill("5");
  await field(page, "Answers", 1).pressSequentially("two | dois");

  const before = await position(page).inputValue();
  await page
    .locator(".or-pin")
    .first()
    .dragTo(map, { targetPosition: { x: 350, y: 120 }, steps: 4 });
  await expect(position(page)).not.toHaveValue(before);
  await expect(page.locator(".or-pin")).toHaveCount(3);
  await position(page).fill("https://www.google.com/maps/@38.7139,-9.1394,17z");
  await page.keyboard.press("Enter");
  await expect(position(page)).toHaveValue("38.7139, -9.1394");
  await expectAccessible(page);

  await page.reload();
  const csv = await exported(page, "CSV");
  expect(csv).toContain(",5,two | dois,38.7139,-9.1394,");
  const geoJson = await exported(page, "GeoJSON");
  await page.getByLabel("Start from…").selectOption("blank");
  await expect(page.locator(".or-pin")).toHaveCount(0);
  await choose(page, "My board.csv", csv);
  await button(page, "Use this board").click();
  await expect(field(page, "Challenge", 2)).toHaveValue("=2+1, <b>sing</b>");
  expect(await exported(page, "GeoJSON")).toBe(geoJson);
});

test("a built-in board can be adapted, and looking at others leaves it in the library", async ({ page }) => {
  await page.goto("/territories/new");
  await button(page, "See it, or adapt it").click();
  await expect(page.locator(".or-pin")).toHaveCount(36);
  await field(page, "Name", 1).fill("Terreiro do Paço");
  await button(page, "Remove, territory 2").click();
  await button(page, "Undo").click();
  await expect(page.locator(".or-pin")).toHaveCount(36);
  await button(page, "Redo").click();
  await page.getByLabel("Start from…").selectOption("party");
  await expect(page.locator(".or-pin")).toHaveCount(0);
  await page.getByLabel("Start from…").selectOption("sofa");
  await expect(field(page, "Name", 1)).toHaveValue("Snail's Well");
  await page.reload();
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "My boards (1)").click();
  await page.getByRole("button", { name: /35 territories/ }).click();
  await expect(field(page, "Name", 1)).toHaveValue("Terreiro do Paço");
  await button(page, "Play on this board").click();
  await expect(page.getByRole("radio", { name: /Your own · 35 territories/ })).toBeChecked();
});

test("a double click adds one territory on the map, and removes one", async ({ page }) => {
  await page.goto("/territories/editor");
  await page.getByLabel("Start from…").selectOption("party");
  const rows = page.getByRole("button", { name: /^Remove, territory/ });
  await expect(rows).toHaveCount(36);
  await doubleTap(button(page, "Remove, territory 1"), { mouse: true });
  await expect(rows).toHaveCount(35);
  const { x, y } = await page.locator(".or-map.leaflet-container").boundingBox();
  await doubleTap({ page, x: x + 200, y: y + 200 }, { mouse: true });
  await expect(rows).toHaveCount(36);
  await expect(page.locator(".or-pin")).toHaveCount(1);
});

test("a pasted list asks which column is which, and an address gets its pin in the editor", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/territories/new");
  await button(page, "Paste").click();
  const rows = [
    "Rossio\tAna\tHop\t38.7139, -9.1394",
    "Sé\tRui\tSing\t38.7099, -9.1335",
    "Carmo\tEva\tBow\tLargo do Carmo 3",
  ];
  await page
    .getByRole("dialog")
    .getByRole("textbox")
    .fill(["Name\tWho\tWhat\tGPS", ...rows].join("\n"));
  await button(page, "Read the list").click();
  await expect(page.getByRole("alert")).toContainText("Say which column holds the challenges: “Who”, “What”.");
  await expectAccessible(page);
  await page.getByRole("combobox", { name: "“What”" }).selectOption("challenge");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByText("Row 4 (Carmo): It has only an address")).toBeVisible();

  await button(page, "Edit it first").click();
  await expect(field(page, "Challenge", 3)).toHaveValue("Bow");
  await button(page, "Place on the map, territory 3").click();
  await page.locator(".or-map.leaflet-container").click({ position: { x: 150, y: 200 } });
  await expect(page.locator(".or-pin")).toHaveCount(3);
  await expect(field(page, "Address", 3)).toHaveValue("Largo do Carmo 3");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("each format is read in the browser, and a file past the limit is refused with the reason", async ({ page }) => {
  await page.goto("/territories/new");
  for (const name of ["sheet.xlsx", "my-maps.kmz"]) {
    await page.getByLabel("Choose a file").setInputFiles(`test/fixtures/boards/${name}`);
    await expect(page.getByText("4 territories, 4 on the map")).toBeVisible();
    await button(page, "Close").click();
  }
  await choose(page, "big.csv", "a,b\n".repeat(1_400_000));
  await expect(page.getByRole("alert")).toContainText("larger than the limit of 5 MB");
  await expect(button(page, "Use this board")).toHaveCount(0);
});
