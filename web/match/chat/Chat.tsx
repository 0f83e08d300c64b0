import "./chat.css";
import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { LifeBuoy, MapPin } from "lucide";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { cutTo } from "../../../rules/length.ts";
import { type Channel, type Message, nameOfChannel } from "../../../wire/chat.ts";
import { Icon } from "../../shell/Icon.tsx";
import { playNotes } from "../../shell/sound.ts";
import { toast } from "../../shell/Toasts.tsx";
import { timeAgo } from "../../shell/time.ts";
import type { Connection } from "../connection/connection.ts";
import { Sheet } from "./Sheet.tsx";
import { useSharing } from "./sharing.ts";
import { Talk } from "./talk.ts";
import { texts } from "./texts.ts";
import { senderOf, teamName, textOf } from "./words.ts";

const RING_EVERY_MS = 10_000;
/** An older message is not news, and only counts as unread. */
const NEWS_MS = 60_000;
const TOAST_LENGTH = 90;

/** It stays, and keeps ringing, until an official has answered. */
function HelpCalls({
  talk,
  calls,
  onOpen,
}: {
  talk: Talk;
  calls: Message[];
  onOpen(call: Channel): void;
}): JSX.Element {
  const t = texts();
  const rings = useSignal(0);
  useEffect(() => {
    const ring = (): void => {
      playNotes([880, 660, 880, 660].map((hertz) => [hertz, 0.2, "square"]));
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 100, 300]);
      rings.value++;
    };
    ring();
    const ringing = setInterval(ring, RING_EVERY_MS);
    return () => clearInterval(ringing);
  }, [rings]);
  return (
    <div class="help-calls" role="alert" data-rings={rings.value}>
      {calls.map((call) => (
        <div key={call.id}>
          <p>
            <Icon of={LifeBuoy} /> <strong>{t.needsHelp(teamName(talk, call.side))}</strong>{" "}
            <small aria-hidden="true">{timeAgo(talk.match.now() - call.time)}</small>
          </p>
          <button type="button" class="button" onClick={() => talk.say(call, { kind: "coming" })}>
            {t.kinds.coming}
          </button>
          <button type="button" class="button" onClick={() => onOpen(call)}>
            {t.write}
          </button>
        </div>
      ))}
    </div>
  );
}

interface Props {
  match: Connection;
  open: Signal<boolean | null>;
  unread: Signal<number>;
}

/** The chat's sheet, and what it shows while that is shut: news, calls for help, and that a position is being shared. */
export function Chat({ match, open, unread }: Props): JSX.Element {
  const t = texts();
  const talk = useMemo(() => new Talk(match), [match]);
  const picked = useSignal<string | null>(null);
  const told = useMemo(() => new Set<string>(), []);
  useLayoutEffect(() => talk.open(), [talk]);
  const own = talk.channels.value.find(({ to, side }) => to === "officials" && side && talk.sides.value.includes(side));
  const sharing = useSharing(match, own && talk.seatIn(own));
  useSignalEffect(() => {
    unread.value = talk.unread.value.length;
    const news = talk.unread.value.filter(({ id, time }) => !told.has(id) && match.now() - time < NEWS_MS);
    for (const { id } of news) told.add(id);
    const last = news.findLast(({ kind }) => kind !== "help" || !talk.isOfficial.peek());
    if (!last || open.peek()) return;
    toast(`${senderOf(last)}: ${cutTo(textOf(last), TOAST_LENGTH)}`);
    playNotes([[660, 0.08]]);
  });
  function show(channel: Channel | null): void {
    picked.value = channel && nameOfChannel(channel);
    open.value = channel !== null;
  }
  const calls = talk.isOfficial.value ? talk.calls.value.filter((call) => call.side !== own?.side) : [];
  return (
    <>
      {calls.length > 0 && <HelpCalls talk={talk} calls={calls} onOpen={show} />}
      {sharing.isOn && own && (
        <button type="button" class="button sharing-sign" onClick={() => show(own)}>
          <Icon of={MapPin} /> {t.position.sign}
        </button>
      )}
      {open.value && <Sheet talk={talk} own={own} sharing={sharing} picked={picked} onClose={() => show(null)} />}
    </>
  );
}
