import { CLOCKS } from "../../../rules/reload-ctf/numbers.ts";
import { translated } from "../../shell/language.ts";

export const texts = translated({
  title: "New RELOAD match",
  map: "Choose the island",
  groups: {
    roomy: { name: "Roomy maps", about: "Time to gear up, flank and defend." },
    quick: { name: "Quick maps", about: "The flags are within reach from the first round." },
  },
  customMap: "Your own map",
  customAbout: "From the map editor.",
  customUnplayable: "This map is not playable yet.",
  brokenLink: "The map in this link is incomplete. Ask for the link again.",
  drawMap: "Draw your own map",
  editMap: "Edit your map",
  options: "Set the rules",
  characters: {
    legend: "Characters",
    draft: ["With abilities", "Each player picks one of two characters, each with its own trick."],
    none: ["All alike", "Nobody has an ability. The simplest way to start."],
  },
  secondCapture: {
    legend: "A second capture",
    fame: ["Ends the round", "The round is played out, and then the most fame wins."],
    wins: ["Wins at once", "The first team to capture twice wins, whatever the fame."],
  },
  clock: {
    legend: "Turn clock",
    none: ["None", "Everyone takes as long as they like."],
    live: ["Live", `${CLOCKS.live.turn / 1000} seconds a turn. A bot plays for whoever runs out.`],
    daily: ["A day a turn", "Play when you can. A bot plays for whoever lets a day pass."],
  },
  hints: {
    legend: "Hints",
    on: ["Allowed", "Any player can ask what the coach would do."],
    off: ["No hints", "Everyone finds their own moves."],
  },
  fame: "Fame values and Superstar",
  fameAbout: "A team that reaches Superstar wins at once. If you own the box, enter the numbers on its tokens.",
  changed: "changed",
  superstar: "Superstar",
  outOfRange: (min: number, max: number): string => `A whole number from ${min} to ${max}.`,
  reset: "Back to this map's values",
  friends: "Play with friends",
  oneFriend: "Play with one friend",
  bots: "Play against bots",
  level: "Bots' level",
});
