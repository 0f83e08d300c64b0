import type { Text, Viewer } from "../game.ts";
import { inLanguage } from "../text.ts";
import { amended } from "./amendments.ts";
import type { Territory } from "./board.ts";
import { inOrder } from "./choices.ts";
import { canOverturn, recent, waiting } from "./claims.ts";
import { obstacle } from "./conditions.ts";
import { lockedBy } from "./ending.ts";
import { shownPicture } from "./photos.ts";
import { isLink } from "./pictures.ts";
import type { Code } from "./refusals.ts";
import { isOfficial, isOfTeam, readsChallenge, runsTheMatch, seesPhotoOf } from "./rights.ts";
import { perTeam, type Team, teamsIn } from "./teams.ts";
import {
  hidden,
  hiddenId,
  hintMinutesOf,
  inPlay,
  isTyped,
  needsCode,
  onBoard,
  pointsOf,
  revealed,
  setAside,
} from "./territory.ts";
import type { Bonus, Card, Chance, Claim, Doing, Ending, Options, Revealed, Setup, State } from "./types.ts";

interface Wording {
  name: string;
  challenge: string | null;
  /** Once the team has paid for it. */
  hint?: string;
}

type Public = Pick<Territory, "points" | "lat" | "lon" | "outline" | "address" | "drawing" | "photo" | "qr">;

export interface TerritoryView extends Wording, Public, Pick<Territory, "choices" | "tries" | "answers" | "code"> {
  id: string;
  /** A link, or true for one that `GET /pictures/:id` serves. */
  picture?: string | true;
  /** What its hint costs. It comes with the challenge, if there is a hint. */
  hintMinutes?: number;
  /** The same in Portuguese, on a board written in both languages. */
  pt?: Wording;
  typed: boolean;
  /** Only the reserve has hidden and set-aside ones. */
  status: "hidden" | "aside" | "neutral" | "owned";
  owner: Team | null;
  locked: boolean;
  bars: Partial<Record<Team, number>>;
}

export interface TeamView {
  score: number;
  locked: number;
  handSize: number;
  hand: Card[] | null;
  /** For each trump in the hand, why it cannot be played now, or null if it can. */
  obstacles: Partial<Record<Card, Code | null>> | null;
  /** It resigned or was taken out. */
  out: boolean;
  doing: Doing | null;
  /** The territory that it walks to while its claim waits for a verdict. */
  heading: string | null;
  since: number;
  lastAt: string | null;
  chance: Chance | null;
  /** The board has closed, and this team's steal may still finish. */
  mayFinish: boolean;
}

export interface ClaimView extends Omit<Claim, "realTime" | "from"> {
  name: Text;
  canOverturn: boolean;
  /** It had a photo, which the host has deleted. */
  photoDeleted?: true;
}

/** Every time is absolute. While `pausedAt` is set, what is left on a clock is its deadline minus `pausedAt`. */
export interface View {
  board: { name: Text; note: Text | null };
  options: Options;
  endsAt: number;
  closesAt: number | null;
  pausedAt: number | null;
  finishedAt: number | null;
  ending: Ending | null;
  /** An official has changed the board since the end. */
  corrected: boolean;
  hidden: number;
  aside: number;
  deck: number;
  discards: number;
  territories: TerritoryView[];
  /** Only the teams of this match have a key. */
  teams: Record<Team, TeamView>;
  shuffle: State["shuffle"];
  /** Those waiting for a verdict, oldest first. */
  claims: ClaimView[];
  /** The recent settled claims, oldest first. Everyone gets them, since a host who plays has only a seat's view. */
  verdicts: ClaimView[];
  /** Settled claims: all that are kept for whoever runs the match, and for others those with a photo they may see. */
  history: ClaimView[];
  /** Hidden and set-aside territories, for officials. */
  reserve: TerritoryView[] | null;
  message: State["message"];
  galleryOpen: boolean;
  /** Oldest first. A team's `score` includes those that stand. */
  bonuses: Bonus[];
}

interface Lens {
  setup: Setup;
  state: State;
  viewer: Viewer;
  official: boolean;
}

const absolute = (state: State, time: number | null): number | null => (time === null ? null : state.origin + time);

function statusOf(state: State, territory: Revealed): TerritoryView["status"] {
  if (territory.status === "in-play") return territory.owner ? "owned" : "neutral";
  return state.territories.includes(territory) ? "aside" : "hidden";
}

/** A team that is doing its Second Chance is not kept out by the bar of its first attempt. */
function barsOn(state: State, { id, bars }: Revealed): TerritoryView["bars"] {
  const shown: TerritoryView["bars"] = {};
  for (const [team, until] of Object.entries(bars) as [Team, number][]) {
    if (state.teams[team].doing?.territory !== id) shown[team] = state.origin + until;
  }
  return shown;
}

