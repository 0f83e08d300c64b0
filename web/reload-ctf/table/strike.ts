import type { FightEvent } from "../../../rules/reload-ctf/events.ts";
import { FIGHT } from "../../../rules/reload-ctf/pace.ts";

/** Milliseconds from a fight's start until its shot or blow lands. */
export const IMPACT = 800;

/** How long a fight stays on the board. What it leaves of the pace's allowance goes to reading the dice. */
export const strikeOf = ({ harm }: FightEvent): number =>
  harm.attacker.reload || harm.target.reload ? FIGHT.rolling : IMPACT + 1000;
