import { CARDS } from "./cards.ts";
import { CHARACTERS } from "./characters.ts";
import type { Effects, Swap } from "./effects.ts";
import { HANDS, SPACES } from "./numbers.ts";
import type { CardId, Character, CharacterId, CharacterView } from "./types.ts";

type Counted = "smallArmour" | "skullArmour" | "range" | "aim" | "crateDraw" | "recovery";
type Granted = "piercing" | "sureHeal" | "seesStealth" | "heavy" | "reach" | "cover";

/** A character's equipped cards and ability, summed up. */
export interface Kit extends Record<Counted, number>, Record<Granted, boolean> {
  id: CharacterId | null;
  melee: Swap[];
  stealth: Effects["stealth"];
  /** Not counting a flag. */
  freeHands: number;
  weapons: CardId[];
  spaces: CharacterView["spaces"];
}

function assemble(id: CharacterId | null, equipped: CardId[]): Kit {
  const cards = equipped.map((card) => CARDS[card]);
  // [H] Cards in the order equipped, then the character.
  const sources: Effects[] = id ? [...cards, CHARACTERS[id]] : cards;
  const sum = (key: Counted | "build" | "extraHands"): number => sources.reduce((all, one) => all + (one[key] ?? 0), 0);
  const has = (key: Granted): boolean => sources.some((source) => source[key]);
  const run = [...(sources.find((source) => source.runSpaces)?.runSpaces ?? SPACES.run)];
  const melee: Swap[] = [];
  for (const source of sources) {
    if (source.extraRun) run.push(source.extraRun);
    if (source.melee) melee.push(...source.melee);
  }
  const spaces: Kit["spaces"] = {
    run,
    loot: [...SPACES.loot],
    activate: [...SPACES.activate],
    build: SPACES.build.map((value) => Math.min(5, value + sum("build"))),
    heal: [has("sureHeal") ? "skull" : null],
    close: ["skull"],
  };
  const weapons = equipped.filter((card) => CARDS[card].weapon);
  for (const card of weapons) spaces[card] = [...(CARDS[card].weapon?.spaces ?? [])];
  return {
    id,
    smallArmour: sum("smallArmour"),
    skullArmour: sum("skullArmour"),
    range: sum("range"),
    aim: sum("aim"),
    crateDraw: sum("crateDraw"),
    recovery: sum("recovery"),
    piercing: has("piercing"),
    sureHeal: has("sureHeal"),
    seesStealth: has("seesStealth"),
    heavy: has("heavy"),
    reach: has("reach"),
    cover: has("cover"),
    melee,
    stealth: sources.find((source) => source.stealth)?.stealth,
    freeHands: cards.reduce((free, card) => free - card.hands, HANDS + sum("extraHands")),
    weapons,
    spaces,
  };
}

// The rules replace a list and never change it, so the list itself can key its sum.
const kits = new WeakMap<CardId[], Kit>();

export function kitOf({ id, equipped }: Pick<Character, "id" | "equipped">): Kit {
  const known = kits.get(equipped);
  if (known?.id === id) return known;
  const kit = assemble(id, equipped);
  kits.set(equipped, kit);
  return kit;
}

/** [H] A heavy weapon and a stun each block a space of their own. */
export const blockedRuns = (character: Pick<Character, "id" | "equipped" | "stunned">): number =>
  Number(kitOf(character).heavy) + Number(character.stunned);
