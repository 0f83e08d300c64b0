import type { Result } from "../../../rules/game.ts";
import type { Harm, LogEvent } from "../../../rules/reload-ctf/events.ts";
import type { Hex, MapHex, Seat, Team } from "../../../rules/reload-ctf/types.ts";
import { translated } from "../../shell/language.ts";
import { counted, listed } from "./effects.ts";
import type { glossary } from "./glossary.ts";

export interface Teller {
  who(seat: Seat): string;
  hex(at: Hex): MapHex | undefined;
  words: ReturnType<typeof glossary>;
}

/** An event with no sentence here, or an empty one, stays out of the log. */
export type Told = { [Type in LogEvent["type"]]?: (event: LogEvent & { type: Type }, teller: Teller) => string };

const teams = { red: "Red", blue: "Blue" };

const place = (hex?: MapHex): string => (hex?.team ? `the ${hex.team} HQ` : `the ${hex?.terrain}`);

const harm = (name: string, { injuries, reload }: Harm, words: Teller["words"]): string =>
  reload
    ? `${name} goes down!`
    : injuries > 0
      ? `${name} takes ${words.injuries(injuries)}.`
      : `${name} is not injured.`;

function won({ winners: [winner, shared], reason }: Result<Team>): string {
  if (reason === "annulled") return "The match is annulled.";
  const outcome = winner && !shared ? `${teams[winner]} wins` : "The win is shared";
  if (reason === "ruling") return `${outcome}, by a ruling.`;
  return reason === "host" ? `The organiser ends it. ${outcome}.` : `${outcome}${shared ? "." : "!"}`;
}

const told: Told = {
  lineup: () => "Everyone is ready. We are live!",
  keep: ({ seat, cards, count }, { who, words }) =>
    `${who(seat)} keeps ${
      cards
        ? listed(
            "en",
            cards.map((card) => words.cards[card]),
          )
        : counted(count, "card")
    }.`,
  turn: ({ seat, turn }, { who }) => `Turn ${turn}: ${who(seat)}`,
  respawn: ({ seat }, { who }) => `${who(seat)} lands on the island.`,
  equip: ({ seat, card }, { who, words }) => `${who(seat)} equips the ${words.cards[card]}.`,
  unequip: ({ seat, card }, { who, words }) => `${who(seat)} stows the ${words.cards[card]}.`,
  run: ({ seat, to, portal }, { who, hex }) =>
    `${who(seat)} ${portal ? "takes a portal" : "runs"} to ${place(hex(to))}.`,
  teleport: ({ seat, to }, { who, hex }) => `${who(seat)} is teleported to ${place(hex(to))}.`,
  crate: ({ seat, stars }, { who }) => `${who(seat)} opens a ${stars}-star crate.`,
  beacon: ({ seat }, { who }) => `${who(seat)} picks up a beacon.`,
  village: ({ seat }, { who }) => `${who(seat)} searches the village.`,
  tower: ({ seat, beacons }, { who }) => `${who(seat)} lights ${counted(beacons, "beacon")} at the tower.`,
  "flag-taken": ({ seat, flag }, { who }) => `${who(seat)} takes the ${flag} flag!`,
  "flag-dropped": ({ seat, flag }, { who }) => `${who(seat)} drops the ${flag} flag.`,
  "flag-fell": ({ flag }) => `The ${flag} flag falls to the ground.`,
  "flag-passed": ({ from, to }, { who }) => `${who(from)} hands the flag to ${who(to)}.`,
  "flag-returned": ({ seat, flag }, { who }) => `${who(seat)} sends the ${flag} flag home.`,
  capture: ({ seat, flag }, { who }) => `${who(seat)} captures the ${flag} flag!`,
  "trap-set": ({ seat, sign }, { who }) => `${who(seat)} sets a trap${sign ? ` (${sign})` : ""}.`,
  "trap-sprung": ({ seat, picked, sign, outcome, injuries }, { who, words }) =>
    `${who(seat)} plays ${picked} against the trap's ${sign}, and ${{ won: "disarms it", tied: "is stuck for this turn", lost: `takes ${words.injuries(injuries)}` }[outcome]}.`,
  hideout: ({ seat }, { who }) => `${who(seat)} pitches a hideout.`,
  walls: ({ seat, edges }, { who }) => `${who(seat)} raises ${counted(edges.length, "wall")}.`,
  demolish: ({ seat, piece }, { who }) => `${who(seat)} destroys a ${piece}.`,
  heal: ({ seat, target, healed }, { who, words }) =>
    healed > 0 ? `${who(seat)} heals ${words.injuries(healed)}${target === seat ? "" : ` of ${who(target)}'s`}.` : "",
  fight: ({ attacker, target, card, harm: hurt }, { who, words }) =>
    card
      ? `${who(attacker)} fires the ${words.cards[card]}. ${harm(who(target), hurt.target, words)}`
      : `${who(attacker)} starts a fight. ${harm(who(target), hurt.target, words)} ${harm(who(attacker), hurt.attacker, words)}`,
  blast: ({ target, injuries }, { who, words }) =>
    `${who(target)} is caught in the blast${injuries > 0 ? `: ${words.injuries(injuries)}` : ", but not injured"}.`,
  stun: ({ seat }, { who }) => `${who(seat)} is stunned.`,
  reload: ({ seat }, { who }) => `${who(seat)} is knocked out, loses every card and lands again next turn.`,
  use: ({ seat, card }, { who, words }) => `${who(seat)} uses the ${words.cards[card]}.`,
  give: ({ seat, to, what, card }, { who, words }) =>
    `${who(seat)} gives ${who(to)} ${card ? `the ${words.cards[card]}` : `a ${what}`}.`,
  "end-turn": ({ seat }, { who }) => `${who(seat)} ends the turn.`,
  "hq-event": ({ team, scored }) => (scored ? "" : `${teams[team]}'s flag is away, so no HQ fame.`),
  fame: ({ team, kind, value }, { words }) => `${teams[team]} +${value} fame (${words.fame[kind].name}).`,
  timeout: ({ seats }, { who }) => `Time is up: a bot plays for ${listed("en", seats.map(who))}.`,
  result: won,
};

