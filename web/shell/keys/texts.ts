import { translated } from "../language.ts";

export const texts = translated({
  host: "the organiser",
  follower: (name: string) => `a follower of ${name}`,
  someone: "another player",
  linkIsFor: (name: string) => `This link is for ${name}`,
  youAre: (name: string) => `On this device you are ${name}.`,
  switchBack: "If you switch, you will see their secrets. You can switch back at any time.",
  stay: (name: string) => `Stay as ${name}`,
  switchTo: (name: string) => `Switch to ${name}`,
  wrongLink: "This private link does not work",
  wrongLinkWhy: "It may have been cut short on its way, or replaced by a newer one. Ask for it again.",
  removed: "You no longer have your seat",
  removedFrom: (seats: string) => `The organiser removed you from ${seats}.`,
  maySit: "You can take a free seat, or stay and watch.",
  mayWatch: "You can stay and watch. To play again, ask the organiser for a new link.",
  revoked: "Your private link no longer works",
  tableGone: "This match no longer exists. The event's page says what comes next.",
  backToEvent: "Back to the event",
  understood: "OK",
});
