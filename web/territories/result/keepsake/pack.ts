import { strToU8, type Zippable, zipSync } from "fflate";
import pLimit from "p-limit";
import { localised } from "../../../shell/language.ts";
import { patiently } from "../../../shell/problems.ts";
import { fetchPhoto } from "../../downloads.ts";
import { captionOf } from "../../proof/Photo.tsx";
import { dataUrlOf, shrink } from "../../proof/shrink.ts";
import { type Race, withPhotos } from "../../race.ts";
import { photoNamer, safeName } from "./names.ts";
import { pageOf } from "./page.tsx";
import { resultsCsv, territoriesCsv } from "./sheets.ts";
import { storyOf } from "./story.ts";
import { texts } from "./texts.ts";

export interface Packed {
  name: string;
  zip: Blob;
  photos: number;
  /** The captions of those that did not come. */
  missing: string[];
}

interface Print {
  photo: Blob;
  source: string;
}

type Progress = (done: number, total: number) => void;

/** The page holds its photos itself, so they share what a visitor can be asked to download. */
const PAGE_BYTES = 12_000_000;
const PRINT = { fewestBytes: 20_000, mostBytes: 150_000, side: 1200, quality: 0.7 };

/** A decoded photo takes megabytes, so they are redrawn one at a time. */
const inTurn = pLimit(1);

/** A photo with its small copy for the page, or null if it did not come at the second try. */
async function printOf({ match }: Race, id: number, bytes: number, signal: AbortSignal): Promise<Print | null> {
  const download = (): Promise<Blob> => fetchPhoto(match, id);
  const photo = await download()
    .catch(download)
    .catch(() => null);
  if (!photo) return null;
  return inTurn(async () => {
    signal.throwIfAborted();
    // One that this browser cannot redraw goes into the page as it is.
    return { photo, source: await dataUrlOf(await shrink(photo, { ...PRINT, bytes }).catch(() => photo)) };
  });
}

/** A finished match as a ZIP: its page, its results and its photos. */
export async function pack(race: Race, signal: AbortSignal, onProgress: Progress): Promise<Packed> {
  const { match } = race;
  const { files: t } = texts();
  const [view, frames] = await patiently(() => Promise.all([match.hostsView?.(), match.history(0)]), signal);
  const claims = withPhotos(view ?? race.view);
  const bytes = Math.min(Math.max(PAGE_BYTES / claims.length, PRINT.fewestBytes), PRINT.mostBytes);
  let done = 0;
  const copies = await Promise.all(
    claims.map(async (claim) => {
      const print = await printOf(race, claim.photo, bytes, signal);
      signal.throwIfAborted();
      if (print) onProgress(++done, claims.length);
      return print && { claim, ...print };
    }),
  );
  const prints = copies.filter((print) => print !== null);
  const missing = claims.filter((_, index) => !copies[index]).map((claim) => captionOf(race, claim));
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
