import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { createAgainstBots, openMatch } from "../../shell/matches.ts";
import { showProblem } from "../../shell/problems.ts";
import { Art, Portrait } from "../board/Art.tsx";
import { reloadCtf } from "../listing.ts";
import { texts } from "./texts.ts";

/** What the script left out, and the way to a first real match. */
export function Graduation({ onAgain }: { onAgain(): void }): JSX.Element {
  const t = texts();
  const busy = useSignal(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  async function play(): Promise<void> {
    busy.value = true;
    const { options, seats } = reloadCtf.alone;
    await createAgainstBots({ game: reloadCtf.id, options }, seats, "easy").then(openMatch, showProblem);
    busy.value = false;
  }

  return (
    <section class="stack rl-graduation">
      <p class="rl-graduation-team">
        <Portrait id={null} team="red" seat="red1" />
        <Art of="flag-blue" />
        <Portrait id={null} team="red" seat="red2" />
      </p>
      <h2 ref={heading} tabIndex={-1}>
        {t.ready}
      </h2>
      <ul class="panel stack">
        {(["star", "trap", "crate"] as const).map((picture) => (
          <li key={picture}>
            <Art of={picture} /> {t.recap[picture]}
          </li>
        ))}
      </ul>
      <button type="button" class="button primary big" disabled={busy.value} onClick={play}>
        {t.playBots}
      </button>
      <a class="button" href="/reload-ctf/new">
        {t.playFriends}
      </a>
      <p class="row">
        <a class="button quiet" href={reloadCtf.rules}>
          {t.rules}
        </a>
        <button type="button" class="button quiet" onClick={onAgain}>
          {t.again}
        </button>
      </p>
    </section>
  );
}
