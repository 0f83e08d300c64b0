import "./chat.css";
import { type Signal, useSignalEffect } from "@preact/signals";
import { MapPin } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { cutTo } from "../../../rules/length.ts";
import { Icon } from "../../shell/Icon.tsx";
import { playNotes } from "../../shell/sound.ts";
import { toast } from "../../shell/Toasts.tsx";
import type { Connection } from "../connection/connection.ts";
import { HelpCalls, type Room } from "./HelpCalls.tsx";
import { Sheet } from "./Sheet.tsx";
import { useSharing } from "./sharing.ts";
import { Talk } from "./talk.ts";
import { texts } from "./texts.ts";
import { senderOf, textOf } from "./words.ts";

/** An older message is not news, and only counts as unread. */
const NEWS_MS = 60_000;
const TOAST_LENGTH = 90;

/** A chat's sheet, and what it shows while that is shut: news, and that a position is being shared. */
export function Conversation({ talk, table }: Room): JSX.Element {
  const { match } = talk;
  const told = useMemo(() => new Set<string>(), []);
  useLayoutEffect(() => talk.open(), [talk]);
  const own = talk.channels.value.find(({ to, side }) => to === "officials" && side && talk.sides.value.includes(side));
  const sharing = useSharing(match, own && talk.seatIn(own));
  useSignalEffect(() => {
    const news = talk.unread.value.filter(({ id, time }) => !told.has(id) && match.now() - time < NEWS_MS);
    for (const { id } of news) told.add(id);
    const last = news.findLast(({ kind }) => kind !== "help" || !talk.isOfficial.peek());
    if (!last || talk.isOpen.peek()) return;
    toast(`${senderOf(last)}: ${cutTo(textOf(last), TOAST_LENGTH)}`);
    playNotes([[660, 0.08]]);
  });
  return (
    <>
      {sharing.isOn && own && (
        <button type="button" class="button sharing-sign" onClick={() => talk.show(own)}>
          <Icon of={MapPin} /> {texts().position.sign}
        </button>
      )}
      {talk.isOpen.value && <Sheet talk={talk} table={table} own={own} sharing={sharing} />}
    </>
  );
}

interface Props {
  match: Connection;
  open: Signal<boolean | null>;
  unread: Signal<number>;
}

/** The chat of a match's own page. */
export function Chat({ match, open, unread }: Props): JSX.Element {
  const talk = useMemo(() => new Talk(match, open), [match, open]);
  useSignalEffect(() => {
    unread.value = talk.unread.value.length;
  });
  return (
    <>
      <HelpCalls rooms={[{ talk }]} />
      <Conversation talk={talk} />
    </>
  );
}
