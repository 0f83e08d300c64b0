import type { Typed } from "../../rules/game.ts";
import { refuse } from "../../wire/errors.ts";
import { LIMITS } from "../../wire/limits.ts";
import { digest } from "../keys.ts";
import type { OpenMatch } from "./open.ts";
import { needHost, needSeat, type Rights } from "./rights.ts";

export interface Photo {
  type: string;
  bytes: ArrayBuffer;
}

const SCHEMA = `CREATE TABLE IF NOT EXISTS photos (
  id INTEGER PRIMARY KEY, seat TEXT NOT NULL, digest TEXT NOT NULL, type TEXT NOT NULL, bytes BLOB NOT NULL
)`;

/** Gives the photo's number. The same picture sent again gets the same number, so a retry is safe. */
export function addPhoto(match: OpenMatch, rights: Rights, seat: string, photo: Photo): number {
  needSeat(rights, seat);
  const { game, setup, situation } = match;
  const { sql } = match.log;
  if (situation.status !== "playing" || !game.photos?.mayAdd(setup, situation.state, seat)) throw refuse("not-allowed");
  sql.exec(SCHEMA);
  const print = digest(new Uint8Array(photo.bytes));
  const own = sql.exec<{ id: number; digest: string }>("SELECT id, digest FROM photos WHERE seat = ?", seat).toArray();
  const repeated = own.find((row) => row.digest === print);
  if (repeated) return repeated.id;
  if (own.length >= LIMITS.photosPerSeat) throw refuse("too-many-photos");
  const insert = "INSERT INTO photos (seat, digest, type, bytes) VALUES (?, ?, ?, ?) RETURNING id";
  return sql.exec<{ id: number }>(insert, seat, print, photo.type, photo.bytes).one().id;
}

function stored({ log: { sql } }: OpenMatch, id: number): (Photo & { seat: string }) | undefined {
  if (sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'photos'").toArray().length === 0) return undefined;
  const query = "SELECT seat, type, bytes FROM photos WHERE id = ?";
  return sql.exec<{ seat: string; type: string; bytes: ArrayBuffer }>(query, id).toArray()[0];
}

/** A photo that this viewer may not see is answered like one that does not exist. */
export function readPhoto(match: OpenMatch, { viewer }: Rights, id: number): Photo {
  const { game, setup, situation } = match;
  const row = stored(match, id);
  if (!row?.bytes.byteLength || !game.photos?.maySee(setup, situation.state, viewer, { id, seat: row.seat })) {
    throw refuse("no-photo");
  }
  return { type: row.type, bytes: row.bytes };
}

/** Its row stays, empty: so its number is not given again, and a retried upload cannot bring the picture back. */
export function deletePhoto(match: OpenMatch, rights: Rights, id: number): void {
  needHost(rights);
  const { photos } = match.game;
  const row = stored(match, id);
  if (!row || !photos) throw refuse("no-photo");
  if (row.bytes.byteLength === 0) return;
  match.record(match.after(photos.deleted(match.situation.state, id), Date.now()));
  match.log.sql.exec("UPDATE photos SET bytes = x'' WHERE id = ?", id);
}

/** A picture that the setup itself holds. One that may not be seen yet is answered like one that does not exist. */
export function readPicture({ game, setup, situation: { state } }: OpenMatch, { viewer }: Rights, id: string): Photo {
  const picture = state === null ? undefined : game.picture?.(setup, state, viewer, id);
  const [, type, base64] = /^data:(.+?);base64,(.+)/.exec(picture ?? "") ?? [];
  if (!type || !base64) throw refuse("no-photo");
  return { type, bytes: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer };
}

export function needOwnPhoto(match: OpenMatch, seat: string, action: Typed): void {
  const id = match.game.photos?.quoted(action);
  if (id !== undefined && stored(match, id)?.seat !== seat) throw refuse("no-photo");
}
