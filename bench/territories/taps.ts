import { button, type TapKind } from "../tap/kind.ts";

const step = (stage: string): string => `.tr-step[data-stage="${stage}"]`;
const timed = (name: string, shown: string): { name: string; shown: string } => ({
  name: `Territories, ${name}`,
  shown,
});

/** On the Lisbon board, from setting off to a claim. */
const claiming: TapKind = async (client) => {
  const match = { game: "territories", options: { board: "lisbon", judge: "rival" } };
  const { id, tokens } = await client.seat(match, ["red", "blue"]);
  const go = { press: ".tr-go", timed: timed("setting off: the next step", step("travel")) };
  return {
    path: `/m/${id}#token=${tokens.red}`,
    taps: [
      go,
      { press: ".tr-step-head > button", timed: timed("turning back: the choice again", step("idle")) },
      go,
      { press: ".tr-go", timed: timed("arriving: the button waits for the secret challenge", ".tr-move:disabled") },
      { press: button("We did it!"), timed: timed("a claim: it waits for its verdict", step("verdict")) },
    ],
  };
};

export const tapKinds = [claiming];
