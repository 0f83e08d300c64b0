import type { Viewer } from "../game.ts";
import type { Territory } from "./board.ts";
import { isOfTeam } from "./rights.ts";
import { perTeam, teamsIn } from "./teams.ts";
import type { Card, Claim, NoChance, Revealed, Setup, State, TeamState } from "./types.ts";
import type { ClaimView, TeamView, TerritoryView, View } from "./view.ts";

/** Stands for any words that the view leaves out. */
const UNKNOWN = "?";
const UNSEEN: Territory = { name: UNKNOWN, challenge: UNKNOWN, points: 1 };

const unseenCards = (count: number): Card[] => Array(count).fill("shuffle");

function printedFrom({ name, pt, points, lat, lon, photo, typed, qr, hintMinutes }: TerritoryView): Territory {
  return {
    name: pt && pt.name !== name ? { en: name, pt: pt.name } : name,
    challenge: UNKNOWN,
    points,
    lat,
    lon,
    photo,
    ...(typed && { answers: [UNKNOWN] }),
    ...(qr && { qr, code: UNKNOWN }),
    ...(hintMinutes !== undefined && { hint: UNKNOWN }),
  };
}

function teamFrom({ hand, handSize, obstacles, out, doing, heading, since, lastAt, chance }: TeamView): TeamState {
  // Why there is no Second Chance matters only to a team that holds the card, and that team is told.
  const [, why = "no-failure"] = obstacles?.["second-chance"]?.split("second-chance-") ?? [];
  const noChance = why as NoChance;
  return { hand: hand ?? unseenCards(handSize), out, doing, heading, since, lastAt, arrived: false, chance, noChance };
}

function claimsFrom({ claims, verdicts, history, territories }: View): Claim[] {
  const known = new Map([...history, ...verdicts, ...claims].map((claim) => [claim.id, claim]));
  /** A steal that can no longer be overturned is given its own team, whom it cannot have robbed. */
  function robbedBy({ steal, status, canOverturn, territory, team }: ClaimView): Claim["from"] {
    if (!steal) return null;
    return status === "waiting" || canOverturn ? (territories.find(({ id }) => id === territory)?.owner ?? null) : team;
  }
  return [...known.values()]
    .sort((one, other) => Number(one.id.slice(1)) - Number(other.id.slice(1)))
    .map((claim) => ({ ...claim, from: robbedBy(claim) }));
}

/**
 * A match that the rules can run on, made from a view. Its times are absolute, and its territories in play come first
 * on the board. Unseen cards, challenges, answers and territories are made up.
 */
export function imagine(view: View, viewer: Viewer): { setup: Setup; state: State } {
  const { endsAt, closesAt, pausedAt, finishedAt, ending, shuffle, message, galleryOpen, bonuses } = view;
  const own = teamsIn(view).filter((team) => isOfTeam(viewer, team));
  const board: Territory[] = [];
  const territories: Revealed[] = [];
  function reveal(printed: Territory, standing: Pick<Revealed, "id" | "status"> & Partial<Revealed>): void {
    territories.push({ index: board.push(printed) - 1, owner: null, locked: false, readBy: [], bars: {}, ...standing });
  }
  for (const territory of view.territories) {
    const { id, owner, locked, bars, challenge, hint } = territory;
    const known = { readBy: challenge === null ? [] : own, hinted: hint ? own : [] };
    reveal(printedFrom(territory), { id, status: "in-play", owner, locked, bars, ...known });
  }
  // A settled claim keeps the name of a territory that has left play.
  for (const { territory: id, name } of [...view.verdicts, ...view.history]) {
    if (!territories.some((one) => one.id === id)) reveal({ ...UNSEEN, name }, { id, status: "withdrawn" });
  }
  for (let count = 0; count < view.aside; count++) reveal(UNSEEN, { id: UNKNOWN, status: "aside" });
  board.push(...Array(view.hidden).fill(UNSEEN));
  const { name, note } = view.board;
  return {
    setup: { ...view.options, board: { name, note: note ?? undefined, territories: board } },
    state: {
      origin: 0,
      pausedAt,
      endsAt,
      closesAt,
      ending,
      finishedAt,
      result: null,
      territories,
      struck: [],
      deck: unseenCards(view.deck),
      discards: unseenCards(view.discards),
      teams: perTeam(teamsIn(view), (team) => teamFrom(view.teams[team])),
      shuffle,
      claims: claimsFrom(view),
      message,
      galleryOpen,
      bonuses,
    },
  };
}
