import { translated } from "../../shell/language.ts";

export const texts = translated({
  map: "Map",
  ownMap: "My map",
  drawMap: "Draw your own",
  clock: "Turn clock",
  clocks: { live: "Live", daily: "A day a turn", none: "None" },
});
