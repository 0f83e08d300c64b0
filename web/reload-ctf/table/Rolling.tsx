import type { JSX } from "preact";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Action, Team } from "../../../rules/reload-ctf/types.ts";
import { Art } from "../board/Art.tsx";
import { Dice, times } from "../board/Die.tsx";
import type { Part } from "./controls.ts";

function pictureOf(action: Action, team: Team): JSX.Element | null {
  switch (action.type) {
    case "shoot":
    case "close":
    case "use":
      return <Dice faces={times(3, null)} tone={team} />;
    case "heal":
      return <Dice faces={[null]} tone={team} />;
    case "disarm":
      return <Art of={action.sign} />;
    case "loot":
      return <Art of="crate" stars={action.stars} />;
    case "activate":
    case "end-turn":
      return <Art of="crate" stars={2} />;
    default:
      return null;
  }
}

/** Until the server answers a move that only it can decide, the dice roll, or the crate or the sign shakes. */
export function Rolling({ table: { match, featured } }: Part): JSX.Element | null {
  const [sent] = match.outbox.value;
  const picture = sent && match.link.value === "online" && pictureOf(sent.action, teamOf(featured.value));
  return picture ? (
    <div class="rl-rolling" aria-hidden="true">
      {picture}
    </div>
  ) : null;
}
