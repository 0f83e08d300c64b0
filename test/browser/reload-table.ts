import type { Page } from "@playwright/test";
import { expect } from "./support.ts";

export const SEATS = ["red1", "blue1", "red2", "blue2"];

/** So short that the flag can be stolen and captured in one turn. */
export const CAUSEWAY = {
  name: "Causeway",
  hexes: [
    { at: "0,0", terrain: "hq", team: "red" },
    { at: "1,0", terrain: "village", crate: 2 },
    { at: "2,0", terrain: "hq", team: "blue" },
  ],
};

export const hex = (page: Page, at: string) => page.locator(`[data-hex="${at}"]`);
export const spot = (page: Page, name: string) => page.locator(`[data-spot="${name}"]`);
export const choice = (page: Page, name: string | RegExp) => page.locator(".rl-panel").getByRole("button", { name });
export const log = (page: Page) => page.getByRole("log");

/** Waits for the screen to show the server's newest version, skipping whatever it can. */
export async function caughtUp(page: Page, api, id: string) {
  await expect(async () => {
    const { version } = await api(`/matches/${id}`);
    await page.evaluate(() => document.querySelector<HTMLElement>('[data-spot="skip"]')?.click());
    expect(await page.locator(".rl-frame").getAttribute("data-version")).toBe(`${version}`);
  }).toPass({ intervals: [50], timeout: 30_000 });
}

/** A started match without characters, whose seats are shared out among tokens. Set-up is done, unless asked not to. */
export async function arranged(api, options = {}, { tokens = [SEATS], setUp = true } = {}) {
  const { id, hostToken } = await api("/matches", { game: "reload-ctf", options: { characters: "none", ...options } });
  const keys = {};
  for (const [index, seats] of tokens.entries()) {
    const { token } = await api(`/matches/${id}/seats`, { seats, name: ["Ana", "Rui", "Eva"][index] });
    for (const seat of seats) keys[seat] = token;
  }
  await api(`/matches/${id}/start`, {}, hostToken);
  /** Plays the first listed action that has these fields, if there is one. */
  async function play(seat: string, wanted: object) {
    const { version, actions } = await api(`/matches/${id}`, undefined, keys[seat]);
    const action = actions[seat].find((one) => Object.entries(wanted).every(([key, value]) => one[key] === value));
    if (action)
      await api(`/matches/${id}/actions`, { id: crypto.randomUUID(), seat, seen: version, action }, keys[seat]);
  }
  for (const seat of setUp ? SEATS : []) await play(seat, { type: "keep" });
  /** Lands with whatever was dealt equipped, so that the table has no gear to offer. */
  async function land(seat: string, at: string) {
    await play(seat, { type: "respawn", at });
    await play(seat, { type: "equip" });
  }
  return { id, hostToken, play, land, linkOf: (seat: string) => `/m/${id}#token=${keys[seat]}` };
}
