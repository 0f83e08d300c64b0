import { translated } from "../language.ts";

export const texts = translated({
  notify: "Notify me",
  stop: "Stop notifying me",
  offer: "Want to be told when the match needs you?",
  decline: "No, thanks",
  on: "You will be notified when you are needed, even with this page closed.",
  onlyInTab: "You will be notified in a match only while its tab stays open. Push does not work here.",
  off: "This device gets no more notifications, from any match.",
  blocked: "The browser has not allowed notifications from this site. Allow them in its settings, and ask again.",
  install: {
    title: "Add it to your Home Screen",
    why: (site: string) => `An iPhone or iPad shows notifications from ${site} only once it is on the Home Screen.`,
    how: "Show me how",
    needs: "It needs iOS 16.4 or later.",
  },
});