export const texts = translated({
  teams,
  told,
  harm,
  won,

  island: "The island. Arrow keys move between hexes.",
  position: (row: number, place: number): string => `Row ${row}, hex ${place}`,
  carriedBy: (name: string): string => `carried by ${name}`,
  inReach: "Within reach",
  boardOf: (name: string): string => `${name}'s board`,
  diceOf: (name: string): string => `${name}'s dice`,
  spacesLeft: (free: number, all: number): string => `${free} of ${all} spaces free`,
  noGear: "No gear yet",
  allSpent: "All spent",
  equipped: "Equipped",
  you: "You",
  bot: (level: string): string => `${level} bot`,
  online: "Online",
  offline: "Offline",
  fameOf: (team: Team): string => `${teams[team]}'s fame:`,
  turnsLeft: (count: number): string => (count === 1 ? "last turn" : "turns left"),
  toWin: "fame to win",
  headStart: (team: Team, fame: number): string => `${teams[team]} starts with ${fame} fame, for playing second.`,
  timeLeft: "Time left",
  log: "What happened",
  pinged: (name: string, where: string): string => `${name} points at: ${where}`,
  tookBack: (name: string): string => `${name} tries a move and takes it back.`,
  queued: "Your move waits to be sent",
  overdue: "Time is up: a bot plays for you",
  missed: "While you were away…",
  waitingFor: (names: string[]): string => `Waiting for ${listed("en", names)}`,
  playing: (name: string, player: string): string =>
    player.endsWith(name) ? `${player} is playing` : `${name} is playing (${player})`,
  attacks: {
    ranged: (name: string, target: string): string => `${name} takes aim at ${target}…`,
    close: (name: string, target: string): string => `${name} goes for ${target}…`,
  },
  cast: "Characters",
  yourTurn: {
    move: "Your turn: pick a lit hex",
    carry: "Take the flag to your HQ",
    capture: "You are home: capture!",
    spent: "All done: end your turn",
    finish: "Your turn: act or end it",
  },
  asked: {
    "set-up": "Get ready",
    keep: "Your turn: pick your cards",
    respawn: "Your turn: pick a lit hex to land on",
    sign: "Your turn: beat the trap",
    adjust: "Adjust your gear",
    over: "",
  },
  draft: {
    character: (name: string): string => `${name}: pick a character`,
    keep: (name: string, count: number): string => `${name}: keep ${counted(count, "card")}`,
    disarm: (name: string): string => `${name} is in a trap!`,
  },
  goal: "Steal the rival flag and carry it to your HQ. From turn 4, yours scores while it is home. Most fame wins.",
  primer: {
    flag: "Loot the rival flag, carry it to your HQ and Activate to capture it. From turn 4, your own scores after each of your turns, while it is home.",
    dice: "Every action spends a die, and the dice you spend are your defence until your next turn.",
    fights: "Four injuries RELOAD a character, who drops the flag and starts again.",
    gear: "Crates and villages hold gear. Touch or point at anything to learn what it does.",
  },
  toBackpack: "Gear goes in your backpack, to be equipped when your next turn starts.",
  trapStakes: "Win for fame. Tie and you stop here. Lose and you are injured.",
  youHave: "You have:",
  botsPick: "The coach's pick",
  banners: {
    capture: "Capture!",
    reload: "RELOAD!",
    "trap-sprung": "Trap!",
    blast: "Boom!",
    "flag-returned": "Flag saved!",
    "flag-taken": "Flag taken!",
    heal: "Patched up",
    timeout: "Time is up",
    turn: "Your turn",
  },
  undo: "Undo",
  noUndo: "Nothing to undo: a roll, a draw, a kept card or someone else's move cannot be taken back.",
  alreadySeen: (cards: string[]): string => `Undone, but your rivals have seen the ${listed("en", cards)}.`,
  hint: "Hint",
  skip: "Skip ahead",
  endTurn: "End turn",
  defence: "Defence",
  shelteredDefence: "Sheltered",
  showResult: "Show the result",
});
