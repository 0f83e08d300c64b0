import { translated } from "../../shell/language.ts";

export const texts = translated({
  amend: {
    title: "Edit the territory",
    fields: {
      name: "Name",
      challenge: "Challenge",
      answers: "Accepted answers, one on each line",
      newAnswers: "New answers, one on each line. Leave it empty to keep the present ones, which players cannot see",
      choices: "Choices, one on each line",
      hint: "Hint",
      address: "Address",
      pin: "Pin: coordinates or a map link",
    },
    here: "Put the pin where I am",
    qr: "Teams must scan its poster",
    effect: "Teams see the change at once. Earlier answers keep their verdicts, which you can overturn.",
    save: "Save",
    sending: "Sending…",
    faults: {
      empty: "The name and the challenge cannot be empty.",
      pin: "That pin could not be read. Write it like 38.7139, -9.1394, or paste a map link that holds coordinates.",
      unfair: "The choices must all differ, and the accepted answers must name at least one of them but not all.",
      noPosition: "Your position could not be found.",
      refused: "This was not saved. Check that no answer or choice is longer than 120 characters.",
    },
  },
  bonus: {
    title: "Give or take points",
    team: "Team",
    choose: "Choose…",
    ways: { give: "Give", take: "Take" },
    points: "Points",
    reason: "Reason, which everyone reads",
    send: { give: "Give the points", take: "Take the points" },
    noTeam: "Choose a team.",
    badPoints: (most: string): string => `Points are a whole number from 1 to ${most}.`,
    noReason: "Write the reason.",
  },
});
