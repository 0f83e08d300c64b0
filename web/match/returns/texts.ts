import { translated } from "../../shell/language.ts";

export const texts = translated({
  who: "Who were you? The organiser or a teammate can let you back in.",
  saved: "I have my saved seats",
  waiting: (name: string) => `You asked to come back as ${name}. Tell the organiser or a teammate this number:`,
  mayClose: "You can close this. The request lasts for a day.",
  withdraw: "Withdraw the request",
  refused: "You were not let in. Ask the organiser for your link.",
  asks: (name: string, code: string) => `Someone asks to come back as ${name}. Check that their screen shows ${code}.`,
  letIn: "Let them in",
  turnAway: "Refuse",
});
