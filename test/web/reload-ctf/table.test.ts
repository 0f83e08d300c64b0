import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { joined, partsOf } from "../../../rules/reload-ctf/choice.ts";
import { engine } from "../../../rules/reload-ctf/engine.ts";
import { SEATS } from "../../../rules/reload-ctf/seats.ts";
import { anyOf, CONTESTANTS, setupOf } from "../../../rules/reload-ctf/trial/match.ts";
import { seeded } from "../../../rules/seeded.ts";
import { aimsOf, choicesFor, routesOf, toggleEdge, upgrades } from "../../../web/reload-ctf/table/advice/choices.ts";
import { labelOf } from "../../../web/reload-ctf/table/advice/labels.tsx";
import { reasonsFor } from "../../../web/reload-ctf/table/advice/reasons.ts";
import { createControls } from "../../../web/reload-ctf/table/controls.ts";
import { keeping, questionOf } from "../../../web/reload-ctf/table/Draft.tsx";
import { sentenceOf } from "../../../web/reload-ctf/table/Log.tsx";
import { duelsOf } from "../../../web/reload-ctf/table/sheets/Fight.tsx";
import { ROWS } from "../../../web/reload-ctf/table/types.ts";
import { language, loadTexts } from "../../../web/shell/language.ts";

const CROWDED = {
  hexes: [
    { at: "-1,0", terrain: "hq", team: "red", crate: 3 },
    { at: "2,0", terrain: "hq", team: "blue", crate: 3 },
    { at: "0,0", terrain: "village", crate: 3, beacons: 3 },
    { at: "1,0", terrain: "village", crate: 2 },
    { at: "0,-1", terrain: "jungle", crate: 3, portal: true },
    { at: "1,-1", terrain: "mountain", crate: 2 },
    { at: "0,1", terrain: "tower", crate: 3, beacons: 1 },
    { at: "1,1", terrain: "village", crate: 3, portal: true },
  ],
  walls: [["0,0", "0,1"]],
};
const SETUPS = [setupOf({ map: CROWDED, superstar: 999 }), setupOf({ map: CROWDED, superstar: 999 }), setupOf({})];
const json = JSON.stringify;

/** Every decision of a match in which a bot makes one move in three, so that flags get carried, and chance the rest. */
function decisionsOf(seed) {
  const random = seeded(seed);
  const moment = { now: 0, random };
  const setup = SETUPS[seed % SETUPS.length];
  const decisions = [];
  for (let { state } = engine.start(setup, moment); !state.result; ) {
    const seat = SEATS.find((one) => engine.actions(setup, state, one).length > 0);
    const actions = engine.actions(setup, state, seat);
    const view = engine.view(setup, state, { seats: [seat], host: false });
    const action = random(3) === 0 ? CONTESTANTS.normal(view, seat, actions, random) : anyOf(actions, random);
    const step = engine.apply(setup, state, seat, action, moment);
    decisions.push({ turn: { view, seat, actions }, setup, state, events: step.events });
    state = step.state;
  }
  return decisions;
}

/** Every panel that touches alone can open, with its buttons. */
function panelsOf(turn) {
  const { equipped, backpack } = turn.view.characters[turn.seat];
  const moves = routesOf(turn);
  const foci = [
    ...turn.view.map.hexes.map(({ at }) => ({ kind: "hex", at })),
    ...ROWS.map((row) => ({ kind: "row", row })),
    ...[...equipped, ...backpack].map((card) => ({ kind: "card", card })),
    { kind: turn.view.phase === "adjust" ? "gear" : "end" },
  ];
  const panels = [];
  for (const focus of foci) {
    const choices = choicesFor(turn, focus, moves);
    panels.push({ focus, choices, reasons: () => reasonsFor(turn, focus, moves) });
    foci.push(...choices.flatMap(({ next }) => next ?? []));
    if (focus.kind !== "walls") continue;
    const walls = aimsOf(turn, focus).map((at) => ({ kind: "walls", edges: toggleEdge(turn, focus.edges, at) }));
    foci.push(...walls.filter(({ edges }) => edges.length > focus.edges.length));
  }
  return panels;
}

const tableFor = ({ view }) =>
  createControls(
    { log: signal([]), snapshot: signal({ view, version: 1, you: [], actions: {}, seats: [] }) },
    routesOf,
  );

