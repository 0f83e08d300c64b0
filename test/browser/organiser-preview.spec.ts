import { csv, HEADINGS, kml, MARKS, ROWS, xlsx } from "../boards/files.ts";
import { expect, expectAccessible, test } from "./support.ts";

async function bring(page, content) {
  await page.getByLabel("Choose a file").setInputFiles({ name: "list", mimeType: "", buffer: Buffer.from(content) });
  return page.getByRole("dialog");
}

test("the preview asks, takes a hidden row back, and hands a faulty one to the editor marked", async ({ page }) => {
  const extras = [
    ["none", 1],
    ["B", 2, "Douro | Tejo", "Look south"],
    ["", "2.5"],
    ["", 1],
  ];
  const rows = [[...HEADINGS, "Answer", "Points", "Options", "Hint"], ...ROWS.map((row, n) => [...row, ...extras[n]])];
  await page.goto("/territories/new");
  const preview = await bring(page, xlsx({ Places: rows }, { hidden: [5] }));
  await expect(preview).toContainText("3 territories, 3 on the map, 1 left out");
  await expect(preview).toContainText("Hint, at the usual cost: Look south");
  await expect(preview).toContainText("Answer, hidden from teams: Tejo");
  await preview.getByLabel("It is the answer").check();
  await expect(preview).toContainText("Answer, hidden from teams: none");
  await preview.getByLabel("Include Rossio").check();
  await expectAccessible(page);

  await preview.getByLabel(/^Include Miradouro/).uncheck();
  await expect(preview.getByRole("button", { name: "Use this board" })).toBeVisible();
  await expect(preview).not.toContainText("Everything was read");
  await preview.getByLabel(/^Include Miradouro/).check();
  await preview.getByRole("button", { name: "Put it right in the editor" }).click();
  await expect(page.getByRole("main")).toContainText("not “2.5”");
  await page.getByLabel("Points, territory 3").fill("3");
  await expect(page.getByRole("main")).not.toContainText("not “2.5”");
});

test("a layer can be left out, and a plain table is read whole", async ({ page }) => {
  await page.goto("/territories/new");
  const layer = (name, marks) => `<Folder><name>${name}</name>${marks.join("")}</Folder>`;
  const preview = await bring(page, kml(layer("Game", MARKS.slice(1)), layer("Lunch", MARKS.slice(0, 1))));
  await preview.getByLabel("Lunch (1)").uncheck();
  await expect(preview.locator(".or-pin")).toHaveCount(3);
  await page.keyboard.press("Escape");
  await expect(await bring(page, csv([HEADINGS, ...ROWS]))).toContainText("Everything was read");
});

test("a reader whose script did not arrive is asked for again, with the same file", async ({ page }) => {
  await page.goto("/territories/new");
  await page.route(/assets\/workbook-/, (route) => route.abort());
  const preview = await bring(page, xlsx({ Places: [HEADINGS, ...ROWS] }));
  await expect(preview).toContainText(/trying/i);
  await page.unroute(/assets\/workbook-/);
  await expect(preview).toContainText("Everything was read");
});
