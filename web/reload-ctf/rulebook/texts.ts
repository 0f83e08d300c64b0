import { DICE, FAME, LAST_TURN, RELOAD_AT, SUPERSTAR, TURNS_PER_ROUND } from "../../../rules/reload-ctf/numbers.ts";
import { translated } from "../../shell/language.ts";
import chapters from "./chapters.en.ts";

export const texts = translated({
  title: "The rules of RELOAD: Capture the Flag",
  kicker: "How to play",
  pitch:
    "Two teams, one island, and the cameras are rolling. Steal their flag, guard yours, and leave more famous than they do.",
  heroPicture:
    "An island with a red HQ and a blue HQ. A red character runs home with the blue flag, chased by a blue one.",
  tutorial: "Learn by playing",
  play: "Start a match",
  minute: "In one minute",
  basics: {
    flag: `*Bring their flag home.* Run to their HQ, Loot the flag, run back and Activate your own HQ: ${FAME.capture} fame. Your teammate can take it from you on the way.`,
    dice: `*Every action costs a die.* You have ${DICE}. The numbers you spend stay as your defence until your next turn, so the more you do, the easier you are to hit.`,
    fight: `*Fights are die against die.* Highest meets highest, and a beaten die is an injury. With ${RELOAD_AT} you RELOAD: you drop everything and start again at your HQ.`,
    fame: `*Most fame wins.* The show ends after ${LAST_TURN / TURNS_PER_ROUND} rounds, or with the round of a team's second capture, or at once if a team reaches ${SUPERSTAR.default}.`,
  },
  contents: "Chapters",
  inFull: "The rules in full",
  originsAbout: "Each rule says where it comes from.",
  origins: {
    published: { name: "Published", about: "From the published Capture the Flag rules." },
    base: { name: "Base game", about: "From RELOAD itself, as far as reviews and a fan's version describe it." },
    house: { name: "House", about: "Our own ruling, where the others are silent or unclear." },
  },
  chapters,
  spent: "You Run twice and Loot",
  defence: "Your defence until your next turn",
  spacesCaption: "Each action's spaces fill from the left. A ranged weapon has its own, on its card.",
  shots: "Shots",
  attacker: "Attacker",
  target: "Target",
  rangedExample: "The 5 beats the 4, and the 3 only ties. The 2 beats the 1. The target takes 2 injuries.",
  closeExample:
    "The skull injures the target's lowest die first. Then the 5 beats the 4 and the target's 3 beats the 2, while the other pairs tie. The target takes 2 injuries and the attacker 1.",
  deck: (stars: number, cards: number): string => `${stars}-star deck, ${cards} cards`,
  copies: (count: number): string => `${count} copies`,
  unofficial:
    "RELOAD is a board game by François Rouzé and Jean-Marc Tribet, and belongs to its publisher, Kolossal Games. This table is unofficial and has no tie to them. Its words, art and maps are our own. If you enjoy it, look for the box.",
});