await Promise.all([loadTexts("en"), loadTexts("pt")]);
const decisions = Array.from({ length: Number(process.env.TABLE_MATCHES ?? 24) }, (_, seed) =>
  decisionsOf(seed),
).flat();
const turns = decisions.filter(({ turn }) => !questionOf(turn)).map((one) => ({ ...one, panels: panelsOf(one.turn) }));

test("the panels offer exactly the actions that the server lists", () => {
  const kinds = new Set();
  for (const { turn, panels } of turns) {
    const buttons = panels
      .flatMap(({ choices }) => choices)
      .filter(({ next, actions }) => !next && actions.length === 1);
    expect(new Set(buttons.map(({ actions }) => json(actions[0])))).toEqual(
      new Set(turn.actions.map((one) => json(one))),
    );
    for (const { type, what, ...details } of turn.actions)
      kinds.add([type, what, ...Object.keys(details)].filter(Boolean).join(" "));
  }
  const rare = ["done", "drop-flag", "pass-flag stow", "loot flag stow", "loot crate stars from", "give beacon"];
  for (const kind of [...rare, "use card at piece", "build demolish piece at"]) expect(kinds).toContain(kind);
});

test("every way to keep drawn cards can be picked, in either order", () => {
  for (const { turn } of decisions.filter(({ turn }) => questionOf(turn) === "keep")) {
    for (const action of turn.actions.filter(({ type }) => type === "keep")) {
      expect(keeping(turn, action.cards.toReversed())).toBe(action);
    }
  }
});

test("a route or a swap of cards is legal at every step, and is sent as one action that stands for them all", () => {
  for (const { turn, setup, state, panels } of turns) {
    for (const { actions } of [...panels.flatMap(({ choices }) => choices), ...upgrades(turn)]) {
      if (actions.length < 2) continue;
      expect(partsOf(joined(actions))).toEqual(actions);
      let step = { state };
      for (const action of actions) {
        step = engine.apply(setup, step.state, turn.seat, action, { now: 0, random: () => 0 });
        if (step.refused) expect.fail(`${json(actions)}: ${step.refused}`);
      }
    }
  }
});

test("an action row, a hex out of reach or a backpack card that cannot be used says why", () => {
  for (const { turn, panels } of turns) {
    const { at, equipped } = turn.view.characters[turn.seat];
    for (const { focus, choices, reasons } of panels) {
      const elsewhere = focus.kind === "hex" && focus.at !== at;
      const row = focus.kind === "row" && !turn.actions.some(({ type }) => type === focus.row);
      const card = focus.kind === "card" && !equipped.includes(focus.card) && aimsOf(turn, focus).length === 0;
      const silent = (elsewhere || row || card) && choices.length === 0 && reasons().length === 0;
      if (silent) expect.fail(`${json(focus)} is silent in phase ${turn.view.phase}`);
    }
  }
});

test.each(["en", "pt"])("no two buttons of a panel read the same, and the log has no gaps: %s", (wanted) => {
  language.value = wanted;
  for (const { turn, panels, events } of turns) {
    const table = tableFor(turn);
    const sentences = events.map((event) => sentenceOf(table, event));
    for (const { choices } of panels) {
      const labels = choices.map((choice) => labelOf(table, turn, choice));
      if (new Set(labels).size < labels.length || labels.includes("")) expect.fail(json(labels));
      sentences.push(...labels);
    }
    expect(sentences.join(" ")).not.toMatch(/undefined|null|NaN|\d,-?\d|(red|blue)[12]/);
  }
});

test("a fight is laid out with every skull that was rolled and every pair that the rules compared", () => {
  const fights = decisions.flatMap(({ events }) => events.filter(({ type }) => type === "fight"));
  expect(fights.length).toBeGreaterThan(50);
  for (const fight of fights) {
    const duels = duelsOf(fight);
    for (const side of ["attacker", "target"]) {
      const skulls = fight.dice[side].filter((face) => face === "skull");
      expect(duels.filter((duel) => duel[side] === "skull")).toHaveLength(skulls.length);
    }
    expect(duels.slice(duels.length - fight.pairs.length)).toMatchObject(fight.pairs);
  }
});
