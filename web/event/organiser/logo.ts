import { EVENT_LIMITS } from "../../../wire/event.ts";

export const LARGEST_FILE = 10 * 1024 * 1024;
const SIDES = [512, 384, 256];

/** Redraws any picture as a PNG that fits. An image element runs no script, and only pixels come out. Null if it is no picture. */
export async function asLogo(file: File): Promise<Blob | null> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    // An SVG may have no size of its own.
    const [width, height] = [image.naturalWidth || 512, image.naturalHeight || 512];
    for (const side of SIDES) {
      const scale = side / Math.max(width, height);
      const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
      const canvas = Object.assign(document.createElement("canvas"), size);
      canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
      const png = await new Promise<Blob | null>((drawn) => canvas.toBlob(drawn));
      if (png && png.size <= EVENT_LIMITS.logoBytes) return png;
    }
    return null;
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
