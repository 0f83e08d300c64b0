import { translated } from "../../shell/language.ts";

export const texts = translated({
  startsIn: "Starts in",
  starting: "Starting…",
  calendar: "Add to calendar",
  place: "Meeting point",
  map: "Find it on a map",
  phone: "Organiser's phone",
  call: (phone: string) => `Call the organiser: ${phone}`,
  form: {
    start: "Start by itself at",
    zone: (zone: string) => `In your time zone, ${zone}. Everyone sees it in their own.`,
    halfATime: "Give both a day and a time.",
    clear: "Clear",
    bots: "Bots in empty seats",
    placeHint: "An address, or a link to a map",
    text: "What should the teams know?",
    readers: (open: boolean): string =>
      open
        ? "The rest is shown to whoever takes a seat, and not to those who only watch."
        : "The rest is for teams and referees. The link for watching does not show it.",
    badPhone: "Give one number, in digits, such as +351 210 000 000.",
    tooLong: (most: number) => `Shorten this to ${most} characters.`,
    save: "Save",
  },
  rename: { title: (name: string) => `Rename ${name}`, name: "Name", how: "Links and printed codes keep working." },
  early: {
    title: "Start now?",
    question: (when: string) => `The start is set for ${when}. A match that has started cannot go back to waiting.`,
    start: "Start now",
    wait: "Wait",
  },
});
