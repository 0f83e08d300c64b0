const PHOTO = { bytes: 300_000, side: 1600, quality: 0.75 };

export function dataUrlOf(photo: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(photo);
  return new Promise((resolve) => {
    reader.onload = () => resolve(String(reader.result));
  });
}

/** The page's policy lets it show a data URL, but not fetch one. */
export const photoOf = (dataUrl: string): Blob =>
  new Blob([Uint8Array.from(atob(dataUrl.replace(/^.*,/, "")), (byte) => byte.charCodeAt(0))], { type: "image/jpeg" });

/** Redraws a picture as a JPEG within these bounds. Only the pixels survive, so no place or camera data goes with it. */
export async function shrink(file: Blob, { bytes, side, quality } = PHOTO): Promise<Blob> {
  const picture = await createImageBitmap(file);
  try {
    for (let scale = Math.min(1, side / Math.max(picture.width, picture.height)); ; scale *= 0.8) {
      const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
      const brush = canvas.getContext("2d");
      if (!brush) throw new Error("This browser cannot draw on a canvas");
      // JPEG has no transparency, and would paint it black.
      brush.fillStyle = "#fff";
      brush.fillRect(0, 0, canvas.width, canvas.height);
      brush.imageSmoothingQuality = "high";
      brush.drawImage(picture, 0, 0, canvas.width, canvas.height);
      const photo = await canvas.convertToBlob({ type: "image/jpeg", quality });
      if (photo.size <= bytes) return photo;
    }
  } finally {
    picture.close();
  }
}
