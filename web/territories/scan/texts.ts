import { translated } from "../../shell/language.ts";

export const texts = translated({
  toMatch: "Go to the match",
  damaged: {
    title: "This code could not be read",
    detail: "Scan it again, or type the code that is printed under it on your team's screen.",
  },
  noSeat: {
    title: "This browser is not in the match",
    detail:
      "This poster is part of a game of Territories. If you are playing, scan your team's ticket and then the poster again. If your game is open in another browser or app, pick this place there and type this code:",
  },
  follower: {
    title: "The captain begins the challenge",
    detail: "This phone only follows the team. The captain scans the poster, or types this code:",
  },
  official: {
    title: "This poster belongs to your match",
    detail: "A team that scans it begins the place's challenge. This browser runs the match, so nothing has happened.",
  },
  notStarted: {
    title: "The match has not started",
    detail: "Nothing has happened. Scan the poster again once the match is on and this place is in play.",
  },
  otherMatch: {
    title: "This code was printed for another match",
    detail: "Yours has not started, and nothing has changed in it.",
  },
  over: { title: "The match is over", detail: "This poster no longer begins a challenge." },
});
