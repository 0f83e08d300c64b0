import * as v from "valibot";
import { rankBy } from "../../rules/ranking.ts";

// A game for three sides, none of them red or blue, whose seats are not named after them. Each seat holds a secret
// number, and stepping adds it to its side's score and draws another. The first side to the goal wins.

const SIDES = ["green", "purple", "navy"];
const SEATS = { north: "green", east: "purple", south: "navy", west: "navy" };
const REMATCH = { north: "east", east: "north", south: "south", west: "west" };

const playing = ({ out }) => SIDES.filter((side) => !out.includes(side));
const mayStep = (state, seat) => !state.result && playing(state).includes(SEATS[seat]);
const sees = ({ seats }, seat) => seats.some((own) => SEATS[own] === SEATS[seat]);
const ended = (state, result) => ({ state: { ...state, result }, events: [{ type: "ended", ...result }] });

export const toy = {
  id: "toy",
  can: { lendSeats: true, botsReport: false, callOfficials: false },
  format: 2,
  upgradeSetup: ({ target }) => ({ goal: target }),
  upgrade: ({ points, ...state }) => ({ ...state, score: points }),
  options: v.strictObject({ goal: v.optional(v.number(), 60) }),
  action: v.object({ type: v.literal("step") }),
  refusals: { "not-playing": "That seat is not playing." },

  title: () => "Three hills",
  publicOptions: (setup) => setup,
  sides: () => SIDES,
  seats: () => Object.entries(SEATS).map(([seat, side]) => ({ seat, side, rematchSeat: REMATCH[seat] })),
  start: (_setup, { random }) => ({
    state: {
      score: Object.fromEntries(SIDES.map((side) => [side, 0])),
      held: Object.fromEntries(Object.keys(SEATS).map((seat) => [seat, 1 + random(3)])),
      most: 3,
      out: [],
      result: null,
    },
    events: [],
  }),
  actions: (_setup, state, seat) => (mayStep(state, seat) ? [{ type: "step" }] : []),
  awaits: (_setup, state, seat) => mayStep(state, seat),
  apply({ goal }, before, seat, _action, { random }) {
    if (!mayStep(before, seat)) return { refused: "not-playing" };
    const side = SEATS[seat];
    const drawn = 1 + random(before.most);
    const score = { ...before.score, [side]: before.score[side] + before.held[seat] };
    const state = { ...before, score, held: { ...before.held, [seat]: drawn } };
    if (score[side] >= goal) return ended(state, { winners: [side], reason: "goal" });
    return { state, events: [{ type: "drew", seat, drawn }] };
  },
  resign(_setup, before, side) {
    const state = { ...before, out: [...before.out, side] };
    const left = playing(state);
    return left.length === 1 ? ended(state, { winners: left, reason: "resigned" }) : { state, events: [] };
  },
  out: (state) => state.out,
  rule: (_setup, state, ruling) => ended(state, ruling),
  deadline: () => null,
  expire: (_setup, state) => ({ state, events: [] }),

  view: (_setup, { score, held }, viewer) => ({
    score,
    held: Object.fromEntries(Object.entries(held).filter(([seat]) => sees(viewer, seat))),
  }),
  tell: (event, viewer) => (event.type === "drew" && !sees(viewer, event.seat) ? { ...event, drawn: null } : event),
  score: (_setup, { score }) => score,
  ranking: (_setup, { score, out, result }) =>
    rankBy(SIDES, (side) => [Number(result?.winners.includes(side) ?? 0), Number(!out.includes(side)), score[side]]),
  result: (state) => state.result,
  bot: { due: () => 0, choose: ({ actions }) => actions[0] },
};

/** For the contract: what a side holds, and what is yet to be drawn, made different. */
export const TOY_SECRETS = {
  disguise(state, side) {
    for (const [seat, of] of Object.entries(SEATS)) if (of === side) state.held[seat] = 9;
  },
  stack: (state) => Object.assign(state, { most: 1 }),
};
