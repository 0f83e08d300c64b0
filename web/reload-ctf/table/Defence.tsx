import type { JSX } from "preact";
import type { CharacterView } from "../../../rules/reload-ctf/types.ts";
import { Dice, times } from "../board/Die.tsx";

/** All five dice as they would meet an attack: numbers from the top, dice still to roll, injuries. */
export function Defence({ character: { line, assigned, pool, injuries } }: { character: CharacterView }): JSX.Element {
  const numbers = [...line, ...assigned.map(({ face }) => face).filter((face) => face !== "skull")].sort(
    (a, b) => b - a,
  );
  const rolled = pool + line.length + assigned.length - numbers.length;
  return <Dice faces={[...numbers, ...times(rolled, null), ...times(injuries, "injury" as const)]} />;
}
