import { BOARD_LIMITS } from "./boards/limits.ts";

/** The site's own scenes, for a tile with no picture. */
export const DRAWINGS = ["house", "castle", "lighthouse", "dome", "windmill", "tent", "bridge", "park"] as const;
export type Drawing = (typeof DRAWINGS)[number];

/** Each type with the first bytes of its files, as base64 spells them. SVG is left out, since it can carry scripts. */
const DATA =
  /^data:image\/(?:jpeg;base64,(?=\/9j\/)|png;base64,(?=iVBORw0KGg)|webp;base64,(?=UklGR))([A-Za-z\d+/]+={0,2})$/;
const LINK = /^https:\/\/[^\s/?#@]+(?:[/?#]\S*)?$/i;

export const isLink = (picture: string): boolean => !picture.startsWith("data:");

export function isPicture(text: string): boolean {
  if (isLink(text)) return text.length <= BOARD_LIMITS.pictureLink && LINK.test(text);
  return text.length <= BOARD_LIMITS.pictureData && (DATA.exec(text)?.[1]?.length ?? 1) % 4 === 0;
}
