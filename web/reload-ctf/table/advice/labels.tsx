import type { JSX } from "preact";
import { CHARACTERS } from "../../../../rules/reload-ctf/characters.ts";
import { teammateOf, teamOf } from "../../../../rules/reload-ctf/seats.ts";
import { rivalOf } from "../../../../rules/reload-ctf/teams.ts";
import type { Action, ActionOf, CardId, Hex } from "../../../../rules/reload-ctf/types.ts";
import { Art, CardArt, type Picture, Portrait } from "../../board/Art.tsx";
import { bearing } from "../../board/geometry.ts";
import { adviceTexts } from "../../texts/advice.ts";
import { glossary } from "../../texts/glossary.ts";
import type { Controls } from "../controls.ts";
import { placeName } from "../things.ts";
import type { Choice, Turn } from "../types.ts";

/** Without `turned` there is no screen to give directions on, so places go by name. */
type Naming = Pick<Controls, "nameOf"> & Partial<Pick<Controls, "turned">>;

function whereIs(table: Naming, { view, seat }: Turn, at: Hex): string {
  if (!table.turned) return placeName(view, at);
  const here = view.characters[seat].at ?? at;
  const t = adviceTexts();
  return at === here ? t.here : (t.winds.at(Math.round(bearing(here, at, table.turned.value) / 45)) ?? "");
}

function buildLabel(action: ActionOf<"build">, where: string, asking: boolean): string {
  const t = adviceTexts().label;
  if (action.sign) return asking ? t.trap : glossary().signs[action.sign];
  if (action.edges) return asking ? t.walls : t.raise(action.edges.length);
  return action.piece ? t.demolish(action.piece, where) : t.hideout;
}

/** What a choice's button says. */
export function labelOf(table: Naming, turn: Turn, { actions, next }: Choice): string {
  const { label: t } = adviceTexts();
  const { cards } = glossary();
  const { view, seat } = turn;
  const action = actions.at(-1) ?? { type: "done" };
  const teammate = table.nameOf(teammateOf(seat));
  const where = "at" in action && action.at ? whereIs(table, turn, action.at) : "";
  const stowing = (text: string, ...stowed: (CardId | undefined)[]): string => {
    const names = stowed.flatMap((card) => (card ? cards[card] : []));
    return names.length > 0 ? t.stowing(text, names) : text;
  };
  switch (action.type) {
    case "equip":
      return stowing(
        t.equip(cards[action.card]),
        ...actions.map((step) => (step.type === "unequip" ? step.card : undefined)),
      );
    case "unequip":
      return t.unequip(cards[action.card]);
    case "loot": {
      const text = action.what === "crate" ? t.crate(action.stars ?? 1) : t[action.what];
      return action.from ? `${text} (${whereIs(table, turn, action.from)})` : stowing(text, action.stow);
    }
    case "activate": {
      const terrain = view.map.hexes.find(({ at }) => at === view.characters[seat].at)?.terrain;
      return terrain === "village" || terrain === "tower" ? t[terrain] : t.capture;
    }
    case "build":
      return buildLabel(action, where, next !== undefined);
    case "heal":
    case "close":
      return t[action.type](table.nameOf(action.target));
    case "shoot":
      return t.shoot(table.nameOf(action.target), cards[action.card]);
    case "use":
      return action.piece
        ? `${cards[action.card]}: ${t.demolish(action.piece, where)}`
        : t.use(cards[action.card], where);
    case "give":
      return t.give(action.card ? cards[action.card] : glossary().things.beacon.name, teammate);
    case "pass-flag":
      return view.flags[rivalOf(teamOf(seat))].carrier === seat
        ? t.pass(teammate)
        : stowing(t.take(teammate), action.stow);
    case "character":
      return t.character(CHARACTERS[action.id].name);
    case "keep":
      return t.keep(action.cards.map((card) => cards[card]));
    case "disarm":
      return t.disarm(glossary().signs[action.sign]);
    default:
      return t[action.type];
  }
}

export function iconOf({ view, seat }: Turn, action: Action, asking = false): JSX.Element | null {
  const flag: Picture = `flag-${rivalOf(teamOf(seat))}`;
  if ("card" in action && action.card) return <CardArt card={action.card} />;
  if ("target" in action) {
    return <Portrait id={view.characters[action.target].id} team={teamOf(action.target)} seat={action.target} />;
  }
  if (action.type === "loot") return <Art of={action.what === "flag" ? flag : action.what} stars={action.stars} />;
  if (action.type === "build") {
    const piece = action.what === "demolish" ? (action.piece ?? "wall") : action.what;
    return <Art of={(!asking && action.sign) || piece} />;
  }
  return action.type.endsWith("flag") ? <Art of={flag} /> : null;
}
