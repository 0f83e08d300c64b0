import type { Page } from "@playwright/test";
import { CAUSEWAY, caughtUp, choice, hex, log, spot } from "./reload-table.ts";
import { DESKTOP, expect, SMALL_PHONE, test } from "./support.ts";

async function sit(page: Page, link: string, name: string, team: string) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  for (const seat of [`${team} 1`, `${team} 2`]) {
    await page.getByRole("button", { name: `Take seat ${seat}` }).click();
    await expect(page.getByRole("button", { name: `Leave seat ${seat}` })).toBeVisible();
  }
}

async function getReady(page: Page, team: string) {
  for (const seat of [`${team} 1`, `${team} 2`]) {
    await page
      .getByRole("region", { name: `${seat}: keep 1 card` })
      .locator("[data-action=keep]")
      .first()
      .click();
  }
}

for (const transport of ["socket", "poll"]) {
  test(`two browsers join by link and play a match to its result (${transport})`, async ({ visitor, api }) => {
    const options = { map: CAUSEWAY, characters: "none", superstar: 27 };
    const { id, hostToken } = await api("/matches", { game: "reload-ctf", options });
    const link = `/m/${id}${transport === "poll" ? "?transport=poll" : ""}`;
    const ana = await visitor({ viewport: DESKTOP, reducedMotion: "reduce" });
    const rui = await visitor({ viewport: SMALL_PHONE, hasTouch: true, reducedMotion: "reduce" });
    const sockets: string[] = [];
    rui.on("websocket", (socket) => sockets.push(socket.url()));
    await sit(ana, `${link}#host=${hostToken}`, "Ana", "Red");
    await sit(rui, link, "Rui", "Blue");
    await ana.getByRole("button", { name: "Start the match" }).click();
    await Promise.all([getReady(ana, "Red"), getReady(rui, "Blue")]);

    // A mouse sees the preview as it points, so one click moves.
    await expect(hex(ana, "0,0")).toHaveAccessibleName(/Within reach/);
    await hex(ana, "0,0").hover();
    await expect(choice(ana, "Land here")).toBeVisible();
    await hex(ana, "0,0").click();
    await expect(log(ana)).toContainText("Red 1 lands on the island.");
    await spot(ana, "row:build").click();
    await expect(ana.getByText("Nothing is built on an HQ.")).toBeVisible();
    await hex(ana, "1,0").click();
    // With gear still in the backpack, the click stops to offer it.
    const warned = choice(ana, "Run here").and(ana.locator(":not(.passing) > *"));
    await expect(warned.or(log(ana).getByText("Red 1 runs to the village."))).toBeAttached();
    if (await warned.isVisible()) await warned.click();
    await spot(ana, "row:loot").click();
    await choice(ana, "Open the 2-star crate").click();
    await ana.locator("[data-action=keep]").first().click();
    await expect(log(ana)).toContainText(/crate\.Red 1 keeps/);
    await ana.getByRole("button", { name: "End turn" }).click();

    await expect(log(ana)).toContainText("Turn 2: Blue 1");
    await caughtUp(rui, api, id);
    await expect(log(rui)).toContainText(/opens a 2-star crate\.Red 1 keeps 1 card\./);
    await hex(rui, "2,0").tap();
    await choice(rui, "Land here").tap();
    await expect(log(rui)).toContainText("Blue 1 lands on the island.");
    await hex(rui, "0,0").tap();
    await choice(rui, "Run here").tap();
    await expect(log(rui)).toContainText("Blue 1 runs to the village.Blue 1 runs to the red HQ.");
    await rui.getByRole("button", { name: "End turn" }).and(rui.locator("[aria-disabled=false]")).tap();
    await choice(rui, "Take the flag").tap();
    await expect(log(rui)).toContainText("Blue 1 takes the red flag!");
    await hex(rui, "1,0").tap();
    await choice(rui, "Run here").tap();
    await rui.getByRole("button", { name: "End turn" }).and(rui.locator("[aria-disabled=false]")).tap();

    await expect(log(rui)).toContainText("Turn 3: Red 2");
    await caughtUp(ana, api, id);
    await hex(ana, "0,0").hover();
    await hex(ana, "0,0").click();
    await expect(log(ana)).toContainText("Red 2 lands on the island.");
    await ana.locator("[data-spot=end-turn][aria-disabled=false]").click();
    await choice(ana, "End turn").click();

    await expect(log(ana)).toContainText("Turn 4: Blue 2");
    await caughtUp(rui, api, id);
    await hex(rui, "2,0").tap();
    await choice(rui, "Land here").tap();
    await expect(log(rui)).toContainText("Blue 2 lands on the island.");
    await hex(rui, "1,0").tap();
    await choice(rui, "Run here").tap();
    await expect(log(rui)).toContainText("Blue 2 runs to the village.");
    await hex(rui, "1,0").tap();
    await choice(rui, "Take the flag from Blue 1").tap();
    await expect(log(rui)).toContainText("Blue 1 hands the flag to Blue 2.");
    await choice(rui, "Done").tap();
    await expect.poll(async () => (await api(`/matches/${id}`)).view.waiting).toEqual(["blue2"]);
    await caughtUp(rui, api, id);
    await hex(rui, "2,0").tap();
    await choice(rui, "Run here").tap();
    await rui.getByRole("button", { name: "Capture!", exact: true }).tap();
    await choice(rui, "Capture!").tap();

    await expect(log(rui)).toContainText("Blue 2 captures the red flag!");
    await ana.evaluate(() => document.querySelector<HTMLElement>('[data-spot="skip"]')?.click());
    for (const page of [ana, rui]) await expect(page.getByRole("heading", { name: /Blue wins/ })).toBeVisible();
    expect((await api(`/matches/${id}`)).result).toMatchObject({ winners: ["blue"], reason: "superstar" });
    expect(sockets.length > 0).toBe(transport === "socket");
  });
}
