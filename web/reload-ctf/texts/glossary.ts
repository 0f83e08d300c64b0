import { CARD_IDS, CARDS } from "../../../rules/reload-ctf/cards.ts";
import type { Special, Swap, Weapon } from "../../../rules/reload-ctf/effects.ts";
import { RELOAD_AT } from "../../../rules/reload-ctf/numbers.ts";
import type { CardId } from "../../../rules/reload-ctf/types.ts";
import { translated } from "../../shell/language.ts";
import { counted, entry, explainers, listed } from "./effects.ts";

const injuries = (count: number): string => counted(count, "injury", "injuries");
const smallInjuries = (count: number): string => counted(count, "small injury", "small injuries");
const STUN = "stuns (one Run fewer next turn)";

/** A card's id is its English name in kebab case. */
const nameOf = (card: CardId): string =>
  card.replaceAll("-", " ").replace(/^(ex|ap)\b|\b\w/g, (start) => start.toUpperCase());

const swap = ({ from, to, highest }: Swap): string =>
  `${highest ? "your highest number" : `a ${listed("en", from, "disjunction")}`} becomes a ${to}`;

function weapon({ range, dice, spaces, bonus }: Weapon): string {
  const extras = [
    bonus.injuries && `adds ${injuries(bonus.injuries)}`,
    bonus.small && `adds ${smallInjuries(bonus.small)}`,
    bonus.stun && STUN,
    bonus.teleport && `sends the target ${bonus.teleport} hexes away`,
  ];
  const reach = range ? `up to ${counted(range, "hex", "hexes")} away` : "in your own hex";
  const often = spaces.length > 1 ? `${spaces.length} times` : "once";
  return `Shoots ${dice} dice ${reach}, ${often} a turn. Each that matches a die on this card ${listed("en", extras.filter(Boolean))}.`;
}

function special(effect: Special): string {
  switch (effect.kind) {
    case "boost":
      return "Your next Run, Loot, Activate or Build this turn takes none of your dice.";
    case "aim":
      return "Your next shot this turn ignores armour, with +1 to its lowest die.";
    case "charge":
      return "The next trap you set this turn deals 2 injuries.";
    case "demolish":
      return "Destroys a rival trap or hideout in or next to your hex, or a wall on its edge.";
    case "heal":
      return `Heals ${injuries(effect.injuries)}.`;
    case "blast":
      return `Rivals in an adjacent hex reroll their top ${effect.dice > 1 ? `${effect.dice} line dice` : "line die"}; a skull is an injury.${effect.stun ? ` It also ${STUN}.` : ""}`;
    case "teleport":
      return `Teleports you up to ${effect.range} hexes, never from or to an HQ.`;
  }
}

