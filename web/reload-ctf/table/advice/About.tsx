import type { ComponentChildren, JSX } from "preact";
import { SideMark } from "../../../../common/SideMark.tsx";
import { SEATS, teamOf } from "../../../../rules/reload-ctf/seats.ts";
import type { Hex } from "../../../../rules/reload-ctf/types.ts";
import { Art, Portrait } from "../../board/Art.tsx";
import { Card } from "../../board/Card.tsx";
import { Die } from "../../board/Die.tsx";
import { adviceTexts } from "../../texts/advice.ts";
import { glossary } from "../../texts/glossary.ts";
import type { Part } from "../controls.ts";
import { Defence } from "../Defence.tsx";
import { thingsAt } from "../things.ts";
import type { Focus } from "../types.ts";
import { HintPlan } from "./Hint.tsx";

const Note = ({
  icon,
  name,
  children,
}: {
  icon: JSX.Element;
  name: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element => (
  <p class="rl-note">
    {icon}
    <span>
      <b>{name}</b> {children}
    </span>
  </p>
);

function AboutHex({ table, at }: Part & { at: Hex }): JSX.Element {
  const words = glossary();
  const view = table.view.value;
  const terrain = view.map.hexes.find((hex) => hex.at === at)?.terrain ?? "plains";
  return (
    <>
      <p>{words.terrain[terrain].about}</p>
      {SEATS.filter((seat) => view.characters[seat].at === at).map((seat) => {
        const character = view.characters[seat];
        return (
          <Note
            key={seat}
            icon={<Portrait id={character.id} team={teamOf(seat)} seat={seat} />}
            name={table.nameOf(seat)}
          >
            <Defence character={character} /> {character.id && words.explainCharacter(character.id)}
          </Note>
        );
      })}
      {thingsAt(view, at, table.nameOf).map(({ kind, picture, name, team, stars }) => (
        <Note
          key={name}
          icon={<Art of={picture} stars={stars} />}
          name={
            <>
              {team && <SideMark side={team} />} {name}.
            </>
          }
        >
          {words.things[kind].about}
        </Note>
      ))}
    </>
  );
}

const DICE = [
  ["pool", null],
  ["line", 4],
  ["injuries", "injury"],
] as const;

/** What the thing in focus is and does. */
export function About({ table, focus }: Part & { focus: Focus }): JSX.Element | null {
  const words = glossary();
  switch (focus.kind) {
    case "hex":
      return <AboutHex table={table} at={focus.at} />;
    case "card":
      return <Card card={focus.card} />;
    case "row":
      return <p>{words.spaces[focus.row].about}</p>;
    case "hint":
      return <HintPlan table={table} hint={focus.hint} />;
    case "dice":
      return (
        <>
          {DICE.map(([zone, face]) => (
            <Note key={zone} icon={<Die face={face} />} name={`${words.things[zone].name}.`}>
              {words.things[zone].about}
            </Note>
          ))}
        </>
      );
    case "gear":
      return <p>{adviceTexts().about[table.view.value.phase === "adjust" ? "adjust" : "gear"]}</p>;
    default:
      return <p>{adviceTexts().about[focus.kind]}</p>;
  }
}
