import { translated } from "../../shell/language.ts";

export const texts = translated({
  title: "How to play",
  goal: (bots: number, time: string): string =>
    `You race ${bots === 1 ? "a bot" : `${bots} bots`}, with no turns. After ${time}, the most points wins.`,
  pick: (time: string): string => `Pick a territory and solve its puzzle. You have ${time} and one try.`,
  conquer: "Be the first to get it right, and its points are yours. Get it wrong, and you try elsewhere.",
  trumps: "Each conquest draws a trump. Steal takes a rival's territory, and Shield locks one of yours.",
  start: "Start the clock",
});
