import { translated } from "../../shell/language.ts";

export const texts = translated({
  map: "Map",
  ownMap: "My map",
  drawMap: "Draw your own",
  asItIs: (name: string) => `${name}, as it is now`,
});
