import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./support.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const radio = (page, name) => page.getByRole("radio", { name });

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

async function drop(page, name) {
  const bytes = [...(await readFile(`test/fixtures/boards/${name}`))];
  const dataTransfer = await page.evaluateHandle(
    ([bytes, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [bytes, name],
  );
  // The page starts listening a moment after it is drawn.
  await expect(async () => {
    await page.dispatchEvent("main", "dragover", { dataTransfer });
    await expect(page.getByText("Drop it to see a preview")).toBeVisible({ timeout: 500 });
  }).toPass();
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

const linkOf = (lobby, seat) => lobby.locator(`#seat-${seat}`).getByRole("textbox").inputValue();

test("from a dropped Portuguese Excel file to a judged photo claim", async ({ page, visitor }) => {
  test.slow();
  await page.goto("/territories/new");
  await drop(page, "excel-pt.csv");
  const preview = page.getByRole("dialog");
  await expect(preview).toContainText("4 territories, 4 on the map");
  await expect(preview).toContainText("Miradouro de São Pedro de Alcântara");
  await expect(preview.locator(".or-pin")).toHaveCount(4);
  await button(page, "Use this board").click();

  await radio(page, "A referee").check();
  await page.getByRole("checkbox", { name: "Arrival" }).check();
  await page.getByRole("checkbox", { name: "Photo" }).check();
  await page.getByRole("textbox", { name: "Red" }).fill("Sardinhas");
  await expectAccessible(page);
  await button(page, "Create the match").click();

  const [team, referee] = [await visitor(), await visitor()];
  await team.goto(await linkOf(page, "red"));
  await referee.goto(await linkOf(page, "referee"));
  await button(page, "Start the match").click();

  await team.getByRole("button", { name: /^Go to / }).click();
  await button(team, "I am here anyway").click();
  await team
    .getByLabel("Take the photo")
    .setInputFiles({ name: "proof.png", mimeType: "image/png", buffer: Buffer.from(PIXEL, "base64") });
  await button(team, "We did it!").click();

  const claim = referee.getByRole("article").filter({ hasText: "Sardinhas claimed" });
  await expect(claim).toContainText("Arrival not confirmed by the phone");
  await expect(claim.getByRole("img", { name: /^Sardinhas at/ })).toHaveJSProperty("naturalWidth", 1);
  await button(claim, "Accept").click();
  await expect(team.getByText(/ is yours!/).first()).toBeVisible();

  await button(page, "End the match").click();
  await button(page.getByRole("dialog"), "End the match").click();
  await expect(button(page, "Rematch")).toBeVisible();
  await expect(team.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(button(team, "Rematch")).toHaveCount(0);
});

test("the pack prints the lobby's own links, and the board serves the next match", async ({ page }) => {
  await page.goto("/territories/new");
  await radio(page, "Sofa puzzles").check();
  await radio(page, "1 h 30").check();
  await page.getByRole("textbox", { name: "Blue" }).fill("<i>Gaivotas</i>");
  await button(page, "Create the match").click();
  const links = [await linkOf(page, "red"), await linkOf(page, "blue")];
  const id = new URL(page.url()).pathname.split("/").at(-1);

  // Each page that needs the match's board has to ask for it twice.
  let asked = 0;
  await page.route(/\/options$/, (route) => (asked++ % 2 ? route.fallback() : route.fulfill({ status: 502 })));
  await page.goto(await page.getByRole("link", { name: "Print the pack" }).getAttribute("href"));
  await expect(page.locator(".or-ticket code")).toHaveText(links);
  await expect(page.getByRole("img", { name: "QR code for <i>Gaivotas</i>" })).toBeVisible();
  await expect(page.getByText("After 90 minutes")).toBeVisible();
  await expect(page.getByRole("row")).toHaveCount(37);
  await expect(page.getByText("eighteen")).toHaveCount(0);
  await page.getByLabel("List the answers").check();
  await expect(page.getByText("eighteenth")).toBeVisible();
  await expectAccessible(page);

  await page.goto("/territories/new");
  await radio(page, "15 min").check();
  await radio(page, "From an earlier match").check();
  await expect(page.getByText("Sofa puzzles · 1 h 30")).toBeVisible();
  await button(page, "Create the match").click();
  expect(await linkOf(page, "red")).not.toContain(id);
  await expect(page.getByRole("main")).toContainText("Sofa puzzles");
});

test("the set-up page downloads no answers, and the pack is for the host alone", async ({ page }) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await page.goto("/territories/new");
  await radio(page, "Sofa puzzles").check();
  await expect(page.getByText("the game does the judging")).toBeVisible();
  const code = (await Promise.all(scripts)).join();
  expect([code.includes("Sofa puzzles"), code.includes("dezoito")]).toEqual([true, false]);

  await page.goto("/territories/print?match=unknown");
  await expect(page.getByRole("alert")).toContainText("Only the organiser can print the pack.");
});
