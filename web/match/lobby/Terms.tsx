import type { JSX } from "preact";
import type { Snapshot } from "../../../wire/snapshot.ts";
import { listingOf } from "../../games.ts";
import { localised } from "../../shell/language.ts";
import { texts } from "../texts.ts";

/** The match's clock and options in its game's own words, for someone about to sit down. */
export function Terms({ snapshot: { game, options } }: { snapshot: Snapshot }): JSX.Element | null {
  // A snapshot that an earlier release kept in this browser has no options.
  const terms =
    options &&
    listingOf(game)
      ?.terms?.(options as never)
      .map(localised);
  if (!terms?.length) return null;
  return (
    <ul class="match-terms" aria-label={texts().terms}>
      {terms.map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  );
}
