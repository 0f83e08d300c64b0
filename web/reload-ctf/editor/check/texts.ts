import type { Measure } from "../../../../rules/reload-ctf/trial/survey.ts";
import { translated } from "../../../shell/language.ts";

export const texts = translated({
  title: "How does it play?",
  about: "Normal bots play your map on this device, with the standard rules and fame values.",
  check: "Check this map",
  longer: (matches: number): string => `Check with ${matches.toLocaleString("en")} matches`,
  cancel: "Cancel",
  running: "The bots are playing…",
  interrupted: "The map changed, so the check stopped.",
  failed: "The check could not run. See that you are online, and try again.",
  unplayable: "Only a playable map can be checked.",
  stale: "The map has changed since these figures. Check it again.",
  tally: (met: number, all: number): string => `${met} of ${all} targets met`,
  heat: "Each hex now shows the share of matches in which someone stood on it.",
  seeHeat: "See it on the map",
  met: "Met",
  missed: "Missed",
  nothingToCount: "no match had this to count",
  aim: {
    atMost: (most: string): string => `aim for ${most} or less`,
    atLeast: (least: string): string => `aim for ${least} or more`,
    between: (least: string, most: string): string => `aim for ${least} to ${most}`,
    sometimes: "it should happen sometimes",
  },
  measures: {
    earlyFlag: "A flag is taken in the first round",
    trodden: "Hexes used in at least one match in five",
    route: "Captures made by the busiest route",
    comeback: "The team behind at half time wins",
    starter: "The team that starts wins",
    captured: "Matches with a capture",
    decisive: "The team with more captures wins",
    superstar: "Matches that end with a Superstar",
    twoCaptures: "Matches that end by a second capture",
    supply: "Matches that run out of turns",
    brawler: "A team that only fights wins",
    sitter: "A team that sits on the flag wins",
    character: "The strongest character wins",
  } satisfies Record<Measure, string>,
  margin: (matches: number, points: number): string =>
    `These come from ${matches.toLocaleString("en")} matches, so luck can move a figure by about ${points} points either way, and by twice that if only some matches count towards it. A near miss or a narrow pass proves little.`,
});
