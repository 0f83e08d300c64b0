import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DEFAULT_BRAND } from "../../common/brand.ts";
import { contrast, inkOn } from "../../common/look.ts";
import { BUILD_FILE, type SiteBuild } from "../../web/offline/build.ts";
import { writeAppIcons, writeManifest } from "./app.ts";
import { iconImage, withLogo } from "./logo.ts";

/** A site's own look. The logo is a square PNG, or null for ours. */
export interface Brand {
  name: string;
  accent: string;
  logo: Buffer | null;
}

/** The dark theme's lightest background, in web/shell/styles/theme.css. */
const RAISED = "#273056";
const LINK_CONTRAST = 7;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The accent as text on the dark theme: as much nearer to white as it takes to be read. */
export function linkColour(accent: string): string {
  if (contrast(accent, RAISED) >= LINK_CONTRAST) return accent;
  const lighter = (pair: string): string => (0xff - Math.floor((0xff - Number.parseInt(pair, 16)) * 0.9)).toString(16);
  return linkColour(accent.replace(/\w\w/g, lighter));
}

const recoloured = (styles: string, accent: string): string =>
  styles
    .replace(/--accent: ?#ffc93c/g, `--accent:${accent}`)
    .replace(/--on-accent: ?#1c1500/g, `--on-accent:${inkOn(accent)}`)
    .replace(/--link: ?#ffd666/g, `--link:${linkColour(accent)}`);

/** Scripts read `data-site`. The rest is what shows before they run: the title and the bar. */
const renamed = (html: string, name: string): string =>
  html
    .replace(new RegExp(`${DEFAULT_BRAND.name}(?=</title>)`), () => escaped(name))
    .replace(/<a class="logo".*?<\/a>/, (logo) => logo.replaceAll(DEFAULT_BRAND.name, () => escaped(name)))
    .replace("<html", () => `<html data-site="${escaped(name)}"`);

async function edit(path: string, change: (text: string) => string): Promise<boolean> {
  const before = await readFile(path, "utf8");
  const after = change(before);
  if (after !== before) await writeFile(path, after);
  return after !== before;
}

async function putLogo(site: string, logo: Buffer): Promise<void> {
  const image = await iconImage(logo);
  // A circle is the dot that says "your turn", and stays.
  for (const icon of ["icon.svg", "icon-turn.svg"])
    await edit(join(site, icon), (svg) => svg.replace(/<title>.*?(?=<circle|<\/svg>)/s, image));
  await writeAppIcons(site, logo, "#fff");
  for (const name of await readdir(join(site, "previews"))) {
    const path = join(site, "previews", name);
    await writeFile(path, await withLogo(await readFile(path), logo));
  }
}

/**
 * Writes a brand into a freshly built site. Its pages stay static files, which cost no request to the Worker and are
 * right from their first paint.
 */
export async function applyBrand(site: string, { name, accent, logo }: Brand): Promise<void> {
  const files = await readdir(site, { recursive: true });
  const ending = (end: string): string[] => files.filter((file) => file.endsWith(end));
  const { id }: SiteBuild = JSON.parse(await readFile(site + BUILD_FILE, "utf8"));
  // Another id makes browsers renew their offline copies.
  const newId = createHash("sha256")
    .update(JSON.stringify([id, name, accent]))
    .update(logo ?? "")
    .digest("hex");
  const changes = new Map([[id, newId.slice(0, id.length)]]);
  for (const sheet of accent === DEFAULT_BRAND.accent ? [] : ending(".css")) {
    const address = `/${sheet.replaceAll("\\", "/")}`;
    // Browsers keep a sheet for a year, so another colour needs another address.
    if (await edit(join(site, sheet), (styles) => recoloured(styles, accent)))
      changes.set(address, `${address}?${accent.slice(1)}`);
  }
  const relinked = (text: string): string => [...changes].reduce((all, [from, to]) => all.replaceAll(from, to), text);
  await edit(site + BUILD_FILE, relinked);
  for (const page of ending(".html")) await edit(join(site, page), (html) => renamed(relinked(html), name));
  await writeManifest(site, name);
  if (logo) await putLogo(site, logo);
}
