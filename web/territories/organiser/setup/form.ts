import { sideName } from "../../../../common/names.ts";
import type { Language } from "../../../../rules/game.ts";
import type { BoardId } from "../../../../rules/territories/boards/catalogue.ts";
import { defaultsFor, type Team, teamsOf } from "../../../../rules/territories/teams.ts";
import {
  CARDS,
  DEFAULTS,
  type Judge,
  MAX_BOT_SPEED,
  type Options,
  REFEREE,
} from "../../../../rules/territories/types.ts";
import { isBlank } from "../../../../wire/names.ts";

/** The set-up form. Until the organiser sets them, `minutes` follows the board, and `open` and `deck` the teams. */
export interface Plan
  extends Omit<Options, "minutes" | "open" | "deck" | "moveOn" | "botSpeed">,
    Partial<Pick<Options, "minutes" | "open" | "deck">> {
  /** `current` is the board of the lobby that is being changed. */
  board: BoardId | "own" | "earlier" | "current";
  /** Which of the library's boards. The first release had only one. */
  own?: string;
  /** The match whose board is played again. */
  earlier?: string;
  arrival: boolean;
  names: Partial<Record<Team, string>>;
}

/** What a match's options depend on in its board. */
export interface BoardTraits {
  /** The usual length. */
  minutes: number;
  isMapped: boolean;
  isTyped: boolean;
}

export const CLOCKS = [
  "challengeMinutes",
  "barMinutes",
  "verdictMinutes",
  "secondChanceMinutes",
  "shuffleMinutes",
  "closingMinutes",
] as const;

export const SHORTEST_MINUTES = 0.01;
export const USUAL_METRES = 75;

const { minutes: _minutes, moveOn: _moveOn, botSpeed: _botSpeed, teams, judge, photos, ...finer } = DEFAULTS;

export const USUAL_FINER_POINTS = { ...finer, open: undefined, deck: undefined, arrivalMetres: USUAL_METRES };

/** Forgets an `open` or a `deck` that is only the default, so that it follows a change in the number of teams. */
function withoutDefaults<Part extends Pick<Plan, "teams" | "open" | "deck">>(part: Part): Part {
  const usual = defaultsFor(part.teams);
  return {
    ...part,
    open: part.open === usual.open ? undefined : part.open,
    deck: CARDS.every((card) => part.deck?.[card] === usual.deck[card]) ? undefined : part.deck,
  };
}

/** The first release stored no `teams`, and always an `open` and a `deck`. */
export function planFrom(stored: Partial<Plan> = {}): Plan {
  const first: Plan = { ...USUAL_FINER_POINTS, teams, judge, photos, board: "lisbon", arrival: false, names: {} };
  return withoutDefaults({ ...first, ...stored });
}

/** Fills the form in as an earlier match was played. */
export const fieldsOf = ({ moveOn: _moveOn, botSpeed: _botSpeed, ...options }: Options): Partial<Plan> =>
  withoutDefaults({
    ...options,
    arrival: options.arrivalMetres > 0,
    arrivalMetres: options.arrivalMetres || USUAL_METRES,
  });

/** Among three or more teams, no rival is impartial. */
export const isOffered = (judge: Judge, teams: number): boolean => judge !== "rival" || teams === 2;

/** What the form hides for this board, or for this many teams, must not reach the match from an earlier visit. */
export function optionsOf(plan: Plan, { minutes, isMapped, isTyped }: BoardTraits): Options {
  const { board: _board, own: _own, earlier: _earlier, names: _names, arrival, ...chosen } = plan;
  const usual = defaultsFor(plan.teams);
  const judge = isTyped || !isOffered(plan.judge, plan.teams) ? "honour" : plan.judge;
  return {
    ...chosen,
    minutes: plan.minutes ?? minutes,
    open: plan.open ?? usual.open,
    deck: plan.deck ?? usual.deck,
    judge,
    moveOn: judge === "referee",
    botSpeed: DEFAULTS.botSpeed,
    photos: plan.photos && !isTyped,
    arrivalMetres: arrival && isMapped ? plan.arrivalMetres : 0,
  };
}

/** Each seat of a match with these options, and the name that it is handed out under. */
export function namesOf({ names }: Plan, options: Options, language: Language): Record<string, string> {
  const teams = teamsOf(options).map((team) => {
    const name = names[team] ?? "";
    return [team, isBlank(name) ? sideName(team, language) : name];
  });
  return { ...Object.fromEntries(teams), ...(options.judge === "referee" && { [REFEREE]: sideName(null, language) }) };
}

const REHEARSAL = { minutes: 4, slowest: 2 };

/** The same match for bots alone. Its clocks run as much faster as they do, and nobody has to judge. */
export function rehearsalOf(options: Options): Options {
  const wanted = Math.round(options.minutes / REHEARSAL.minutes);
  const botSpeed = Math.min(Math.max(wanted, REHEARSAL.slowest), MAX_BOT_SPEED);
  const rehearsal: Options = { ...options, botSpeed, judge: "honour", moveOn: false, photos: false, arrivalMetres: 0 };
  for (const clock of ["minutes", ...CLOCKS] as const)
    rehearsal[clock] = Math.max(options[clock] / botSpeed, SHORTEST_MINUTES);
  return rehearsal;
}
