import { readFileSync } from "node:fs";
import { parse } from "smol-toml";

// Cloudflare serves over HTTPS, and such a page loads no image over plain HTTP, without a word to the player.
const { vars } = parse(readFileSync("wrangler.toml", "utf8")) as { vars: Record<string, string> };
if (/^\s*http:/i.test(vars.TILE_URL ?? "")) {
  console.error("TILE_URL in wrangler.toml must begin with https://, or the deployed site's maps would have no tiles.");
  process.exit(1);
}