function territoryView({ setup, state, viewer, official }: Lens, territory: Revealed): TerritoryView {
  const printed = onBoard(setup, territory);
  const { name, challenge, points, lat, lon, outline, address, answers, drawing, photo, choices, tries, code } =
    printed;
  const readable = readsChallenge(viewer, territory);
  const hint = official || territory.hinted?.some((team) => isOfTeam(viewer, team)) ? printed.hint : undefined;
  const picture = shownPicture(viewer, territory, printed);
  const wording = (language: "en" | "pt"): Wording => ({
    name: inLanguage(name, language),
    challenge: readable ? inLanguage(challenge, language) : null,
    ...(hint && { hint: inLanguage(hint, language) }),
  });
  return {
    id: territory.id,
    ...wording("en"),
    ...([name, challenge, hint].some((text) => typeof text === "object") && { pt: wording("pt") }),
    points,
    typed: isTyped(printed),
    status: statusOf(state, territory),
    owner: territory.owner,
    locked: territory.locked,
    bars: barsOn(state, territory),
    ...(lat !== undefined && { lat, lon }),
    ...(outline && { outline }),
    ...(address && { address }),
    ...(drawing && { drawing }),
    ...(picture && { picture: isLink(picture) ? picture : true }),
    ...(photo !== undefined && { photo }),
    ...(needsCode(printed) && { qr: true }),
    ...(readable && printed.hint && { hintMinutes: hintMinutesOf(setup, printed) }),
    ...(readable && choices && { choices: inOrder(choices) }),
    ...(readable && tries && isTyped(printed) && { tries }),
    ...(official && answers && { answers }),
    ...(official && code && { code }),
  };
}

function doingView(state: State, { wrong, ...doing }: Doing, readsAnswers: boolean): Doing {
  return { ...doing, deadline: absolute(state, doing.deadline), ...(readsAnswers && wrong && { wrong }) };
}

function teamView({ setup, state, viewer, official }: Lens, team: Team): TeamView {
  const { hand, out, doing, heading, since, lastAt, chance } = state.teams[team];
  const own = isOfTeam(viewer, team);
  return {
    score: pointsOf(setup, state, team),
    locked: lockedBy(state, team),
    handSize: hand.length,
    hand: own ? hand : null,
    obstacles: own ? Object.fromEntries(hand.map((card) => [card, obstacle(setup, state, team, card)])) : null,
    out,
    doing: doing && doingView(state, doing, own || official),
    heading,
    since: state.origin + since,
    lastAt,
    chance: chance && { territory: chance.territory, deadline: state.origin + chance.deadline },
    mayFinish: state.ending === "settled" && doing !== null && doing.stage !== "verdict",
  };
}

function claimView({ setup, state, viewer, official }: Lens, claim: Claim): ClaimView {
  const { id, team, territory, steal, unverified, status, held } = claim;
  const photo = seesPhotoOf(setup, state, viewer, claim) ? claim.photo : null;
  const deleted = photo !== null && state.deletedPhotos?.includes(photo);
  return {
    id,
    team,
    territory,
    name: onBoard(setup, revealed(state, territory)).name,
    steal,
    unverified,
    status,
    held,
    madeAt: claim.realTime ?? state.origin + claim.madeAt,
    deadline: absolute(state, claim.deadline),
    photo: deleted ? null : photo,
    ...(deleted && { photoDeleted: true }),
    wrongAnswer: official ? claim.wrongAnswer : null,
    canOverturn: canOverturn(state, claim),
  };
}

/**
 * Whatever leaves this list is replaced by its last entry. In the board's order, each reveal would move half of the
 * entries up, and a delta would have to send them all again.
 */
function reserve({ setup, state }: Lens): Revealed[] {
  const indexes = [...setup.board.territories.keys()];
  const gone = state.territories.filter(({ status }) => status !== "aside").map(({ index }) => index);
  for (const index of new Set([...gone, ...state.struck])) indexes.copyWithin(indexes.indexOf(index), -1).pop();
  const aside = new Map(setAside(state).map((territory) => [territory.index, territory]));
  const untouched = { status: "aside" as const, owner: null, locked: false, readBy: [], bars: {} };
  return indexes.map((index) => aside.get(index) ?? { id: hiddenId(index), index, ...untouched });
}

export function view(printed: Setup, state: State, viewer: Viewer): View {
  const setup = amended(printed, state);
  const lens = { setup, state, viewer, official: isOfficial(viewer) };
  const { board, ...options } = setup;
  const { origin, shuffle } = state;
  const remembered = (claim: Claim): boolean =>
    claim.status !== "waiting" &&
    (runsTheMatch(viewer) || (claim.photo !== null && seesPhotoOf(setup, state, viewer, claim)));
  return {
    board: { name: board.name, note: board.note ?? null },
    options,
    endsAt: origin + state.endsAt,
    closesAt: absolute(state, state.closesAt),
    pausedAt: absolute(state, state.pausedAt),
    finishedAt: absolute(state, state.finishedAt),
    ending: state.ending,
    corrected: state.corrected ?? false,
    hidden: hidden(setup, state).length,
    aside: setAside(state).length,
    deck: state.deck.length,
    discards: state.discards.length,
    territories: inPlay(state).map((territory) => territoryView(lens, territory)),
    teams: perTeam(teamsIn(state), (team) => teamView(lens, team)),
    shuffle: shuffle && { ...shuffle, since: origin + shuffle.since, deadline: origin + shuffle.deadline },
    claims: waiting(state).map((claim) => claimView(lens, claim)),
    verdicts: recent(state).map((claim) => claimView(lens, claim)),
    history: state.claims.filter(remembered).map((claim) => ({
      ...claimView(lens, claim),
      // After the end, this list is only a gallery to those who do not run the match.
      ...(state.result && !runsTheMatch(viewer) && { canOverturn: false }),
    })),
    reserve: lens.official ? reserve(lens).map((territory) => territoryView(lens, territory)) : null,
    message: state.message,
    galleryOpen: state.galleryOpen,
    bonuses: state.bonuses ?? [],
  };
}
