import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Snapshot } from "../../wire/snapshot.ts";
import type { MatchClient } from "./client.ts";
import { texts } from "./texts/index.ts";

interface Props {
  match: Pick<MatchClient, "command"> & { snapshot: ReadonlySignal<Pick<Snapshot, "commands" | "rematch">> };
}

/** The buttons under a result. The page itself takes everyone to the rematch. */
export function PlayAgain({ match }: Props): JSX.Element {
  const t = texts();
  const { commands, rematch } = match.snapshot.value;
  return (
    <div class="row play-again">
      {(commands.includes("rematch") || rematch) && (
        <button type="button" class="button primary big" onClick={() => match.command({ type: "rematch" })}>
          {rematch ? t.joinRematch : t.rematch}
        </button>
      )}
      <a class="button big" href="/">
        {t.newMatch}
      </a>
    </div>
  );
}
