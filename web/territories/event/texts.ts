import { translated } from "../../shell/language.ts";

export const texts = translated({
  board: "Board",
  ownBoard: "My board",
  sameBoard: "Every table plays this board, so teams may meet a challenge again in a later round.",
  writeBoard: "Write your own",
  asItIs: (name: string) => `${name}, as it is now`,
});
