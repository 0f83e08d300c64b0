import { isDeepStrictEqual } from "node:util";
import { distance } from "../../rules/reload-ctf/hex.ts";
import { SEATS } from "../../rules/reload-ctf/seats.ts";
import type { Action, Hex, Seat, View } from "../../rules/reload-ctf/types.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import { type Client, newMove, type Seated } from "../client.ts";
import { button, type TapKind } from "../tap/kind.ts";

const BRIDGE = {
  name: "Bridge",
  hexes: [
    { at: "0,0", terrain: "hq", team: "red" },
    { at: "1,0", terrain: "village" },
    { at: "2,0", terrain: "hq", team: "blue" },
  ],
};

const hex = (at: Hex): string => `[data-hex="${at}"]`;
const choice = (name: string): string => `.rl-panel >> ${button(name)}`;
const RED = '[aria-label*="Red 1"]';

const see = (client: Client, { path, tokens }: Seated, seat: Seat): Promise<Snapshot<View, Action>> =>
  client.call(path, { token: tokens[seat] });

/** Plays the first listed action that has these fields, if there is one. */
async function play(client: Client, seated: Seated, seat: Seat, wanted: Partial<Action>): Promise<void> {
  const { version, actions } = await see(client, seated, seat);
  const action = actions[seat]?.find((one) => isDeepStrictEqual({ ...one, ...wanted }, one));
  const asking = action && { token: seated.tokens[seat], body: newMove(seat, version, action) };
  if (asking) await client.call(`${seated.path}/actions`, asking);
}

async function setUp(client: Client, map?: object): Promise<Seated> {
  const seated = await client.seat({ game: "reload-ctf", options: { characters: "none", map } }, SEATS);
  for (const seat of SEATS) await play(client, seated, seat, { type: "keep" });
  return seated;
}

async function land(client: Client, seated: Seated, seat: Seat, at: Hex): Promise<void> {
  await play(client, seated, seat, { type: "respawn", at });
  await play(client, seated, seat, { type: "equip" });
}

/** On the usual island, from the HQ to the nearest crate. */
const running: TapKind = async (client) => {
  const seated = await setUp(client);
  const { map, crates } = (await see(client, seated, "red1")).view as View;
  const home = map.hexes.find(({ team }) => team === "red")?.at as Hex;
  const crate = crates.map(({ at }) => at).sort((one, other) => distance(home, one) - distance(home, other))[0] as Hex;
  await land(client, seated, "red1", home);
  const run = [
    { press: hex(crate) },
    {
      press: choice("Run here"),
      timed: { name: "RELOAD, a run: the pawn sets off", shown: `${hex(home)}:not(${RED})` },
    },
  ];
  return {
    path: `/m/${seated.id}#token=${seated.tokens.red1}`,
    taps: [
      ...run,
      { press: button("Undo"), timed: { name: "RELOAD, undo: the pawn is back", shown: hex(home) + RED } },
      ...run,
      { press: button("Open$") },
      { press: choice("Open the"), timed: { name: "RELOAD, opening a crate: it shakes", shown: ".rl-rolling" } },
    ],
  };
};

const fighting: TapKind = async (client) => {
  const seated = await setUp(client, BRIDGE);
  await land(client, seated, "red1", "1,0");
  await play(client, seated, "red1", { type: "end-turn" });
  await land(client, seated, "blue1", "2,0");
  await play(client, seated, "blue1", { type: "run", to: "1,0" });
  return {
    path: `/m/${seated.id}#token=${seated.tokens.blue1}`,
    taps: [
      { press: '[data-spot="row:close"]' },
      { press: choice("Fight Red 1"), timed: { name: "RELOAD, a fight: the dice roll", shown: ".rl-rolling" } },
    ],
  };
};

export const tapKinds = [running, fighting];
