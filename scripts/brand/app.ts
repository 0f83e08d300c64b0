import { writeFile } from "node:fs/promises";
import { join } from "node:path";

export const MANIFEST = "/manifest.webmanifest";
export const STARTLESS_MANIFEST = "/startless.webmanifest";
/** The dark theme's page, in web/shell/styles/theme.css. */
export const NIGHT = "#0d1124";

const MANIFEST_SIDES = [192, 512];
const APPLE_SIDE = 180;
/** Android cuts an icon to a shape of its own, and this much of a square picture is always left. */
const SAFE_SHARE = 0.62;

const iconAt = (side: number): string => `/icon-${side}.png`;

export const APPLE_ICON = iconAt(APPLE_SIDE);

/** What makes the site install as an app. */
export async function writeManifest(site: string, name: string): Promise<void> {
  const icons = ["any", "maskable"].flatMap((purpose) =>
    MANIFEST_SIDES.map((side) => ({ src: iconAt(side), sizes: `${side}x${side}`, type: "image/png", purpose })),
  );
  const colours = { background_color: NIGHT, theme_color: NIGHT };
  const manifest = { id: "/", name, scope: "/", display: "standalone", ...colours, icons };
  await writeFile(join(site, MANIFEST), JSON.stringify({ ...manifest, start_url: "/" }));
  await writeFile(join(site, STARTLESS_MANIFEST), JSON.stringify(manifest));
}

/** A home screen shows black through a transparent icon, so each has a background. */
export async function writeAppIcons(site: string, picture: Buffer, background: string): Promise<void> {
  const { default: sharp } = await import("sharp");
  for (const side of [...MANIFEST_SIDES, APPLE_SIDE]) {
    const input = await sharp(picture)
      .resize(Math.round(side * SAFE_SHARE))
      .png()
      .toBuffer();
    await sharp({ create: { width: side, height: side, channels: 3, background } })
      .composite([{ input }])
      .toFile(join(site, iconAt(side)));
  }
}
