import { FIRST_SNAPSHOT } from "../../../common/opening.ts";
import { MOST_TEAMS } from "../../../rules/event/types.ts";
import type { Typed } from "../../../rules/game.ts";
import { ALL_TEAMS } from "../../../rules/territories/teams.ts";
import { LIMITS } from "../../../wire/limits.ts";
import type { Created, Snapshot } from "../../../wire/snapshot.ts";
import { type Client, type NewMatch, newMove, type Seated } from "../../client.ts";
import { nextStep } from "../conquest.ts";
import { largestBoard } from "../largest.ts";

const game = "territories";
const [FIRST] = ALL_TEAMS;

export const LARGEST: NewMatch = { game, options: { board: largestBoard(), teams: ALL_TEAMS.length, photos: true } };

export const LARGEST_EVENT = {
  game,
  options: { board: largestBoard() },
  name: "Cup",
  format: "knockout",
  teams: Array.from({ length: MOST_TEAMS.knockout }, (_, index) => `${index} `.padEnd(LIMITS.nameLength, "ã")),
};

/** The header and the end of a JPEG, which is all that the server reads, at the limit in bytes. */
export const LARGEST_PHOTO = new Uint8Array(LIMITS.photoBytes);
LARGEST_PHOTO.set([0xff, 0xd8, 0xff, 0xe0, 0, 2, 0xff, 0xc0, 0, 17, 8, 4, 0, 4, 0]);
LARGEST_PHOTO.set([0xff, 0xd9], LIMITS.photoBytes - 2);

/** The largest of each thing that a route can be asked about. */
export interface Scene {
  /** Every team is invited, so its host is shown a QR code for each. */
  lobby: Created;
  /** Its first team is in a challenge, and so may send a photo. */
  match: Seated;
  /** As long a match as still has its snapshot in its page. */
  inlined: Seated;
  event: Created;
}

async function move(client: Client, { path, tokens }: Seated): Promise<void> {
  const token = tokens[FIRST];
  const { version, actions } = await client.call<Snapshot>(path, { token });
  await client.call(`${path}/actions`, { token, body: newMove(FIRST, version, nextStep(actions[FIRST]) as Typed) });
}

async function longestInlined(client: Client): Promise<Seated> {
  const isInlined = async ({ id }: Seated): Promise<boolean> =>
    (await (await client.send(`/m/${id}`)).text()).includes(FIRST_SNAPSHOT);
  const territories = largestBoard().territories.map(({ name }) => ({ name, challenge: name }));
  const match = { game, options: { board: { name: "Plain", territories }, judge: "honour" } };
  const [ahead, behind] = [
    await client.seat(match, ALL_TEAMS.slice(0, 2)),
    await client.seat(match, ALL_TEAMS.slice(0, 2)),
  ];
  for (let lead = 0; lead < 4; lead++) await move(client, ahead);
  while (await isInlined(ahead)) await Promise.all([move(client, ahead), move(client, behind)]);
  if (!(await isInlined(behind))) throw new Error("The page holds no snapshot.");
  return behind;
}

export async function arrangeScene(client: Client): Promise<Scene> {
  const lobby = await client.call<Created>("/api/matches", { body: { ...LARGEST, seating: "invite" } });
  for (const seat of ALL_TEAMS) {
    await client.call(`/api/matches/${lobby.id}/seats`, {
      token: lobby.hostToken,
      body: { seats: [seat], name: seat },
    });
  }
  const match = await client.seat(LARGEST, ALL_TEAMS);
  for (let step = 0; step < 2; step++) await move(client, match);
  return {
    lobby,
    match,
    inlined: await longestInlined(client),
    event: await client.call<Created>("/api/events", { body: LARGEST_EVENT }),
  };
}
