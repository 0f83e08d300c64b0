// Redraws the pictures that chat apps show for a link, from the home page's posters: `npx tsx scripts/previews.ts`.
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { GAMES } from "../rules/games.ts";
import { chromiumOptions } from "./chromium.ts";
import { serve } from "./serve.ts";

const FILL = "position:fixed;inset:0;z-index:9;width:1200px;height:630px";

const data = await mkdtemp(join(tmpdir(), "bandeira-"));
const server = await serve({ root: ".", host: "127.0.0.1", port: 0, data, unlimited: false });
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
for (const [index, { id }] of GAMES.entries()) {
  await page.goto((await server.ready).href, { waitUntil: "networkidle" });
  await page
    .locator(".poster")
    .nth(index)
    .evaluate((poster, fill) => {
      const backdrop = poster.querySelector("rect")?.getAttribute("fill");
      poster.style.cssText = `${fill};background:${backdrop}`;
    }, FILL);
  await page.screenshot({ path: `web/public/previews/${id}.png` });
}
await browser.close();
await server.dispose();
