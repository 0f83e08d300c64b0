import type { View } from "../../../rules/reload-ctf/types.ts";
import { translated } from "../../shell/language.ts";
import { counted } from "./effects.ts";

export const sheetTexts = translated({
  fight: { ranged: "Shots fired", close: "Close fight" },
  rolled: "rolled",
  verdicts: {
    cancelled: "cancel",
    skull: "injury",
    removed: "dodged",
    beaten: "injury",
    small: "small injury",
    held: "blocked",
    tie: "tie",
    spare: "spare",
  },
  scene: {
    missed: "Missed!",
    blocked: "Blocked!",
    grazed: "Grazed",
    unhurt: "Unhurt",
    stunned: "Stunned",
    won: "Disarmed!",
    tied: "Stuck!",
  },
  bonus: "Set off the weapon's bonus:",
  armour: (name: string, count: number): string => `${name}'s armour stops ${count}.`,
  skullRule: "A spare skull turns the lowest die into an injury.",
  smallRule: "A small injury only lowers the lowest die by 1, unless that is a 1.",
  carryOn: "Continue",
  offBoard: "Off the island until their next turn.",
  carrying: "Carries the flag.",
  inStealth: "In stealth: can be shot only from the same hex.",
  stunned: "Stunned: one Run fewer.",
  nothing: "Nothing yet.",
  fame: "Fame",
  source: "Won by",
  ending: ({ superstar, turnsLeft, secondCapture }: View): string =>
    `Reach ${superstar} fame to win at once as Superstar. Otherwise most fame wins, in ${counted(turnsLeft, "turn")}. A team's second capture ${secondCapture === "wins" ? "wins at once" : "makes that round the last"}.`,
  rules: "Read the rules",
});
