import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Sharp } from "sharp";
import { BadSetting } from "../settings.ts";

const LARGEST_BYTES = 10_000_000;
const PATIENCE_MS = 20_000;
/** Enough for a home screen's icon. */
const SIDE = 512;
const CLEAR = "#0000";

/** It is slow to load, and a site without a logo never needs it. */
const picture = async (bytes: Buffer): Promise<Sharp> => (await import("sharp")).default(bytes);

async function download(address: string): Promise<Buffer> {
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`it answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** SITE_LOGO as a square PNG. Only its pixels are kept, so no script or link in an SVG reaches a browser. */
export async function readLogo(setting: string): Promise<Buffer> {
  const bad = (why: string): BadSetting => new BadSetting(`SITE_LOGO is ${JSON.stringify(setting)}, ${why}.`);
  const bytes = /^https?:/i.test(setting)
    ? await download(setting).catch(({ message }) => Promise.reject(bad(`which could not be downloaded: ${message}`)))
    : await readFile(setting).catch(() => Promise.reject(bad(`but there is no file to read at ${resolve(setting)}`)));
  if (bytes.length > LARGEST_BYTES) throw bad(`which is larger than ${LARGEST_BYTES / 1e6} MB`);
  const { default: sharp } = await import("sharp");
  try {
    return await sharp(bytes).rotate().resize(SIDE, SIDE, { fit: "contain", background: CLEAR }).png().toBuffer();
  } catch {
    throw bad("which is not a PNG, JPEG, WebP, GIF or SVG picture");
  }
}

/** The logo as the inside of a 32-unit SVG. Every page loads it, so it is small. */
export async function iconImage(logo: Buffer): Promise<string> {
  const small = await (await picture(logo)).resize(96).png({ palette: true, colours: 128 }).toBuffer();
  return `<image width="32" height="32" href="data:image/png;base64,${small.toString("base64")}"/>`;
}

const PLATE = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="180" height="180"><rect width="180" height="180" rx="28" fill="#fff"/></svg>',
);

/** A link preview's picture with the logo in its corner. */
export async function withLogo(preview: Buffer, logo: Buffer): Promise<Buffer> {
  const small = await (await picture(logo)).resize(148).toBuffer();
  const layers = [
    { input: PLATE, left: 32, top: 32 },
    { input: small, left: 48, top: 48 },
  ];
  return (await picture(preview)).composite(layers).png().toBuffer();
}
