import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { LIMITS } from "../../wire/limits.ts";

/** A JPEG as large as the server takes, and like no other: a small picture, filled out before its closing marker. */
export async function newPhoto(): Promise<Buffer> {
  const small = await sharp({ create: { width: 8, height: 8, channels: 3, background: "grey" } })
    .jpeg()
    .toBuffer();
  return Buffer.concat([small.subarray(0, -2), randomBytes(LIMITS.photoBytes - small.length), small.subarray(-2)]);
}
