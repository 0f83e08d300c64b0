import { imageMeta } from "image-meta";
import type { Photo } from "../durable/match/photos.ts";
import { refuse } from "../wire/errors.ts";

const JPEG_END = 0xffd9;
const RIFF_HEADER_BYTES = 8;

function kindOf(bytes: ArrayBuffer): string | undefined {
  try {
    const { type, width, height } = imageMeta(new Uint8Array(bytes));
    return width && height ? type : undefined;
  } catch {
    return undefined;
  }
}

/** Goes by the bytes, never by the declared type: a picture's own header with its size, and its proper end. */
export function photoOf(bytes: ArrayBuffer): Photo {
  const kind = kindOf(bytes);
  const data = new DataView(bytes);
  if (kind === "jpg" && data.getUint16(bytes.byteLength - 2) === JPEG_END) return { type: "image/jpeg", bytes };
  if (kind === "webp" && data.getUint32(4, true) + RIFF_HEADER_BYTES === bytes.byteLength) {
    return { type: "image/webp", bytes };
  }
  throw refuse("bad-photo");
}

const LOGO_TYPES: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  webp: "image/webp",
  gif: "image/gif",
};

/** Only kinds that cannot hold a script. The page draws an SVG into a PNG before it sends one. */
export function logoOf(bytes: ArrayBuffer): Photo {
  const type = LOGO_TYPES[kindOf(bytes) ?? ""];
  if (!type) throw refuse("bad-logo");
  return { type, bytes };
}
