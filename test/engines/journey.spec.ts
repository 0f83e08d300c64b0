import { resolve } from "node:path";
import { By } from "selenium-webdriver";
import { snippet } from "../browser/embed-support.ts";
import { arranged } from "../browser/reload-table.ts";
import { expect } from "../browser/support.ts";
import { boardOf } from "../browser/territories-support.ts";
import { ADDRESSES } from "./ports.ts";
import { test } from "./support.ts";

test("a player joins by link, plays, reloads and claims a place with a photo", async ({ person, api, request }) => {
  const options = { board: boardOf(4, true), judge: "referee", photos: true };
  const { id, hostToken } = await api("/matches", { game: "territories", options });
  await api(`/matches/${id}/seats`, { seats: ["blue"], name: "Owls" });
  const referee = await api(`/matches/${id}/seats`, { seats: ["referee"], name: "Judge" }, hostToken);
  const view = async () => (await api(`/matches/${id}`, undefined, referee.token)).view;

  await person.open(`/m/${id}?lang=en`);
  await (await person.find("input[name=name]")).sendKeys("Foxes");
  await person.press("Take seat Red");
  await person.find("button", "Leave seat Red");
  await person.screenshot("lobby");
  await api(`/matches/${id}/start`, {}, hostToken);

  await person.press("Map");
  await person.find(".leaflet-tile-loaded");
  await person.screenshot("map");
  await person.press("Place C", ".tr-pin");
  await person.find("dialog[open]");
  await person.screenshot("sheet");
  await person.driver.actions().move({ x: 20, y: 20 }).click().perform();
  await expect.poll(() => person.driver.findElements(By.css("dialog[open]"))).toEqual([]);
  await person.press("Place C", ".tr-pin");
  await person.press("Go here");
  await expect.poll(async () => (await view()).teams.red.doing).toBeTruthy();

  await person.reload();
  await person.press("We are here");
  await person.find("label", "Take the photo");
  await person.driver.findElement(By.css("input[type=file]")).sendKeys(resolve("web/public/previews/territories.png"));
  await person.find('img[src^="blob:"], img[src^="data:"]');
  await person.screenshot("photo");
  await person.press("We did it!");
  await expect.poll(async () => (await view()).claims).toMatchObject([{ team: "red", photo: 1 }]);
  const headers = { Authorization: `Bearer ${referee.token}` };
  const photo = await request.get(`/api/matches/${id}/photos/1`, { headers });
  expect(photo.headers()["content-type"]).toBe("image/jpeg");
});

test("at RELOAD's table a touch on the island is a move, and asks for sound inside the tap", async ({
  person,
  api,
}) => {
  const { id, linkOf } = await arranged(api);
  await person.open(linkOf("red1"));
  const hex = await person.find(".rl-hex.lit");
  const at = await hex.getAttribute("data-hex");
  // There is no loudspeaker here, so this notes only the moment at which the page asks for one.
  await person.driver.executeScript(() => {
    AudioContext.prototype.resume = async () => {
      document.body.dataset.soundAskedIn ??= window.event?.type ?? "no gesture";
    };
  });
  await person.press("", `.rl-hex[data-hex="${at}"]`);
  await person.press("Land here");
  await expect.poll(async () => (await api(`/matches/${id}`)).view.characters.red1.at).toBe(at);
  await person.find('body[data-sound-asked-in="click"]');
  await person.screenshot("table");
});

test("a sandboxed match and scoreboard on another site follow the play", async ({ person, blog, api }) => {
  const { id, land, linkOf } = await arranged(api);
  const match = snippet("A pasted link", id);
  blog.html = match.replace(id, `${id}/score`).replace("640", "210") + match;
  await person.open(ADDRESSES.blog);
  await person.find("iframe");
  await person.enterFrame(1);
  await person.find("[data-hex]");
  const { map } = (await api(`/matches/${id}`)).view;
  const { at } = map.hexes.find(({ terrain, team }) => terrain === "hq" && team === "red");
  await land("red1", at);
  await person.find(`[data-hex="${at}"]`, "Red 1");
  await person.enterFrame(0);
  await person.find(".scoreboard-status", "Live");
  await person.driver.switchTo().defaultContent();
  await person.screenshot("embeds");
  await api(`/matches/${id}/commands`, { id: "resigning", type: "resign", seat: "red1" }, linkOf("red1").split("=")[1]);
  await person.enterFrame(0);
  await person.find(".scoreboard-side.blue", "Winner");
});
