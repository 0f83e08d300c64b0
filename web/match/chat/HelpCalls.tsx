import { useSignal } from "@preact/signals";
import { LifeBuoy } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../shell/Icon.tsx";
import { OnTop } from "../../shell/OnTop.tsx";
import { playNotes } from "../../shell/sound.ts";
import { timeAgo } from "../../shell/time.ts";
import type { Talk } from "./talk.ts";
import { texts } from "./texts.ts";
import { teamName } from "./words.ts";

const RING_EVERY_MS = 10_000;

/** A match's chat, with its table's name where a page has several. */
export interface Room {
  talk: Talk;
  table?: string;
}

/** The calls that this page is to answer. They stay, and keep ringing, until an official has. */
export function HelpCalls({ rooms }: { rooms: Room[] }): JSX.Element | null {
  const t = texts();
  const calls = rooms.flatMap((room) => room.talk.callsToAnswer.value.map((call) => ({ ...room, call })));
  const isCalled = calls.length > 0;
  const rings = useSignal(0);
  useEffect(() => {
    if (!isCalled) return;
    const ring = (): void => {
      playNotes([880, 660, 880, 660].map((hertz) => [hertz, 0.2, "square"]));
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 100, 300]);
      rings.value++;
    };
    ring();
    const ringing = setInterval(ring, RING_EVERY_MS);
    return () => clearInterval(ringing);
  }, [rings, isCalled]);
  if (!isCalled) return null;
  const banner = (
    <div class="help-calls" role="alert" data-rings={rings.value}>
      {calls.map(({ talk, table, call }) => (
        <div key={`${talk.match.id} ${call.side}`}>
          <p>
            <Icon of={LifeBuoy} /> <strong>{t.needsHelp(teamName(talk, call.side))}</strong>{" "}
            <small>
              {table && `${table} · `}
              <span aria-hidden="true">{timeAgo(talk.match.now() - call.time)}</span>
            </small>
          </p>
          <button type="button" class="button" onClick={() => talk.say(call, { kind: "coming" })}>
            {t.kinds.coming}
          </button>
          <button type="button" class="button" onClick={() => talk.show(call)}>
            {t.write}
          </button>
        </div>
      ))}
    </div>
  );
  // It would hide the thread in which the answer is being written.
  return rooms.some(({ talk }) => talk.isOpen.value) ? banner : <OnTop>{banner}</OnTop>;
}
