import { translated } from "../../shell/language.ts";
import { counted } from "./effects.ts";

const blow = (attacks: number): string => (attacks > 1 ? `the first of ${attacks} attacks alone` : "the attack");

export const coachTexts = translated({
  chance: (percent: string): string => `Your team's chance of winning after it: about ${percent}.`,
  traps: (count: number): string => `The way crosses ${counted(count, "rival trap")}, which may stop you.`,
  plan: "The whole plan",
  runTo: (place: string, hexes: number): string => `Run ${counted(hexes, "hex", "hexes")} to ${place}`,
  attack: (name: string, hurt: string, reload: string, attacks: number): string =>
    `Attacking ${name} is worth the dice: ${blow(attacks)} is ${hurt} to injure, and ${reload} to knock out.`,
  stop: (name: string, hurt: string, reload: string, attacks: number): string =>
    `${name} has your flag: ${blow(attacks)} is ${hurt} to injure, and ${reload} to make them drop it.`,
  home: (runs: number): string =>
    runs > 0
      ? `The flag scores only at your HQ, and this leaves it ${counted(runs, "Run")} away.`
      : "This brings the flag to your HQ, ready to capture.",
  chase: (runs: number): string =>
    runs > 0
      ? `You score no HQ fame while your flag is away, so get within ${counted(runs, "Run")} of it.`
      : "You score no HQ fame while your flag is away, so stay on top of it.",
  advance: (runs: number): string =>
    runs > 0
      ? `A capture is the biggest prize, and this leaves their flag ${counted(runs, "Run")} away.`
      : "This puts you on their flag, ready to take it.",
  plain: {
    capture: "You can capture this turn, and nothing scores more.",
    rescue: "Stepping on your flag sends it home, where it scores HQ fame again.",
    steal: "Their flag is within reach, and they score no HQ fame while you hold it.",
    relay: "Handing the flag over gets two characters' Runs out of it.",
    tower: "The tower turns your beacons into fame before a knock-out can spill them.",
    blast: "A grenade costs no die, and makes them roll their best defence again.",
    hold: "They score no HQ fame while you hold their flag, so the capture can wait for a better moment.",
    gear: "Better gear pays in every fight still to come.",
    beacon: "A beacon costs one die now, and is fame at the tower.",
    escort: "Your teammate has the flag, so be near enough to guard it or take it on.",
    heal: "Every injury healed is a die back, to act and to defend with.",
    fortify: "With nothing better in reach, spare dice can make this ground costly to cross.",
    position: "From there you are best placed for the attacks that either team can make next.",
    rest: "Nothing in reach is worth a die, and those you keep will defend you.",
    spent: "You have no dice left to spend.",
    character: "Of these two, this one wins more often in the coach's own matches.",
    keep: "Of what is on offer, the coach's pick helps you most now.",
    sign: "A trap's sign is secret, so each of the three is as good as the others: this is a guess.",
    adjust: "This leaves the most useful gear in your hands.",
  },
});
