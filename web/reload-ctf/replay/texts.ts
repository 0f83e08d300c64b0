import { translated } from "../../shell/language.ts";

export const texts = translated({
  replay: "Replay",
  moment: "Moment of the match",
  setUp: "Set-up",
  end: "The end",
  turn: (turn: number): string => `Turn ${turn}`,
  position: (when: string, move: number, moves: number): string => `${when}, move ${move} of ${moves}`,
  play: "Play",
  pause: "Pause",
  back: "One move back",
  forward: "One move on",
  share: "Link to this moment",
  shareNote: "Whoever opens it sees the replay from here. A team's hidden cards stay hidden from everyone else.",
  playFromHere: "Play from here",
  leave: "Leave the replay",
});
