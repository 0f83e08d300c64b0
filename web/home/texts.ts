import { translated } from "../shell/language.ts";

export const texts = translated({
  title: "Team games from a link",
  headline: "Send a link. Play together.",
  lead: "Two team games for phones and big screens. No account, nothing to install.",
  level: "Bots",
  rules: "Rules",
  yours: "Your matches",
  status: {
    lobby: "Waiting to start",
    playing: "In play",
    finished: "Finished",
  },
  outcome: { won: "You won", shared: "Shared win", lost: "You lost" },
  whenLastSeen: (status: string) => `${status} when last seen`,
  yourTurn: "Your turn",
  left: (time: string) => `${time} left`,
  starts: (when: string) => `Starts ${when}`,
  you: "You",
  playingAs: (name: string) => `You play as ${name}`,
  rename: "Change the name",
  giveName: "Give your name",
  nameForNext: "For your next matches",
  keepName: "Keep this name",
  restore: "Bring saved seats here",
  record: ["Your record against", "Won", "Drawn", "Lost"],
  bots: (level: string) => `${level} bots`,
  showAll: (count: number) => `Show all ${count}`,
  unofficial:
    "RELOAD is a board game by François Rouzé and Jean-Marc Tribet, published by Kolossal Games. This table is unofficial.",
});
