import type { ComponentType, JSX } from "preact";
import type { Text, Typed } from "../rules/game.ts";
import type { Predict } from "../rules/prediction.ts";
import type { MatchClient } from "./match/client.ts";
import type { PageSpec } from "./page.ts";

/** A game's screen: the default export of its screen.tsx. */
export interface GameScreen<View = unknown, Action = Typed, LogEvent = Typed, Command = never> {
  /** Drawn inside `main`, under the bar, from the start of the match to its result. */
  Screen: ComponentType<{
    match: MatchClient<View, Action, LogEvent>;
    /** The last version that this page showed as a lobby. Bots may be far ahead of it by the first draw. */
    from?: number;
  }>;
  /** Fetches the rules that show a move before the server answers it. It is called once the screen is up. */
  rules?(): Promise<{ predict: Predict<View, Action, LogEvent> }>;
  /** The sentence for one of the game's refusal codes, in the player's language. */
  refusal(code: string): string | undefined;
  /**
   * An action or one of the game's own commands in the player's words, naming the place: "Claim Old Oak". It is asked
   * as the request is queued, and the words are kept with it.
   */
  describe?(request: Action | Command, match: MatchClient<View, Action, LogEvent>): string | undefined;
  /**
   * Why a request lapsed, once the log is up to date: "Blue conquered Old Oak first". It was made at version `seen`, and
   * a command has no `seat`. Without an answer, the sentence for the code is shown.
   */
  explain?(
    request: Action | Command,
    code: string,
    match: MatchClient<View, Action, LogEvent>,
    made: { seat?: string; seen: number },
  ): string | undefined;
  /** Refusal codes that mean "not now". The action stays, with its photo, and is sent again when the match moves. */
  waitsOut?: string[];
  /** Types of command that are about the moment, as a pause is. One that has waited long is not sent without asking. */
  timely?: string[];
}

export interface ChoiceProps<Choices> {
  chosen: Choices;
  adjust(change: Partial<Choices>): void;
}

/** A game's part of the form for a new event. Its choices are kept in one object with every other game's. */
export interface EventForm<Choices = object> {
  first: Choices;
  Fields(props: ChoiceProps<Choices>): JSX.Element;
  options(chosen: Choices): object;
  /** The choices that stand for an event's present options. */
  from(setup: never): Choices;
}

export interface QueueProps {
  tables: { name: string; match: MatchClient }[];
}

export interface IntroProps {
  options?: object;
  onStart(): void;
  onClose(): void;
}

export interface Belongings {
  /** Plain JSON, the most recent first. */
  pack(): unknown[];
  /** Adds what `pack` gave, replacing nothing. Gives how many could not be read, or kept. */
  unpack(packed: unknown[]): number;
}

export interface PageLink {
  path: string;
  label: Text;
}

/** What the site knows of a game before loading it. */
export interface Listing {
  id: string;
  /** Short enough for a button. The whole title is in common/games.ts, where the Worker can read it. */
  name: Text;
  theme: "dark" | "light";
  /** The screen plays every version out, so the connection asks for each one's view. */
  steps: boolean;
  /** Teams share one seat, and a player may hand out a link that only sees it. */
  followers: boolean;
  /** Teams can write to the officials, call them for help and tell them where they are. */
  officials: boolean;
  /** It also comes in a box, so an event's table can be played without the site. */
  cardboard: boolean;
  /** What the game keeps in this browser, such as boards, for "Save my seats". */
  belongings?(): Promise<Belongings>;
  screen(): Promise<{ default: unknown }>;
  /** Drawn inside a 600 by 250 SVG. */
  poster(): Promise<{ Poster: ComponentType }>;
  eventForm(): Promise<{ default: unknown }>;
  /** For a game with a referee: one queue of what waits at all of an event's tables, and its `GameScreen`. */
  eventQueue?(): Promise<{ Queue: ComponentType<QueueProps>; screen: unknown }>;
  pitch: Text;
  facts: Text[];
  /** With a `path`, playing with friends begins on that page; without, a lobby with these `options` opens at once. */
  friends: { label: Text; path?: string; options?: object };
  /** For a game in which one person can play a whole side, with the seats and options of `alone`. */
  duel?: { label: Text };
  /** Each of the `variants` gets a button of its own, under the first. */
  alone: {
    label: Text;
    seats: string[];
    options?: object;
    levels: boolean;
    variants?: { label: Text; options: object }[];
    /** For a game whose clock runs from the start: a card that explains it, shown before the match is made. */
    intro?(): Promise<{ Intro: ComponentType<IntroProps> }>;
  };
  /** A few short facts about a match's public options, for someone about to sit down. */
  terms?(options: never): Text[];
  /** How long to keep free for a match with these public options. */
  minutes(options: never): number;
  /** The page that makes a match. With `?edit=ID`, it changes that lobby instead. */
  form: string;
  /** Whether a match with these options is played with the phone in a pocket. */
  slow(options: never): boolean;
  rules: string;
  links: PageLink[];
  /**
   * Shown to the host in the lobby and the menu, with `?match=ID` added. The lobby puts a `foremost` one at its top,
   * and an event's organiser gets it with `?event=ID`.
   */
  hostLinks: (PageLink & { foremost?: true })[];
  pages: PageSpec[];
}
