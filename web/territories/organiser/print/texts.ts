import type { Judge, Options } from "../../../../rules/territories/types.ts";
import { translated } from "../../../shell/language.ts";
import { inWords } from "../../rules/minutes.ts";

const JUDGING: Record<Judge, string> = {
  honour: "Your team says whether it succeeded, on its honour.",
  rival: "The other team gives the verdict on a success.",
  referee: "The referee gives the verdict on a success.",
};

export const texts = translated({
  title: "Print the pack",
  about: "The teams' codes, the rules, a list of places for you alone, and a poster for each place that has a QR code.",
  aboutEvent:
    "The rules, a list of places for you alone, and a poster for each place that has a QR code. The same posters serve every table.",
  print: "Print",
  back: "Back to the match",
  backToEvent: "Back to the event",
  withChallenges: "List the challenges",
  withAnswers: "List the answers",
  hostOnly: "Only the organiser can print the pack. Open this page in the browser that made the match.",
  organise: "Organise a game",
  local:
    "These codes point at this computer only. Open the site by its network address before printing, so that phones can follow them.",
  game: "Territories",
  scan: "Everyone on the team scans this code. No app and no account are needed.",
  secret: "Keep it to your team: whoever has it sees your trumps and plays for you.",
  noCode: "This team has no private link yet. Hand one out in the lobby, and print again.",
  code: (team: string): string => `QR code for ${team}`,
  rules: "How to play",
  goal: ({ teams, minutes }: Options): string =>
    `${teams > 2 ? teams : "Two"} teams race to conquer territories, at the same time and with no turns. After ${inWords(minutes)} the most points wins, and then the most locked territories.`,
  conquering: "Conquering",
  steps: (options: Options): string[] => [
    `Pick one of the neutral territories on your phone, and go there. ${options.open} are open at the start, to every team.`,
    `Begin its challenge${options.arrivalMetres > 0 ? `, within ${options.arrivalMetres} metres of the place` : ""}. You have ${inWords(options.challengeMinutes)}.`,
    `${JUDGING[options.judge]}${options.moveOn ? " While you wait, you may walk to your next territory." : ""}${options.photos ? " Send a photo with each success." : ""} A typed answer is judged by the game, and you get one try unless the challenge says otherwise.`,
    "Succeed first and the territory is yours. You draw a trump, and a new territory is revealed.",
    `Fail or give up, and you are barred from it for ${inWords(options.barMinutes)}, or until ${options.teams > 2 ? "every team has failed it" : "the other team fails it too"}.`,
  ],
  trumps: "Trumps",
  ending: "The end",
  end: ({ closingMinutes }: Options): string =>
    `The match also ends ${inWords(closingMinutes)} after the last neutral territory is taken. Unfinished challenges count for nothing.`,
  safety: "No territory is worth a fall: watch the traffic, keep together, and be kind to the people around you.",
  places: "The places",
  private: "For the organiser and the referee. Teams discover the territories as they play.",
  territory: "Territory",
  challenge: "Challenge",
  points: "Points",
  answers: "Answers",
  choices: "Choices",
  hint: "Hint",
  poster: "Poster",
  someCodes: "Some challenges begin when you scan the poster at the place with your phone's camera.",
  someHints: "Some challenges have a hint, which costs time on their clock.",
  scanHere: "Scan this with your phone's camera to begin the challenge.",
  orType: "Or type this code in the game:",
  leaveIt: "This poster is part of a game. Please leave it here.",
});
