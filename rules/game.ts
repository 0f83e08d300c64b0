import type { GenericSchema } from "valibot";

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export type Language = "en" | "pt";
/** Our own content comes in both languages; what an organiser wrote comes as they wrote it. */
export type Text = string | Record<Language, string>;

/** The id of one of a match's sides. common/sides.ts has a name, a colour and a shape for each that a game may use. */
export type Side = string;

export const BOT_LEVELS = ["easy", "normal", "hard", "expert"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface SeatSpec {
  seat: string;
  /** Null for an official: only the host hands that seat out, and no bot takes it. */
  side: Side | null;
  /** Where this seat's player sits in a rematch. */
  rematchSeat: string;
}

/** Whose secrets may be shown. A spectator has no seats, and `host` is never true beside a team's seat. */
export interface Viewer {
  seats: readonly string[];
  host: boolean;
}

/** All that a rule may know of the world outside its state. */
export interface Moment {
  now: number;
  random: Random;
  /** The action comes from the server's own bot, not from a client. */
  byBot?: boolean;
  /** The rules take the actor's word for how it went. Only a bot's is taken, in a game that declares `botsReport`. */
  trusted?: boolean;
}

export interface Typed {
  type: string;
}

/** One version of a match. Events never use the keys `version` and `time`, which the log adds. */
export interface Step<State, LogEvent> {
  state: State;
  events: LogEvent[];
  /** Seats that count as having acted, besides the one that sent the action: those that ran out of time. */
  actors?: string[];
  /** The action showed its player nothing new, so they may take it back. */
  undoable?: boolean;
}

export interface Refusal<Code extends string = string> {
  /** A stable kebab-case code. Neither it nor its sentence may depend on a secret. */
  refused: Code;
}

export const isRefusal = (outcome: object): outcome is Refusal => "refused" in outcome;

/**
 * Why an event's organiser overruled a match: `ruling` gives it a result, and `annulled` sets it aside with no
 * winners, to be played again. No later correction inside the match changes such a result.
 */
export const RULINGS = ["ruling", "annulled"] as const;
export type Ruling<Winner extends Side = Side> = Result<Winner> & { reason: (typeof RULINGS)[number] };

export interface Result<Winner extends Side = Side> {
  winners: Winner[];
  reason: string;
}

/** Every place from the first down, each with the sides that share it. */
export type Ranking<Ranked extends Side = Side> = Ranked[][];

export interface Capabilities {
  /** A bot can stand in for a person who is away. */
  lendSeats: boolean;
  /** A bot cannot do what the game asks of people, so the rules take its word for how it went. */
  botsReport: boolean;
  /** Its teams are out on their own, so they can write to the host and the referee, call for help and say where they are. */
  callOfficials: boolean;
}

/** What a bot knows: exactly what a person in its seat is sent. */
export interface Sight<View, Action> {
  seat: string;
  view: View;
  actions: Action[];
  level: BotLevel;
}

export interface Bot<View, Action> {
  /** When it next wants to act (0 for at once), or null while it has nothing to do. The same sight gives the same time. */
  due(sight: Sight<View, Action>): number | null;
  /** Called once that time has come, and must give an action that the rules accept. */
  choose(sight: Sight<View, Action>, moment: Moment): Action;
}

/** What a host or an official may do that is not a move. The service itself handles undo, resigning, rematches and seats. */
export interface Commands<Setup, State, LogEvent, Command> {
  schema: GenericSchema<unknown, Command>;
  /** The types of command that this viewer may send; any other gets a 403. */
  allowed(setup: Setup, state: State, viewer: Viewer): string[];
  apply(setup: Setup, state: State, command: Command, moment: Moment, sender: Viewer): Step<State, LogEvent> | Refusal;
}

/** Who may attach and see photos. The service stores them and gives each a number, which actions can quote. */
export interface Photos<Setup, State, LogEvent> {
  mayAdd(setup: Setup, state: State, seat: string): boolean;
  /** The number of the photo that an action quotes, which must be its own seat's. */
  quoted(action: Typed): number | undefined;
  maySee(setup: Setup, state: State, viewer: Viewer, photo: { id: number; seat: string }): boolean;
  /** The host has deleted this one, which an action on its way may yet quote. */
  deleted(state: State, id: number): Step<State, LogEvent>;
}

export interface Words {
  title: Text;
  /** Without one, a notice says which match it is from. */
  body?: Text;
}

/** What is pushed to someone who is not looking. */
export interface Notice extends Words {
  /** The thing that it is about. It replaces an earlier notice with the same tag. */
  tag: string;
  /** After this time it is not worth delivering. */
  until?: number | null;
}

/** Something that goes on for a while, and that its reader should not miss. */
export interface Concern extends Notice {
  /** It is told again whenever this changes. */
  mark: string;
  /** It begins only at this time, and then takes the place of one listed earlier under its tag. */
  from?: number;
}

/** What one token is sent, and so all that its notices can be made from. */
export interface Reader<View, Action> extends Viewer {
  view: View;
  actions: Action[];
  nameOf(side: Side): Text;
}

/** What a game has to say to a phone in a pocket. The service itself tells of the start and the end. */
export interface Notices<View, Action, LogEvent> {
  concerns(reader: Reader<View, Action>): Concern[];
  /** What takes the place of a concern's notice once it is no longer listed. */
  over(tag: string, reader: Reader<View, Action>): Words;
  /** The event is as this reader is told it. */
  news?(event: LogEvent, reader: Reader<View, Action>): Notice | null;
}

/**
 * A game is pure functions over plain JSON. None changes its arguments, and state holds no `undefined`.
 * `Setup` is the options with defaults filled in and the map or board spelled out. It is stored once per match,
 * and parsing it again as options gives it back unchanged.
 */
export interface Game<
  Setup = unknown,
  State = unknown,
  Action extends Typed = Typed,
  LogEvent extends Typed = Typed,
  View = unknown,
  Command extends Typed = Typed,
  Team extends Side = Side,
> {
  id: string;
  can: Capabilities;
  /** The version of its stored setup and state. Raising it takes the two upgrades, which go from any earlier one. */
  format: number;
  upgradeSetup?(stored: never, from: number): Setup;
  upgrade?(stored: never, from: number): State;

  options: GenericSchema<unknown, Setup>;
  /** The options that have another default at an event's tables. */
  eventDefaults?: Partial<Setup>;
  action: GenericSchema<unknown, Action>;
  /** An English sentence for each refusal code. */
  refusals: Record<string, string>;

  /**
   * Adds what only the service can make, as a match is created or its options change. `secret` gives 32 hexadecimal
   * digits that nobody can guess, always the same for one match and label.
   */
  complete?(setup: Setup, previous: Setup | null, secret: (label: string) => string): Setup;
  /** The setup with whatever officials have corrected in play, for a rematch and for the host to read back. */
  current?(setup: Setup, state: State): Setup;
  /** The public name of the map or board. */
  title(setup: Setup): Text;
  /** The options that anyone may know, from the lobby on: all but the map or board. */
  publicOptions(setup: Setup): object;
  sides(setup: Setup): readonly Team[];
  seats(setup: Setup): readonly SeatSpec[];
  start(setup: Setup, moment: Moment): Step<State, LogEvent>;
  actions(setup: Setup, state: State, seat: string): Action[];
  apply(setup: Setup, state: State, seat: string, action: Action, moment: Moment): Step<State, LogEvent> | Refusal;
  /** Whether play waits for this seat in particular. Only its own player is told. */
  awaits(setup: Setup, state: State, seat: string): boolean;
  /** With more than two sides, the others may play on. */
  resign(setup: Setup, state: State, side: Team, moment: Moment): Step<State, LogEvent>;
  /** The sides that have stopped playing while the others went on. */
  out(state: State): readonly Team[];
  /** Ends the match with this result, or replaces the one that it has. */
  rule(setup: Setup, state: State, ruling: Ruling<Team>, moment: Moment): Step<State, LogEvent>;

  /** The earliest running clock, as an absolute time. */
  deadline(setup: Setup, state: State): number | null;
  /** Settles that clock; `moment.now` is the deadline itself, however late the call comes. */
  expire(setup: Setup, state: State, moment: Moment): Step<State, LogEvent>;
  /** Seats that ran out of time, which a bot plays for as long as they are listed. */
  overdue?(state: State): readonly string[];

  /** The seats of one side all see the same. */
  view(setup: Setup, state: State, viewer: Viewer): View;
  /** An event as this viewer may know it, or null if they are not told at all. */
  tell(event: LogEvent, viewer: Viewer): LogEvent | null;
  /** It has a key for each side. */
  score(setup: Setup, state: State): Record<Side, number>;
  /** As things stand. Once there is a result, its winners, if any, are the first place. */
  ranking(setup: Setup, state: State): Ranking<Team>;
  result(state: State): Result<Team> | null;

  bot: Bot<View, Action>;
  commands?: Commands<Setup, State, LogEvent, Command>;
  photos?: Photos<Setup, State, LogEvent>;
  notices?: Notices<View, Action, LogEvent>;
  /** A picture of the setup's that this viewer may see now, as a link or a data: URL. */
  picture?(setup: Setup, state: State, viewer: Viewer, id: string): string | undefined;
}
