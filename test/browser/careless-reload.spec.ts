import type { Page } from "@playwright/test";
import { CarelessPlayer, type Meant, SEED } from "./careless.ts";
import { test } from "./proxy.ts";
import { arranged, CAUSEWAY, caughtUp, choice, hex, spot } from "./reload-table.ts";
import { expect } from "./support.ts";

test.use({ hasTouch: true, reducedMotion: "reduce" });

test(`a careless player wins a RELOAD match, and only what they meant happens (seed ${SEED})`, async ({
  page,
  network,
  api,
}) => {
  const tokens = [
    ["red1", "red2"],
    ["blue1", "blue2"],
  ];
  const { id, play, linkOf } = await arranged(api, { map: CAUSEWAY, superstar: 25 }, { tokens, setUp: false });
  const player = new CarelessPlayer(page, network);

  /** The player looks at an up-to-date table before each move. */
  async function move(meant: Meant[], taps: (tab: Page) => Promise<unknown>) {
    await caughtUp(player.page, api, id);
    await player.move(meant, taps);
  }
  /** One touch on a hex asks about it, and the careless two fall on the panel's answer. */
  const go = (to: string, answer: string) => async (tab: Page) => {
    await hex(tab, to).tap();
    await player.tap(choice(tab, answer));
  };
  const land = (seat: string) => move([{ seat, type: "respawn", at: "0,0" }], go("0,0", "Land here"));
  const run = (...hexes: string[]) =>
    move([{ seat: "red1", type: "run", to: hexes.at(-1) }], go(hexes.at(-1) as string, "Run here"));
  const ask = (row: string, answer: string) => async (tab: Page) => {
    await player.tap(spot(tab, row));
    await player.tap(choice(tab, answer));
  };
  async function rivalPasses(seat: string) {
    await play(seat, { type: "respawn", at: "2,0" });
    await play(seat, { type: "end-turn" });
  }

  for (const seat of ["blue1", "blue2"]) await play(seat, { type: "keep" });
  await player.open(linkOf("red1"));
  for (const [seat, name] of Object.entries({ red1: "Red 1", red2: "Red 2" })) {
    const cards = (tab: Page) => tab.getByRole("region", { name: `${name}: keep` }).locator("[data-action=keep]");
    await move([{ seat, type: "keep" }], (tab) => player.tap(cards(tab).last()));
  }
  await land("red1");
  await run("1,0", "2,0");
  await move([{ type: "undo" }], (tab) => player.tap(spot(tab, "undo")));
  expect((await api(`/matches/${id}`)).view.characters.red1.at).toBe("0,0");
  await run("1,0", "2,0");
  await move([{ seat: "red1", type: "loot", what: "flag" }], ask("row:loot", "Take the flag"));
  await run("1,0");
  await move([{ seat: "red1", type: "end-turn" }], async (tab) => {
    await player.tap(spot(tab, "end-turn"));
    // It asks first only if the card that was dealt is worth equipping.
    if (await choice(tab, "End turn").isVisible()) await player.tap(choice(tab, "End turn"));
  });
  await rivalPasses("blue1");
  await play("red2", { type: "respawn", at: "0,0" });
  await play("red2", { type: "end-turn" });
  await rivalPasses("blue2");
  await run("0,0");
  await move([{ seat: "red1", type: "activate" }], ask("row:activate", "Capture!"));

  const { result, score, version } = await api(`/matches/${id}`);
  expect(result).toMatchObject({ winners: ["red"], reason: "superstar" });
  await player.finish(async (tab) => {
    await tab.evaluate(() => document.querySelector<HTMLElement>('[data-spot="skip"]')?.click());
    await expect(tab.getByRole("heading", { name: "Red wins!" })).toBeVisible();
    await expect(tab.getByRole("img", { name: /^Fame over time/ })).toHaveAccessibleName(
      new RegExp(`Red ${score.red}, Blue ${score.blue}\\.$`),
    );
    await player.tap(tab.getByRole("button", { name: "See the board" }));
    await expect(tab.locator(".rl-frame")).toHaveAttribute("data-version", `${version}`);
    await expect(hex(tab, "0,0")).toHaveAccessibleName(/Red 1/);
  });
});
