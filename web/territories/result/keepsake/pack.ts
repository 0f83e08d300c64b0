import { strToU8, type Zippable, zipSync } from "fflate";
import { localised } from "../../../shell/language.ts";
import { patiently } from "../../../shell/problems.ts";
import { captionOf } from "../../proof/Photo.tsx";
import { dataUrlOf, shrink } from "../../proof/shrink.ts";
import { type Race, withPhotos } from "../../race.ts";
import { photoNamer, safeName } from "./names.ts";
import { pageOf } from "./page.tsx";
import { resultsCsv, territoriesCsv } from "./sheets.ts";
import { storyOf } from "./story.ts";
import { texts } from "./texts.ts";

/** The photos that have come, by number, each with its small copy for the page. A second try asks only for the rest. */
export type Shelf = Map<number, { photo: Blob; source: string }>;

export interface Packed {
  name: string;
  zip: Blob;
  photos: number;
  /** The captions of those that did not come. */
  missing: string[];
}

type Progress = (done: number, total: number) => void;

/** The page holds its photos itself, so they share what a visitor can be asked to download. */
const PAGE_BYTES = 12_000_000;
const PRINT = { fewestBytes: 20_000, mostBytes: 150_000, side: 1200, quality: 0.7 };

/** Several at a time, and then what failed one by one, which a slow connection may still manage. */
const LANES = [4, 1];

async function fetchPhotos(
  race: Race,
  ids: number[],
  shelf: Shelf,
  signal: AbortSignal,
  tell: Progress,
): Promise<void> {
  const bytes = Math.min(Math.max(PAGE_BYTES / ids.length, PRINT.fewestBytes), PRINT.mostBytes);
  const wanted = (): number[] => ids.filter((id) => !shelf.has(id));
  async function work(queue: number[]): Promise<void> {
    for (let id = queue.shift(); id !== undefined; id = queue.shift()) {
      const photo = await race.match.photo(id).catch(() => null);
      // One that this browser cannot redraw goes into the page as it is.
      if (photo)
        shelf.set(id, { photo, source: await dataUrlOf(await shrink(photo, { ...PRINT, bytes }).catch(() => photo)) });
      signal.throwIfAborted();
      tell(ids.length - wanted().length, ids.length);
    }
  }
  for (const lanes of LANES) {
    const queue = wanted();
    await Promise.all(Array.from({ length: lanes }, () => work(queue)));
  }
}

/** A finished match as a ZIP: its page, its results and its photos. */
export async function pack(race: Race, shelf: Shelf, signal: AbortSignal, onProgress: Progress): Promise<Packed> {
  const { match } = race;
  const { files: t } = texts();
  const [view, frames] = await patiently(() => Promise.all([match.hostsView?.(), match.history(0)]), signal);
  const claims = withPhotos(view ?? race.view);
  const ids = claims.map(({ photo }) => photo);
  await fetchPhotos(race, ids, shelf, signal, onProgress);

  const prints = claims.flatMap((claim) => {
    const kept = shelf.get(claim.photo);
    return kept ? [{ claim, ...kept }] : [];
  });
  const missing = claims.filter(({ photo }) => !shelf.has(photo)).map((claim) => captionOf(race, claim));
  const colour = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name);
  const files: Zippable = {
    "index.html": strToU8(pageOf({ race, story: storyOf(race, frames), prints, colour })),
    [t.results]: strToU8(resultsCsv(race)),
    [t.territories]: strToU8(territoriesCsv(race)),
  };
  if (missing.length > 0) files[t.missing] = strToU8([texts().short(missing.length), ...missing, ""].join("\r\n"));
  const nameFor = photoNamer();
  for (const { claim, photo } of prints) {
    const name = nameFor(race.teamName(claim.team), localised(claim.name), photo.type);
    files[`${t.photos}/${name}`] = [new Uint8Array(await photo.arrayBuffer()), { mtime: claim.madeAt }];
  }
  signal.throwIfAborted();
  return {
    name: `${safeName(localised(race.view.board.name), 60)}.zip`,
    // Nearly all of it is JPEG, which does not compress.
    zip: new Blob([zipSync(files, { level: 0 })], { type: "application/zip" }),
    photos: prints.length,
    missing,
  };
}
