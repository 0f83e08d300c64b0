import { translated } from "../../shell/language.ts";

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const texts = translated({
  title: "Run a tournament",
  lead: "Paste your teams, or let them sign up. Each gets one link for the whole event, and the results come in by themselves.",
  name: "Name of the event",
  nameExample: "Summer Cup",
  game: "Game",
  format: "Format",
  formats: { knockout: "Knockout", "round-robin": "Round robin", swiss: "Swiss" },
  formatHow: {
    swiss: "Nobody is sent home. Each round pairs teams with like points, and a late team joins the next.",
    knockout: "Lose and you are out. The first teams on the list get any byes, and meet each other last.",
    "round-robin": "Everyone plays everyone once. With an odd number, each team sits out one round.",
  },
  teams: "Teams, one a line",
  teamsExample: "Wolves\nEagles\nThe Neighbours\nTin Can (bot hard)",
  teamsHow: "For a bot, put (bot), (bot easy), (bot hard) or (bot expert) after the name.",
  addBot: "Add a bot",
  outline: (teams: number, matches: number, rounds: number, byes: number) =>
    `${teams} teams: ${counted(matches, "match", "matches")} in ${counted(rounds, "round", "rounds")}${byes > 0 ? `, with ${counted(byes, "bye", "byes")}` : ""}.`,
  faults: {
    "too-few-teams": (limit: number, _count: number) => `An event needs at least ${limit} teams.`,
    "too-many-teams": (limit: number, count: number) =>
      `This format takes up to ${limit} teams, and the list has ${count}.`,
    "duplicate-team": (name: string, _longest: number) =>
      `“${name}” is on the list twice. Each team needs its own name.`,
    "name-too-long": (name: string, longest: number) =>
      `“${name}” is too long. A name has at most ${longest} characters.`,
  },
  rounds: "Rounds",
  mostRounds: (teams: number, most: number) => `With ${teams} teams, the most is ${most}.`,
  enough: "Enough to find a winner",
  topCut: "End with a knockout",
  noCut: "No",
  top: (size: number) => `Top ${size}`,
  signUp: "Teams sign up themselves",
  capacity: "Most teams",
  waitingList: "Keep a waiting list",
  approval: "I approve each entry",
  gathers: "Teams sign up on the event's page. Any that you list here have a place already.",
  timetable: "Timetable and tables",
  startsAt: "Starts at",
  zone: (zone: string) => `In your time zone, ${zone}. Everyone sees it in their own, and nothing starts before it.`,
  roundMinutes: "Minutes from one round to the next",
  shortRounds: (minutes: number) => `A match lasts about ${minutes} minutes, so later rounds would start late.`,
  atOnce: "As soon as it can",
  addBreak: "Add a break",
  removeBreak: "Remove this break",
  breakName: "Break",
  afterRound: "After round",
  minutes: "Minutes",
  grace: "Minutes until a no-show forfeits",
  never: "Never",
  cardboard: "We play with the cardboard game, and give the scores",
  create: "Create the event",
});
