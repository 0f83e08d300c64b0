import type { JSX } from "preact";
import { Art } from "../board/Art.tsx";
import { Die } from "../board/Die.tsx";
import { texts } from "../texts/table.ts";

/** The whole game in four sentences. */
export function Primer(): JSX.Element {
  const { primer } = texts();
  const notes: [JSX.Element, string][] = [
    [<Art key="flag" of="flag-blue" />, primer.flag],
    [<Die key="dice" face={4} />, primer.dice],
    [<Die key="injury" face="injury" />, primer.fights],
    [<Art key="crate" of="crate" />, primer.gear],
  ];
  return (
    <div class="rl-about rl-primer">
      {notes.map(([picture, text]) => (
        <p key={text} class="rl-note">
          {picture}
          {text}
        </p>
      ))}
    </div>
  );
}
