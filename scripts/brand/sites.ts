import { existsSync } from "node:fs";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DEFAULT_BRAND } from "../../common/brand.ts";
import type { Settings } from "../settings.ts";
import { applyBrand, type Brand } from "./apply.ts";
import { readLogo } from "./logo.ts";

const SITE = "dist/site";
/** What a branded build leaves beside its site, so that a laptop can give the site another brand without building. */
const PLAIN = "dist/plain";
const APPLIED = "dist/brand.json";
const LOGO = "dist/logo.png";

/** The three settings. `logo` is still a file's name or an address, and empty for ours. */
type Wishes = Record<keyof Brand, string>;

const OURS: Wishes = { ...DEFAULT_BRAND, logo: "" };

const wishesIn = ({
  SITE_NAME: name = OURS.name,
  SITE_ACCENT: accent = OURS.accent,
  SITE_LOGO: logo = "",
}: Settings): Wishes => ({ name, accent, logo });

const alike = (one: Wishes, other: Wishes): boolean =>
  one.name === other.name && one.accent === other.accent && one.logo === other.logo;

/** The build's last step, which makes dist/site what Cloudflare is to serve. */
export async function brandBuild(settings: Settings): Promise<void> {
  const wishes = wishesIn(settings);
  if (alike(wishes, OURS)) return;
  const logo = wishes.logo ? await readLogo(wishes.logo) : null;
  await cp(SITE, PLAIN, { recursive: true });
  await writeFile(APPLIED, JSON.stringify(wishes));
  if (logo) await writeFile(LOGO, logo);
  await applyBrand(SITE, { ...wishes, logo });
}

/** The folder that a laptop serves: the build's own, or a copy among its data if the settings now say otherwise. */
export async function siteFor(root: string, data: string, settings: Settings): Promise<string> {
  const wishes = wishesIn(settings);
  const isBranded = existsSync(join(root, APPLIED));
  const built: Wishes = isBranded ? JSON.parse(await readFile(join(root, APPLIED), "utf8")) : OURS;
  if (alike(wishes, built)) return join(root, SITE);
  const logo = wishes.logo ? await readLogo(wishes.logo === built.logo ? join(root, LOGO) : wishes.logo) : null;
  const copy = join(data, "branded-site");
  await rm(copy, { recursive: true, force: true });
  await cp(join(root, isBranded ? PLAIN : SITE), copy, { recursive: true });
  await applyBrand(copy, { ...wishes, logo });
  return copy;
}
