import { type ReadonlySignal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { yourSides } from "../../common/names.ts";
import { RULINGS } from "../../rules/game.ts";
import { eventPath, privatePath } from "../../wire/event.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import { keysOf } from "../shell/keyring.ts";
import type { MatchClient } from "./client.ts";
import { askForRematch } from "./rematch.ts";
import { texts } from "./texts.ts";

type Seen = Pick<Snapshot, "id" | "status" | "result" | "you" | "seats" | "commands" | "rematch" | "event">;

interface Props {
  match: Pick<MatchClient, "command" | "hosting"> & { snapshot: ReadonlySignal<Seen> };
  /** Something else on the screen is the main way on. */
  secondary?: boolean;
  /** What to know before asking for a rematch. */
  note?: string;
}

/** A team goes to its own page, which leads on to its next table: its seat's token is its token at the event too. */
export function eventAddress(snapshot: Seen, event: string): string {
  const token = yourSides(snapshot).length > 0 ? keysOf(snapshot.id).token : undefined;
  return token ? privatePath(event, "team", token) : eventPath(event);
}

function BackToEvent({ href }: { href: string }): JSX.Element {
  return (
    <div class="row play-again">
      <a class="button primary big" href={href}>
        {texts().backToEvent}
      </a>
    </div>
  );
}

function Rematch({ match, secondary, note }: Props): JSX.Element {
  const t = texts();
  const { status, you, commands, rematch } = match.snapshot.value;
  const over = status === "finished";
  const mayAsk = commands.includes("rematch") || (match.hosting && over);
  return (
    <>
      {rematch && <p>{t.happened["rematch-made"]}</p>}
      {!rematch && !mayAsk && over && you.length > 0 && <p class="muted">{t.hostDecides}</p>}
      <div class="row play-again">
        {(mayAsk || rematch) && (
          <button
            type="button"
            class={secondary ? "button big" : "button primary big"}
            onClick={() => askForRematch(match, rematch !== null)}
          >
            {rematch ? t.joinRematch : t.rematch}
          </button>
        )}
        <a class="button big" href="/">
          {t.newMatch}
        </a>
      </div>
      {note && mayAsk && !rematch && <p class="muted">{note}</p>}
    </>
  );
}

/** What an event's organiser did to this match, if anything. */
export function rulingSentence({ result }: Pick<Snapshot, "result">): string | undefined {
  const ruling = RULINGS.find((reason) => reason === result?.reason);
  return ruling && texts().ruled[ruling];
}

/** While this is false, what `PlayAgain` has to say floats over the page instead. */
export const playAgainInView = signal(false);

/** What comes under any game's result: who overruled it, and the way to a rematch or back to the event. */
export function PlayAgain({ match, secondary, note }: Props): JSX.Element {
  const snapshot = match.snapshot.value;
  const ruled = rulingSentence(snapshot);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      playAgainInView.value = changes.at(-1)?.isIntersecting === true;
    });
    observer.observe(root.current as HTMLElement);
    return () => {
      observer.disconnect();
      playAgainInView.value = false;
    };
  }, []);
  return (
    <div ref={root} class="after-result stack" aria-live="polite">
      {ruled && <p>{ruled}</p>}
      {snapshot.event ? (
        <BackToEvent href={eventAddress(snapshot, snapshot.event)} />
      ) : (
        <Rematch match={match} secondary={secondary} note={note} />
      )}
    </div>
  );
}
