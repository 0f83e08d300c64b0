import type { JSX } from "preact";
import { estimate } from "../../../../rules/territories/estimate.ts";
import type { Options } from "../../../../rules/territories/types.ts";
import { texts } from "../texts.ts";
import type { Choice } from "./choice.ts";
import { lengthName, roughly } from "./lengths.ts";

/** How many places the board leaves each team, and how long play will last. */
export function Forecast({ choice, options }: { choice: Choice; options: Options }): JSX.Element {
  const t = texts().setup;
  const { minutes, placesEach, tooSmall } = estimate(options, choice.size, choice.pace);
  const length = roughly(minutes);
  return (
    <div class={`or-forecast ${tooSmall ? "warning" : ""}`} role="status">
      {tooSmall && <strong>{t.tooSmall(options.teams)}</strong>}
      <p>
        {t.placesEach(choice.size, placesEach)}{" "}
        {length < options.minutes ? t.endsEarly(lengthName(length)) : t.lastsInFull(lengthName(options.minutes))}
      </p>
    </div>
  );
}
