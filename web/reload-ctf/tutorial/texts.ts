import * as game from "../../../rules/reload-ctf/numbers.ts";
import { translated } from "../../shell/language.ts";
import type { Chapter, LessonId } from "./script.ts";

export const texts = translated({
  title: "Learn RELOAD in five minutes",
  progress: (chapter: number, of: number): string => `Part ${chapter} of ${of}`,
  chapters: {
    run: "Run",
    loot: "Loot",
    defence: "Defend",
    fight: "Fight",
    flag: "Take the flag",
    pass: "Pass it",
    capture: "Capture",
  } satisfies Record<Chapter, string>,
  /** What to know, and then what to do. */
  lessons: {
    respawn: [
      "You play both Reds, and you want Blue's flag. Red 1 lands first.",
      "Touch the ringed red HQ, then the yellow button.",
    ],
    run: [`You have ${game.DICE} dice, and each action spends one.`, "Touch the village and Run there."],
    crate: [`That die now shows ${game.SPACES.run[0]}. And there is a crate here!`, "Touch your hex and open it."],
    keep: ["You keep one of two cards.", "Take the Plasma Gun."],
    advance: ["Each Run puts down a lower die than the last.", "Run on to the next hex."],
    rest: ["You have two dice left. Those you save are rolled when you are attacked.", "Touch End turn."],
    line: ["The 4, 3 and 2 that you spent are now your line of defence.", "Touch Next: Blue attacks!"],
    held: ["Highest die meets highest die. Your 3 and 2 won, so Blue 1 lost two dice to injuries.", "Touch Next."],
    charge: ["Now you play Red 2. You can run several hexes at once.", "Touch Blue 1's hex and Run there."],
    close: ["You see the odds before you attack. A skull that you roll injures at once.", "Touch Blue 1 and Fight."],
    reloaded: [
      `${game.RELOAD_AT} injuries knock Blue 1 out: a RELOAD. That is ${game.FAME.reload} fame, and ${game.FAME.spirit} for teamwork.`,
      "Touch End turn.",
    ],
    guard: [
      `Most fame wins. From now on, ending a turn with your flag at home is worth ${game.FAME.hq}.`,
      "Touch Next.",
    ],
    equip: ["Red 1 has all its dice back. Gear goes on before you spend any.", "Equip the Plasma Gun."],
    shoot: ["A shot can never hurt you.", "Touch Blue 2 and Shoot."],
    raid: ["Rivals never block your way, so the guard cannot keep you out.", "Run into the blue HQ."],
    flag: ["Carrying the flag takes one hand.", "Touch the flag and Loot it."],
    escape: ["Got it! Your teammate is one hex away.", "Run back to Red 2."],
    pass: ["Red 2 plays sooner than you do, and passing costs no die.", "Touch your hex and pass the flag."],
    handover: ["If the carrier is RELOADed, the flag falls.", "Touch End turn."],
    back: ["Nobody is out for long: Blue 1 comes back with a new card.", "Touch Next."],
    home: ["The way is clear.", "Run the flag to your HQ."],
    capture: ["One more die does it.", "Touch your HQ and capture the flag."],
  } satisfies Record<LessonId, [string, string]>,
  captured: [`Captured! That is ${game.FAME.capture} fame, the biggest prize in the game.`, "Touch Next."] as [
    string,
    string,
  ],
  astray: "Good to know, but not this yet. Close it with ✕.",
  noUndo: "The tutorial follows a script, so Undo works only in a real match.",
  sound: "Sound",
  next: "Next",
  doIt: "Do it for me",

  ready: "You're ready for the show",
  recap: {
    star: `Most fame wins, after ${game.LAST_TURN / game.TURNS_PER_ROUND} rounds or the round of a second capture. Reach ${game.SUPERSTAR.default} and you win at once.`,
    trap: "You can also Heal, and Build walls, traps and a hideout. Each character has a trick of its own.",
    crate: "Touch anything to learn what it does. Hint suggests a move, and Undo takes one back.",
  },
  playBots: "Play against bots",
  playFriends: "Play with friends",
  rules: "Read the full rules",
  again: "Do the tutorial again",
});
