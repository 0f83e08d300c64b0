import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { FightEvent, FightRole } from "../../../../rules/reload-ctf/events.ts";
import { teamOf } from "../../../../rules/reload-ctf/seats.ts";
import type { Face } from "../../../../rules/reload-ctf/types.ts";
import { CardArt, Portrait } from "../../board/Art.tsx";
import { Dice, Die } from "../../board/Die.tsx";
import { glossary } from "../../texts/glossary.ts";
import { sheetTexts } from "../../texts/sheets.ts";
import { texts } from "../../texts/table.ts";
import type { Part } from "../controls.ts";
import { sentenceOf } from "../Log.tsx";
import { useLift } from "../lift.ts";
import type { LoggedFight } from "../types.ts";

/** Two dice face to face, either of which may be missing. */
interface Duel extends Record<FightRole, Face | null> {
  winner: FightRole | null;
  verdict: "cancelled" | "skull" | "removed" | "beaten" | "small" | "held" | "tie" | "spare";
}

const SIDES: FightRole[] = ["attacker", "target"];

/** The fight in the order that the rules settle it: skulls first, then the lines from the top. */
export function duelsOf({ kind, dice, cancelled, removed, pairs }: FightEvent): Duel[] {
  const spare = (side: FightRole): Face[] => dice[side].filter((face) => face === "skull").slice(cancelled);
  return [
    ...Array<Duel>(cancelled).fill({ attacker: "skull", target: "skull", winner: null, verdict: "cancelled" }),
    ...spare("attacker").map((attacker): Duel => ({ attacker, target: null, winner: "attacker", verdict: "skull" })),
    ...spare("target").map((target, index): Duel => {
      if (kind === "close") return { attacker: null, target, winner: "target", verdict: "skull" };
      const attacker = removed[index] ?? null;
      return { attacker, target, winner: attacker ? "target" : null, verdict: attacker ? "removed" : "spare" };
    }),
    ...pairs.map((pair): Duel => {
      if (pair.attacker === null || pair.target === null) return { ...pair, verdict: pair.winner ? "small" : "spare" };
      return { ...pair, verdict: pair.winner ? "beaten" : kind === "close" ? "tie" : "held" };
    }),
  ];
}

export function Fight({ table, event }: Part & { event: LoggedFight }): JSX.Element {
  const t = sheetTexts();
  const { characters } = table.view.value;
  // An attacker's own RELOAD ends the turn, so an HQ event can share the fight's version.
  const scored = table.match.log.value.filter(
    (one) => one.version === event.version && one.type === "fame" && one.kind !== "hq",
  );
  const duels = duelsOf(event);
  const { card, harm, rolls, dice, bonuses } = event;
  const corner = (side: FightRole): JSX.Element => (
    <div class={`rl-corner ${side}`}>
      <Portrait id={characters[event[side]].id} team={teamOf(event[side])} seat={event[side]} />
      <b>{table.nameOf(event[side])}</b>
      {side === "attacker" && card && (
        <small>
          <CardArt card={card} /> {glossary().cards[card]}
        </small>
      )}
      {rolls[side].length > 0 && (
        <small class="rl-rolled">
          {t.rolled} <Dice faces={rolls[side]} />
          {`${rolls[side]}` !== `${dice[side]}` && (
            <>
              → <Dice faces={dice[side]} />
            </>
          )}
        </small>
      )}
    </div>
  );
  return (
    <div class="rl-fight">
      {corner("attacker")}
      <ol class="rl-duels">
        {duels.map((duel, index) => (
          <li key={index} class={duel.winner ?? "level"} style={{ "--order": index }}>
            {SIDES.map((side) => (
              <span key={side} class={duel.winner === side ? "won" : duel.winner ? "lost" : ""}>
                {duel[side] !== null && <Die face={duel[side]} tone={teamOf(event[side])} />}
              </span>
            ))}
            <small>
              <i aria-hidden="true">
                {duel.winner === "attacker" ? "▼" : duel.winner ? "▲" : duel.attacker === duel.target ? "=" : "·"}
              </i>
              {t.verdicts[duel.verdict]}
            </small>
          </li>
        ))}
      </ol>
      {corner("target")}
      <p class="rl-outcome">
        <b>
          {SIDES.filter((side) => side === "target" || !card)
            .reverse()
            .map((side) => texts().harm(table.nameOf(event[side]), harm[side], glossary()))
            .join(" ")}
        </b>{" "}
        {bonuses.length > 0 && (
          <>
            {t.bonus} <Dice faces={bonuses} tone="ghost" />{" "}
          </>
        )}
        {SIDES.map((side) => harm[side].armour > 0 && `${t.armour(table.nameOf(event[side]), harm[side].armour)} `)}
      </p>
      <p class="rl-outcome muted">
        {duels.some(({ verdict }) => verdict === "skull") && `${t.skullRule} `}
        {duels.some(({ verdict }) => verdict === "small") && `${t.smallRule} `}
        {scored.map((fame) => sentenceOf(table, fame)).join(" ")}
      </p>
    </div>
  );
}

function DicePanel({ table, event }: Part & { event: LoggedFight }): JSX.Element {
  const t = sheetTexts();
  const panel = useRef<HTMLElement>(null);
  const before = table.playback.fight.value?.view.characters;
  useLift(panel, before?.[event.target].at ?? null, before?.[event.attacker].at ?? null);
  return (
    <section ref={panel} class="rl-panel rl-fight-panel" aria-label={t.fight[event.kind]}>
      <header>
        <h2>{t.fight[event.kind]}</h2>
        <button type="button" class="button" data-spot="continue" onClick={table.playback.next}>
          {t.carryOn}
        </button>
      </header>
      <Fight table={table} event={event} />
    </section>
  );
}

/** The dice of the fight being played out. It is asked for as the fight starts, so that its code has come in time. */
export const FightPanel = (props: Part & { event: LoggedFight }): JSX.Element | null =>
  props.table.playback.fight.value?.explained ? <DicePanel {...props} /> : null;
