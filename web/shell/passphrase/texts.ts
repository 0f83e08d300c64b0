import { translated } from "../language.ts";

export const texts = translated({
  title: "Passphrase",
  why: "Starting a match or a tournament here takes a passphrase. Ask whoever runs this site. You only type it once.",
  changed: "This site's passphrase has changed. Ask whoever runs it for the new one.",
  joining: "To join a match, its link is all you need.",
  empty: "Type the passphrase.",
  go: "Continue",
});
