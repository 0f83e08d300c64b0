import type { Team } from "../../../rules/reload-ctf/types.ts";
import { translated } from "../../shell/language.ts";

const TEAM = { red: "Red", blue: "Blue" };

export const texts = translated({
  result: "Result",
  youWon: "The show is yours",
  youLost: "Not your night",
  thatsAWrap: "That's a wrap",
  wins: (team: Team): string => `${TEAM[team]} wins!`,
  sharedWin: "A shared win!",
  annulled: "Match annulled",
  fame: "fame",

  byHost: "The organiser ended the match early.",
  byRuling: "A ruling settled it, whatever the fame.",
  noWinner: "Nobody wins, and the fame does not count.",
  resigned: (loser: Team): string => `${TEAM[loser]} resigned.`,
  superstar: (team: Team, fame: number): string => `${TEAM[team]} reached Superstar at ${fame} fame.`,
  bothSuperstars: (fame: number): string => `Both teams reached Superstar (${fame} fame) at the same moment.`,
  secondCapture: (team: Team): string => `${TEAM[team]} captured the flag a second time, which wins at once.`,
  lastRound: (team: Team): string => `${TEAM[team]} captured the flag twice, so that round was the last.`,
  bothCaptured: "Both teams captured the flag twice, so that round was the last.",
  supply: "The last turn has been played.",
  byFame: (team: Team, lead: number): string => `${TEAM[team]} finished ${lead} fame ahead.`,
  byCaptures: (team: Team, most: number, fewer: number): string =>
    `Level on fame, ${TEAM[team]} takes it on Capture tokens, ${most} to ${fewer}.`,
  byHq: (team: Team, most: number, fewer: number): string =>
    `Level on fame and captures, ${TEAM[team]} takes it on HQ Event tokens, ${most} to ${fewer}.`,
  level: "The teams are level on fame, on Capture tokens and on HQ Event tokens.",

  nextLevel: (level: string): string => `Next level: ${level}`,
  review: "Review with the coach",
  watchReplay: "Watch the replay",
  seeBoard: "See the board",
  bySource: "Where the fame came from",
  source: "Source",
  tokens: (count: number): string => (count === 1 ? "1 token" : `${count} tokens`),
  noFame: "Nobody scored.",
  overTime: "The race for fame",
  turnAxis: "turn",
  chartInWords: (points: { turn: number; red: number; blue: number }[]): string =>
    `Fame over time. ${points.map(({ turn, red, blue }) => `Turn ${turn}: Red ${red}, Blue ${blue}.`).join(" ")}`,
  cast: "The cast",
  player: "Player",
  feats: { captures: "Captures", reloads: "RELOADs", injuries: "Injuries dealt", runs: "Hexes run" },
  highlights: "Highlights",
  turn: (turn: number): string => `Turn ${turn}`,
  captured: (name: string): string => `${name} captures the flag`,
  reloaded: (name: string, victim: string): string => `${name} RELOADs ${victim}`,
});
