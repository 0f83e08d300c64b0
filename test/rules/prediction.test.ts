import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { expect, test } from "vitest";
import { reloadCtf } from "../../rules/reload-ctf/index.ts";
import { predict as predictReload } from "../../rules/reload-ctf/predict.ts";
import { seeded } from "../../rules/seeded.ts";
import { territories } from "../../rules/territories/index.ts";
import { predict as predictTerritories } from "../../rules/territories/predict.ts";
import { spelled } from "../../web/match/connection/predictions.ts";
import { boardOf, START } from "./territories/table.ts";

const SEEDS = Number(process.env.PREDICTION_SEEDS ?? 1);
const STEPS = 150;
const overTheWire = (value) => JSON.parse(JSON.stringify(value));
/** A text that is written twice reads as one that is written once. */
const asRead = (value) =>
  JSON.parse(JSON.stringify(value, (_, part) => (part?.en && part.en === part.pt ? part.en : part)));

/**
 * Plays at random. Each move's prediction must be what the server then sends, and only `excused` ones may have none.
 * Gives the types of event that were predicted.
 */
function play(game, predict, options, seed, { excused, meddle = () => undefined }) {
  const random = seeded(seed);
  const pick = (items) => items[random(items.length)];
  const setup = v.parse(game.options, options);
  const seats = game.seats(setup).map(({ seat }) => seat);
  const predicted = [];
  let now = START;
  let { state } = game.start(setup, { now, random });
  for (let step = 0; step < STEPS && !game.result(state); step++) {
    now += random(20_000);
    const moment = { now, random };
    if ((game.deadline(setup, state) ?? Infinity) <= now) {
      ({ state } = game.expire(setup, state, moment));
      continue;
    }
    const command = random(12) === 0 && meddle(pick);
    if (command) state = game.commands.apply(setup, state, command, moment, { seats: [], host: true }).state ?? state;
    const seat = pick(seats.filter((one) => game.actions(setup, state, one).length > 0).concat(seats[0]));
    const listed = game.actions(setup, state, seat);
    if (listed.length === 0) continue;
    const type = pick([...new Set(listed.map((one) => one.type))]);
    const chosen = pick(listed.filter((one) => one.type === type));
    const action = type === "answer" ? { type, text: pick(["yes", "no"]) } : chosen;
    const viewer = { seats: random(4) === 0 ? [...new Set([seat, pick(seats)])] : [seat], host: random(4) === 0 };
    const before = overTheWire(game.view(setup, state, viewer));
    const prediction = predict(before, { viewer, seat, action, now });

    let rolled = false;
    const watched = (bound) => {
      rolled = true;
      return random(bound);
    };
    const outcome = game.apply(setup, state, seat, v.parse(game.action, action), { now, random: watched });
    const where = `seed ${seed}, step ${step}, ${seat}: ${JSON.stringify(action)}`;
    if (outcome.refused) {
      expect(prediction, where).toBeNull();
      continue;
    }
    ({ state } = outcome);
    const view = game.view(setup, state, viewer);
    const events = outcome.events.flatMap((event) => game.tell(event, viewer) ?? []);
    if (!prediction) {
      expect(rolled || excused({ before, view, viewer, seat, action, events }), `${where} was not predicted`).toBe(
        true,
      );
      continue;
    }
    const acting = game.result(state) ? [] : viewer.seats;
    const actions = acting.map((one) => [one, game.actions(setup, state, one)]).filter(([, list]) => list.length > 0);
    const sent = asRead({
      view,
      events,
      spelled: events.map(spelled),
      actions: Object.fromEntries(actions),
      awaited: acting.filter((one) => game.awaits(setup, state, one)),
      score: game.score(setup, state),
      ranking: game.ranking(setup, state),
      undoable: outcome.undoable ?? false,
      rolled,
    });
    const shown = asRead({ ...prediction, spelled: prediction.events.map(spelled), rolled: false });
    // Node's comparison is many times faster, and Vitest's says what differs.
    if (!isDeepStrictEqual(shown, sent)) expect(shown, where).toEqual(sent);
    // A page knows its move by the first event, though its clock is not the server's.
    const earlier = predict(before, { viewer, seat, action, now: now - 150 });
    expect(spelled(earlier.events[0]), where).toBe(spelled(events[0]));
    predicted.push(...events.map((event) => event.type));
  }
  return predicted;
}

const matches = (count, one) => Array.from({ length: count * SEEDS }, (_, seed) => one(seed)).flat();

test("in RELOAD a move is predicted as the server plays it, unless it rolls, draws or shows a secret", () => {
  const excused = ({ before, seat, events }) =>
    before.overdue.includes(seat) ||
    events.some(({ type }) => ["trap-sprung", "reload", "lineup", "draw"].includes(type));
  const predicted = matches(6, (seed) => {
    const options = { characters: seed % 3 ? "draft" : "none", clock: seed % 4 === 1 ? "live" : "none" };
    return play(reloadCtf, predictReload, options, seed, { excused });
  });
  expect(predicted).toEqual(
    expect.arrayContaining(["character", "keep", "respawn", "equip", "run", "trap-set", "walls", "end-turn"]),
  );
});

test("in Territories a move is predicted as the server plays it, unless it draws or shows a secret", () => {
  const read = ({ territories }) => territories.filter(({ challenge }) => challenge !== null).length;
  const excused = ({ before, view, viewer, action, events }) =>
    ["answer", "hint", "scan"].includes(action.type) ||
    read(view) > read(before) ||
    (viewer.seats.length > 1 && view.territories.some(({ hint }) => hint)) ||
    (action.card === "second-chance" && view.options.arrivalMetres > 0) ||
    events.some(
      ({ type, team, territory }) =>
        type === "failed" &&
        Object.entries(before.teams).some(
          ([other, { doing }]) => other !== team && doing?.secondChance && doing.territory === territory,
        ),
    );
  const extras = [
    {},
    { answers: ["yes"], tries: 2, hint: "Think." },
    { name: { en: "Tower", pt: "Torre" }, lat: 38.7, lon: -9.1 },
    { name: { en: "Rossio", pt: "Rossio" }, points: 3, hint: "Look up." },
  ];
  const predicted = matches(12, (seed) => {
    const teams = seed % 2 === 0 ? 2 : 4;
    const board = boardOf(4 + (seed % 7));
    board.territories = board.territories.map((one, index) => ({ ...one, ...extras[seed % 2 ? index % 4 : index] }));
    const judge = ["honour", teams === 2 ? "rival" : "referee", "referee"][seed % 3];
    const options = { board, teams, judge, open: 3, startingCards: 3, moveOn: seed % 4 < 2, barMinutes: 3 };
    const meddle = (pick) => {
      const territory = `t${pick([1, 2, 3, 4, 5])}`;
      return pick([
        { type: "correct", territory, owner: pick([null, "red", "blue"]), locked: false },
        { type: "verdict", claim: `c${pick([1, 2, 3, 4, 5, 6])}`, success: pick([true, false]) },
        { type: "bonus", team: "red", points: 2, reason: "Style" },
        { type: "amend", territory, name: "Elsewhere" },
        pick([
          { type: "withdraw", territory },
          { type: "gallery", open: true },
          { type: "extend", minutes: -30 },
        ]),
      ]);
    };
    const arrivalMetres = seed % 5 === 0 ? 50 : 0;
    return play(territories, predictTerritories, { ...options, arrivalMetres }, seed, { excused, meddle });
  });
  expect(predicted).toEqual(
    expect.arrayContaining(["travelled", "turned-back", "began", "claimed", "judged", "failed", "played", "conquered"]),
  );
});
