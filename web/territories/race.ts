import { playerName, seatOf } from "../../common/names.ts";
import type { Ranking } from "../../rules/game.ts";
import type { LogEvent } from "../../rules/territories/events.ts";
import { type Team, teamsIn } from "../../rules/territories/teams.ts";
import type { Action, Card, Doing } from "../../rules/territories/types.ts";
import type { ClaimView, TerritoryView, View } from "../../rules/territories/view.ts";
import { isServiceEvent } from "../../wire/snapshot.ts";
import type { MatchClient } from "../match/client.ts";
import { language } from "../shell/language.ts";

export type Client = MatchClient<View, Action, LogEvent>;

/** The match as one person has it in front of them. Every part of the screen is drawn from this. */
export interface Race {
  match: Client;
  view: View;
  teams: Team[];
  /** There are more than two teams, so a screen shows a ranking, and keeps quiet about other teams' affairs. */
  many: boolean;
  ranking: Ranking<Team>;
  /** The team this person plays for or follows. */
  team: Team | null;
  /** What the server lets them do. */
  actions: Action[];
  act(action: Action, photo?: Blob): Promise<boolean>;
  /** A move that changes what the team is doing has not been answered yet. */
  moving: boolean;
  /** They may pause, correct and so on. */
  commanding: boolean;
  /** It is shown on a projector, which nobody presses or scrolls. */
  big: boolean;
  teamName(team: Team): string;
  /** In the reader's language. */
  territories: TerritoryView[];
  territory(id: string | undefined): TerritoryView | undefined;
}

export const inReadersLanguage = (territory: TerritoryView): TerritoryView =>
  language.value === "pt" ? { ...territory, ...territory.pt } : territory;

const STEPS: Action["type"][] = ["cancel", "begin", "report", "answer", "hint"];

/** An action about the team's attempt, which the rules accept with or without its territory. */
export const isStep = ({ type }: { type: string }): boolean => STEPS.some((step) => step === type);

const changesCourse = (action: Action): boolean =>
  action.type === "play"
    ? ["steal", "second-chance"].includes(action.card)
    : action.type === "travel" || action.type === "scan" || (isStep(action) && action.type !== "hint");

/** `preferred` decides which team is shown to someone who holds several. */
export function raceOf(match: Client, preferred: Team = "red", big = false): Race {
  const { view, you, follows, seats, actions, commands, ranking } = match.snapshot.value;
  const teams = teamsIn(view);
  const team = [preferred, ...teams].find((side) => you.includes(side) || follows.includes(side)) ?? null;
  const seat = team ?? you[0] ?? "";
  const territories = view.territories.map(inReadersLanguage);
  const attempt = team ? view.teams[team].doing?.territory : undefined;
  return {
    match,
    view,
    teams,
    many: teams.length > 2,
    ranking: ranking as Ranking<Team>,
    team,
    actions: actions[seat] ?? [],
    // A step may wait for signal, so it names its territory and cannot land on another.
    act: (action, photo) =>
      match.act(seat, isStep(action) ? Object.assign({ territory: attempt }, action) : action, photo),
    moving: match.outbox.value.some((queued) => queued.seat === seat && changesCourse(queued.action)),
    commanding: !big && (match.hosting || commands.includes("message")),
    big,
    teamName: (side) => playerName(seatOf({ seats }, side), language.value),
    territories,
    territory: (id) => territories.find((territory) => territory.id === id),
  };
}

export type LoggedEvent = LogEvent & { version: number; time: number };

/** The game's own events so far, without those about seats. */
export const happenings = ({ match }: Pick<Race, "match">): LoggedEvent[] =>
  match.log.value.filter((event): event is LoggedEvent => !isServiceEvent(event));

export const aimOf = (action: Action): string | undefined => ("territory" in action ? action.territory : undefined);

export const offered = ({ actions }: Race, type: Action["type"], territory?: string): Action | undefined =>
  actions.find((action) => action.type === type && (territory === undefined || aimOf(action) === territory));

export const playsOf = ({ actions }: Race, card: Card): Action[] =>
  actions.filter((action) => action.type === "play" && action.card === card);

/** The number on a territory's tile and on its pin. */
export const numberOf = ({ id }: TerritoryView): number => Number(id.slice(1));

export const asksForPhoto = ({ view }: Race, territory: TerritoryView | undefined): boolean =>
  territory?.photo ?? (view.options.photos && !territory?.typed);

/** The claims whose photos this view shows, oldest first. A Second Chance that quotes the same photo counts once. */
export function withPhotos({ history, claims }: View): (ClaimView & { photo: number })[] {
  const pictured = [...history, ...claims].flatMap(({ photo, ...claim }) =>
    photo === null ? [] : [{ ...claim, photo }],
  );
  const distinct = new Map(pictured.map((claim) => [`${claim.territory} ${claim.photo}`, claim]));
  return [...distinct.values()].sort((a, b) => a.madeAt - b.madeAt);
}

export const hasPlaces = ({ territories }: Race): boolean => territories.some(({ lat }) => lat !== undefined);

export interface Visitor {
  team: Team;
  stage: Doing["stage"];
}

/** The teams that are going for a territory, those that walk there while a claim waits elsewhere included. */
export const visitorsOf = ({ view, teams }: Race, { id }: TerritoryView): Visitor[] =>
  teams.flatMap((team): Visitor[] => {
    const { doing, heading } = view.teams[team];
    if (doing?.territory === id) return [{ team, stage: doing.stage }];
    return heading === id ? [{ team, stage: "travel" }] : [];
  });

/** Where a team is, or is walking to. */
export const destinationOf = ({ view }: Race, team: Team): string | undefined =>
  view.teams[team].heading ?? view.teams[team].doing?.territory;
