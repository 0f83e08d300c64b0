import { dataUrlOf, shrink } from "./shrink.ts";

/** At most 32 KB as a data: URL, so that a board has room for 25 of them. */
const SMALL = { bytes: 24_000, side: 800, quality: 0.6 };

/** A chosen file as a territory's `picture`. It rejects if the browser cannot read the file as a picture. */
export const pictureFrom = (file: Blob): Promise<string> => shrink(file, SMALL).then(dataUrlOf);
