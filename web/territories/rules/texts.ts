import type { Judge, Options } from "../../../rules/territories/types.ts";
import { translated } from "../../shell/language.ts";
import { inWords } from "./minutes.ts";
import { house, implied, printed } from "./origins.ts";

const JUDGING: Record<Judge, string> = { honour: "on your honour", rival: "by the rival", referee: "by a referee" };

export const texts = translated({
  title: "How to play Territories",
  lead: "Two to twelve teams race across a town, a campus or a party, conquering places by doing a challenge at each. Everyone plays at once, from their phones, and the most points wins.",
  steps: [
    ["Pick a territory", "Choose one that nobody owns, and go there."],
    ["Do its challenge", "You only read it when you begin."],
    ["Make it yours", "You score, draw a trump, and a new territory appears."],
  ],
  organise: "Organise a game",
  back: "Back to the match",
  ofMatch: (board: string) => `These are the rules and numbers of your match, on “${board}”.`,
  usual: "The numbers below are the usual ones, and may not be your match's.",
  sources: "Where each rule comes from",
  sourcesNote:
    "Of the game's rulebook we have only the page on trumps. The rest is ours, and the organiser can change every number in it.",
  origins: { printed: "Original", implied: "Implied", house: "House rule" },
  meanings: {
    printed: "stated on that page",
    implied: "follows from that page",
    house: "our way of filling a gap",
  },
  trumpsTitle: "The four trumps",
  copies: (number: number) => (number > 0 ? `${number} in the deck` : "Not used in this match"),
  /** With `chosen`, the options are a match's own, so what it does not use is left out. */
  rules: (options: Options, chosen: boolean) => ({
    setUp: {
      title: "Setting up",
      rules: [
        chosen && options.teams > 2 && house(`${options.teams} teams play, each with its own colour and shape.`),
        house("A board has 3 to 200 territories, each with a name, a challenge and its points."),
        implied("A territory is hidden, neutral (open to every team) or owned. An owned one may be locked."),
        house(
          `The match starts with ${options.open} neutral ${options.open === 1 ? "territory" : "territories"}, picked at random, and each team with ${options.startingCards} ${options.startingCards === 1 ? "trump" : "trumps"}. When the deck runs out, the discards become the new deck.`,
        ),
        house(
          "Only your team sees your trumps. Everyone sees how many you hold, the ones you play, and what you are doing.",
        ),
      ],
    },
    conquering: {
      title: "Conquering",
      rules: [
        implied("A team does one thing at a time: it is idle, travelling, or doing a challenge."),
        house(
          "While travelling you may change your mind for free. You read a challenge when you begin it, and everyone can once the territory has an owner.",
        ),
        implied(
          "Pass the challenge and the territory is yours, unlocked. You draw a trump, and a hidden territory is revealed.",
        ),
        house(`You have ${inWords(options.challengeMinutes)}. Giving up or running out of time is a failure.`),
        house(
          `A failure bars you from that territory for ${inWords(options.barMinutes)}, while it is neutral. ${options.teams > 2 ? "Once every team still playing has failed there, the bars are lifted" : "If the rival fails there too, both bars are lifted"}.`,
        ),
        house(
          "Teams may go for the same territory. The first to succeed takes it, and whoever else was trying loses nothing but time.",
        ),
      ],
    },
    judging: {
      title: "Judging",
      rules: [
        house(
          "Some challenges take a typed answer, or one of several choices. You get one try unless the challenge says otherwise. In a typed answer, capitals, accents, spaces, punctuation and a leading “the” or “a” do not matter, nor does one slip in an answer of eight letters or more with no digits.",
        ),
        house(
          "In a number, the sign, the decimal point and the fraction bar count: 1.5 is not 15. Thousands separators do not.",
        ),
        house(
          `Other challenges are judged ${chosen ? JUDGING[options.judge] : "on your honour, by the rival, or by a referee"}.`,
        ),
        (!chosen || options.judge !== "honour") &&
          house(
            "Your clock stops while a claim waits for its verdict. Claims on one territory are settled in the order they were made.",
          ),
        (!chosen || options.moveOn) &&
          house(
            `${chosen ? "While" : "With a referee, you can move on: while"} your claim waits, you may pick your next territory and walk there. You begin nothing until the verdict, and the walk does not cost you a Second Chance.`,
          ),
        (!chosen || options.judge === "rival") &&
          house(`A claim that the rival leaves unjudged for ${inWords(options.verdictMinutes)} succeeds.`),
        !chosen &&
          house(
            "The organiser may ask for a photo, or for your phone to confirm that you have arrived. You can always go ahead without, and the judge is told.",
          ),
        options.arrivalMetres > 0 &&
          house(
            `Your phone confirms that you are within ${options.arrivalMetres} metres of a place. You can go ahead without that, and the judge is told.`,
          ),
        options.photos && house("A claim comes with a photo. You can go ahead without one, and the judge is told."),
        house("A territory may ask for a photo, or for none, whatever the rest of the match does."),
        house(
          "Where a territory has a QR code, you begin by scanning its poster with your phone's camera, or by typing the code under it. A thief scans it too, but a Second Chance needs no new scan.",
        ),
        house(
          "A challenge may have a picture, and a hint. The hint costs time on the challenge's clock, but never its last tenth. Your team pays once and keeps it.",
        ),
        house(
          "The organiser can give or take bonus points, with a reason that everyone reads, and can correct a territory's text, answers and pin.",
        ),
        house(
          "The organiser can give or overturn a verdict and withdraw a territory, even after the end. Everyone is told, and the result follows.",
        ),
      ],
    },
    trumps: {
      shield: [
        printed("It works on your own territories only, never on a neutral or a rival one. Then it is discarded."),
        printed(
          "If the rival is trying to steal that territory, the attempt fails on the spot and their Steal is discarded.",
        ),
        house("Play it whatever your team is doing. It is too late once the thief has claimed success."),
      ],
      steal: [
        printed(
          "Never on a neutral territory, one of your own, or a locked one. You travel there and do the original challenge.",
        ),
        printed(
          "If you fail, the owner keeps it. Either way the card is discarded, you draw nothing and nothing is revealed.",
        ),
        implied(
          "A territory that survives a steal stays unlocked. The teams may be stealing different territories at once.",
        ),
        house(
          "Not during a challenge or another steal of yours. It replaces your destination, and turning back is a failure.",
        ),
      ],
      "second-chance": [
        printed(
          "Only right after failing your first attempt, and never after a failed steal. It is discarded after the new attempt.",
        ),
        printed("Fail again and the territory is not yours: there is no third attempt."),
        house(
          `"Right after" means within ${inWords(options.secondChanceMinutes)}, before you travel or play another trump, and while the territory is still neutral. That time stands still during a Shuffle.`,
        ),
        house("A try after your bar has ended counts as a first attempt."),
      ],
      shuffle: [
        printed(
          "The new territories are drawn from those never yet revealed, and are open to every team. Owned ones do not change.",
        ),
        options.teams > 2
          ? house(
              "Not while your own team is doing a challenge on a neutral territory. Other teams' challenges do not prevent it.",
            )
          : printed(
              "Not while either team is doing a challenge on a neutral territory. Travelling does not prevent it: a team that loses its destination picks another.",
            ),
        printed(
          "With too few hidden territories, only that many are replaced. With a single neutral territory, the card is spent for no effect.",
        ),
        house("With no hidden territory it has no effect either, and with no neutral one it cannot be played."),
        house(
          `While the rival chooses, ${options.teams > 2 ? "play goes on, but nobody plays another Shuffle" : "nobody begins a neutral challenge or plays a Shuffle"}. After ${inWords(options.shuffleMinutes)}, chance chooses.`,
        ),
        house("Replaced territories are set aside. Conquests bring them back once no hidden one is left."),
      ],
    },
    manyTeams: {
      title: "Three to twelve teams",
      rules: [
        house("The original rules are for two teams. With more, these take their place wherever the two differ."),
        !chosen &&
          house(
            "There are three more neutral territories than teams, and one deck for every two teams, rounded up. Challenges are judged on your honour or by a referee, since no rival is impartial.",
          ),
        !chosen && house("The bars on a territory are lifted once every team still playing has failed there."),
        house(
          "Steal takes from any other team, but a territory has one thief at a time: a second Steal is refused, and stays in your hand. If the owner changes during your steal, it ends and you get the card back.",
        ),
        !chosen &&
          house(
            "Only your own challenge on a neutral territory stops you playing Shuffle, and one Shuffle waits at a time.",
          ),
        house(
          "After a Shuffle, the rival with the fewest points picks the territory to keep; if level, the first after you in the order of the teams. Nobody waits for the answer. Every neutral territory with a challenge or a claim under way stays too.",
        ),
        house(
          "A team that resigns, or that the organiser takes out, ranks last. Its territories stay its own, and can be stolen. The match ends when one team is left.",
        ),
        house("Teams rank by points, then by locked territories. Otherwise they share a place."),
      ],
    },
    end: {
      title: "The end",
      rules: [
        house(
          `The match ends after ${inWords(options.minutes)}, when the organiser ends it, or ${inWords(options.closingMinutes)} after the last neutral territory is taken. A steal under way at that last moment may finish.`,
        ),
        house(
          "If every territory is locked, it ends at once. Claims made in time are judged first; unfinished challenges count for nothing.",
        ),
        house("Most points wins, then most locked territories. Otherwise the win is shared."),
        house("The organiser can add time, take it off, or pause, which stops every clock."),
      ],
    },
  }),
});
