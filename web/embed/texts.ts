import { translated } from "../shell/language.ts";

export const texts = translated({
  ownTab: "Open in its own tab",
  playAt: "To play, go to",
  sitIn: (seat: string) => `Take seat ${seat}`,
  orWatch: "Or just stay and watch: the match will appear here.",
  willBegin: "The match will appear here as soon as it starts.",
  play: "Play",
  resume: "Back to your match",
  replaceSure: "Your match is not over. If you start another, this page will no longer lead back to it.",
  startAnother: "Start another",
  playAnother: "Play a new match",
  withFriends: "Invite friends",
  noAccount: "Free, with no account.",
  rules: "How to play",
});
