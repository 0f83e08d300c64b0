import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { teamOfSeat } from "../../common/names.ts";
import { eventPath, privatePath } from "../../wire/event.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import { keysOf } from "../shell/keyring.ts";
import type { MatchClient } from "./client.ts";
import { texts } from "./texts/index.ts";

type Seen = Pick<Snapshot, "id" | "you" | "commands" | "rematch" | "event">;

interface Props {
  match: Pick<MatchClient, "command"> & { snapshot: ReadonlySignal<Seen> };
}

/** A team goes to its own page, which leads on to its next table: its seat's token is its token at the event too. */
function BackToEvent({ id, event, you }: Seen & { event: string }): JSX.Element {
  const t = texts();
  const token = you.some(teamOfSeat) ? keysOf(id).token : undefined;
  return (
    <div class="row play-again">
      <a class="button primary big" href={token ? privatePath(event, "team", token) : eventPath(event)}>
        {t.backToEvent}
      </a>
    </div>
  );
}

/** The buttons under a result. The page itself takes everyone to the rematch. */
export function PlayAgain({ match }: Props): JSX.Element {
  const t = texts();
  const { commands, rematch, event } = match.snapshot.value;
  if (event) return <BackToEvent {...match.snapshot.value} event={event} />;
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