/** The name and meaning of everything in the box. */
export const glossary = translated({
  cards: Object.fromEntries(CARD_IDS.map((card) => [card, nameOf(card)])) as Record<CardId, string>,
  ...explainers({
    weapon,
    special,
    melee: (swaps) => `When you roll in a close fight, ${listed("en", swaps.map(swap))}.`,
    piercing: () => "Ignores armour.",
    heavy: () => "Heavy: blocks your last Run space.",
    smallArmour: (count) => `Cancels ${smallInjuries(count)} in each fight.`,
    skullArmour: (count) => `Cancels ${injuries(count)} from skulls in each fight.`,
    build: (more) => `Your Build dice show ${more} more.`,
    sureHeal: () => "Your Heal die is always a skull, which heals 1 more.",
    stealth: (kind) =>
      `Stealth: can be shot only from the same hex. Lost while carrying a flag${kind === "always" ? "" : ", and from a fight until the next turn"}.`,
    range: (more) => `Shoots ${counted(more, "hex", "hexes")} further.`,
    seesStealth: () => "Ignores stealth.",
    extraHands: (more) => `Gives you ${more} more hand.`,
    runSpaces: (spaces) => `Fast: ${spaces.length} steps a turn, with dice that show ${listed("en", spaces)}.`,
    extraRun: (value) => `One more Run space, showing ${value}.`,
    aim: (more) => `+${more} to the lowest die of every shot.`,
    crateDraw: (more) => `Draws ${more} more card from every crate.`,
    reach: () => "Long reach: once a turn, may open a crate or take a beacon from the next hex.",
    cover: () => "Hard to hit: when attacked, the lowest die used that turn is rolled afresh.",
    recovery: (count) => `Heals ${injuries(count)} at the end of each turn.`,
  }),
  slotOf(card: CardId): string {
    const { slot, hands } = CARDS[card];
    return { hand: counted(hands, "hand"), head: "Head", torso: "Torso", special: "Use once, no die" }[slot];
  },
  stars: (count: number): string => counted(count, "star"),
  injuries,
  smallInjuries,
  faces: { skull: "skull", injury: "injury", unrolled: "die to roll" },
  signs: { rock: "Rock", paper: "Paper", scissors: "Scissors" },
  terrain: {
    plains: entry("Plains", "Open ground: one Run die to enter."),
    jungle: entry("Jungle", "Stealth: whoever is here can be shot only from this hex."),
    mountain: entry("Mountain", "Two Run dice to enter. Shots from here go 1 hex further."),
    village: entry("Village", "Activate here to draw three 1-star cards and keep two."),
    tower: entry("Tower", "Activate here to turn the beacons you carry into fame."),
    hq: entry(
      "HQ",
      "Bring the rival flag to your own HQ and Activate to capture. End a turn here and your lowest defence die is rolled afresh when you are attacked.",
    ),
  },
  things: {
    flag: entry(
      "Flag",
      "Rivals Loot it and carry it home in one hand. If it falls, its own team sends it home by reaching it.",
    ),
    crate: entry("Supply crate", "Loot it to draw two cards of its stars and keep one."),
    beacon: entry("Beacon", "Loot it, then Activate a tower for fame."),
    portal: entry("Portal", "One Run takes you to any other portal."),
    wall: entry("Wall", "Blocks movement and shots, except for the team that built it."),
    trap: entry("Trap", "A rival who enters plays rock, paper, scissors against it, and risks an injury."),
    hideout: entry(
      "Hideout",
      "End a turn in your team's hideout and your lowest defence die is rolled afresh when you are attacked.",
    ),
    pool: entry("Pool", "Dice you have not spent. You roll them when you are attacked."),
    line: entry(
      "Line",
      "The dice you spent, highest first. They defend you until your next turn, and a beaten die is an injury.",
    ),
    injuries: entry(
      "Injuries",
      `Each takes a die away. With ${RELOAD_AT} you RELOAD: you lose your cards and start again at your HQ. A small injury lowers your weakest line die by 1.`,
    ),
    backpack: entry(
      "Backpack",
      "Hidden from rivals. Gear works only once equipped, before the first die of your turn.",
    ),
  },
  spaces: {
    run: entry("Run", "Move to the next hex. Each Run leaves a weaker die in your defence."),
    loot: entry("Loot", "Take the rival flag, a crate or a beacon in your hex."),
    activate: entry("Activate", "Use a village or a tower, or capture the flag at your HQ."),
    build: entry("Build", "Set a trap, place your hideout, raise walls or demolish."),
    heal: entry("Heal", "Heal 1 of your injuries, or 2 of a teammate's in your hex; 1 more if the die rolls a skull."),
    close: entry("Fight", "A close fight with a rival in your hex. Both can be hurt, and you spend no dice after it."),
  },
  fame: {
    capture: entry("Capture", "Bringing the rival flag to your HQ."),
    reload: entry("RELOAD", `Giving a rival their ${RELOAD_AT}th injury.`),
    hq: entry(
      "HQ event",
      "Ending your turn with your flag at home, from turn 4 on. Blue starts with one, for playing second.",
    ),
    beacon: entry("Beacon", "Each beacon brought to a tower."),
    injury: entry("Injury", "A fight that injures a rival."),
    spirit: entry("Team spirit", "Healing a teammate, or a trap or RELOAD in their hex."),
    trap: entry("Trap", "Winning the duel at a trap."),
  },
});
