import pLimit from "p-limit";
import type { Client } from "./race.ts";

const kept = new Map<string, Promise<Blob>>();

/** Photos and pictures never change, so a page asks for each once, however many of its parts show it. */
function once(match: Client, name: string, download: () => Promise<Blob>): Promise<Blob> {
  const key = `${match.snapshot.peek().id}/${name}`;
  const blob = kept.get(key) ?? download();
  kept.set(key, blob);
  blob.catch(() => kept.delete(key));
  return blob;
}

/** Asked for all together, a day's photos would share a phone's connection until every one had timed out. */
const inTurn = pLimit(3);

/** A judge is waiting for an `urgent` one, so it does not queue. */
export function fetchPhoto(match: Client, id: number, urgent = false): Promise<Blob> {
  const download = (): Promise<Blob> => match.photo(id);
  return once(match, `photos/${id}`, urgent ? download : () => inTurn(download));
}

export const fetchPicture = (match: Client, id: string): Promise<Blob> =>
  once(match, `pictures/${id}`, async () => (await match.picture?.(id)) as Blob);
