import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { press, region } from "./territories-support.ts";

export const JPEG = JSON.parse(readFileSync("test/fixtures/pictures.json", "utf8")).jpeg;

export const stepOf = (phone) => region(phone, "Next step");

/** The posters on the print page that is open, by place: the link in each QR code, and the code printed under it. */
export async function postersOn(page) {
  await expect(page.locator(".or-poster").first()).toBeVisible();
  const posters = await page
    .locator(".or-poster")
    .evaluateAll((all) =>
      all.map((poster) => [
        poster.querySelector("h2").textContent,
        { link: poster.getAttribute("data-link"), code: poster.querySelector("code").textContent },
      ]),
    );
  return Object.fromEntries(posters);
}

export async function openPosters(page, { id, tokens }) {
  await page.goto(`/territories/print?match=${id}#host=${tokens.host}`);
  return postersOn(page);
}

const tile = (page, place) => page.getByRole("button", { name: new RegExp(`^${place}`) }).first();

/** Begins a challenge by typing its poster's code. To scan it instead, go to the poster's link. */
export async function typeCode(phone, place, code) {
  await tile(phone, place).click();
  await stepOf(phone).getByLabel("Or type its code").fill(code);
  await press(phone, /^Start$/);
}

export async function takeHint(phone) {
  await press(phone, /^Take the hint/);
  await press(phone, /^Take the hint/);
}

export async function choose(phone, choice) {
  await stepOf(phone).getByRole("radio", { name: choice }).check();
  await press(phone, /^Answer$/);
}

export async function answer(phone, text) {
  await stepOf(phone).getByLabel("Your answer").fill(text);
  await press(phone, /^Answer$/);
}

export const takePhoto = (phone, buffer = Buffer.from(JPEG, "base64")) =>
  stepOf(phone).getByLabel("Take the photo").setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer });

/** On the host's screen, in play. `fields` is by label, as in `{ Challenge: "…", "Accepted answers": "8" }`. */
export async function amend(host, place, fields) {
  await tile(host, place).click();
  await press(host, "Edit the text, answers or pin");
  for (const [label, text] of Object.entries(fields)) {
    await host.getByRole("dialog").getByRole("textbox", { name: label }).fill(text);
  }
  await press(host, "Save");
}

export async function giveBonus(host, team, points, reason) {
  await press(host, "Give or take points");
  await host.getByRole("dialog").getByLabel("Team").selectOption(team);
  await host.getByLabel("Points", { exact: true }).fill(String(points));
  await host.getByLabel("Reason").fill(reason);
  await press(host, "Give the points");
}

/** Presses the button on the host's result screen, and unzips what comes into the test's folder. */
export async function downloadZip(host, button = "Download the ZIP") {
  const [download] = await Promise.all([host.waitForEvent("download"), press(host, button)]);
  const files = unzipSync(readFileSync(await download.path()));
  const folder = test.info().outputPath("zip");
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return {
    name: download.suggestedFilename(),
    names: Object.keys(files).sort(),
    lines: (name) => strFromU8(files[name]).trim().split("\r\n"),
    url: pathToFileURL(join(folder, "index.html")).href,
  };
}

/** Opens the ZIP's page from disk, and expects it to ask for nothing else and to show every photo. */
export async function openFromDisk(page, { url }) {
  await page.goto("about:blank");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(url);
  expect(asked.filter((each) => !each.startsWith("data:"))).toEqual([url]);
  expect(await page.evaluate(() => [...document.images].filter((image) => !image.naturalWidth).length)).toBe(0);
}
