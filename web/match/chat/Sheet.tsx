import { LifeBuoy, MapPin } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playerName } from "../../../common/names.ts";
import { SideMark } from "../../../common/SideMark.tsx";
import { type Channel, nameOfChannel } from "../../../wire/chat.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { language } from "../../shell/language.ts";
import { showProblem } from "../../shell/problems.ts";
import { timeAgo } from "../../shell/time.ts";
import { texts as matchTexts } from "../texts.ts";
import type { Room } from "./HelpCalls.tsx";
import type { Sharing } from "./sharing.ts";
import { Thread } from "./Thread.tsx";
import type { Talk } from "./talk.ts";
import { texts } from "./texts.ts";
import { labelOf } from "./words.ts";

function Moderation({ talk }: { talk: Talk }): JSX.Element {
  const t = texts().manage;
  const { seats, you } = talk.match.snapshot.value;
  const { off = false, muted = [] } = talk.match.feed.chat.value ?? {};
  const others = seats.filter(({ seat, name }) => name !== null && !you.includes(seat));
  const change = (body: Parameters<Talk["moderate"]>[0]) => (): Promise<void> => talk.moderate(body).catch(showProblem);
  return (
    <details class="chat-manage">
      <summary>{t.title}</summary>
      <div class="row">
        <button type="button" class="button" onClick={change({ off: !off })}>
          {off ? t.turnOn : t.turnOff}
        </button>
        {others.map((other) => {
          const isMuted = muted.includes(other.seat);
          return (
            <button
              key={other.seat}
              type="button"
              class="button"
              onClick={change({ muted: { [other.seat]: !isMuted } })}
            >
              <SideMark side={other.side} /> {(isMuted ? t.unmute : t.mute)(playerName(other, language.value))}
            </button>
          );
        })}
      </div>
    </details>
  );
}

/** Where a team last said it was, for an official. */
function Whereabouts({ talk: { match }, channel }: { talk: Talk; channel: Channel }): JSX.Element | null {
  const t = texts().position;
  const { seats, status } = match.snapshot.value;
  const seat = seats.find(({ side }) => side === channel.side)?.seat ?? "";
  const { at, accuracy = 0, time = 0 } = match.feed.positions.value[seat] ?? {};
  if (!at || status === "finished") return null;
  return (
    <a href={`https://www.openstreetmap.org/?mlat=${at[0]}&mlon=${at[1]}&zoom=17`} target="_blank" rel="noreferrer">
      <Icon of={MapPin} /> {t.seen(timeAgo(match.now() - time), Math.round(accuracy))}
    </a>
  );
}

interface Props extends Room {
  /** This team's thread with the officials. */
  own: Channel | undefined;
  sharing: Sharing;
}

export function Sheet({ talk, table, own, sharing }: Props): JSX.Element {
  const t = texts();
  const { picked } = talk;
  const channels = talk.channels.value;
  const latest = talk.unread.value.at(-1);
  const wanted = picked.value ?? (latest && nameOfChannel(latest));
  const channel = channels.find((one) => nameOfChannel(one) === wanted) ?? (channels[0] as Channel);
  const name = nameOfChannel(channel);
  // A message that comes later must not move someone who is writing.
  useLayoutEffect(() => {
    picked.value = name;
  }, [picked, name]);
  const hasCalled = talk.calls.value.some(({ side }) => side === own?.side);
  function callForHelp(thread: Channel): void {
    picked.value = nameOfChannel(thread);
    talk.say(thread, { kind: "help" });
  }
  return (
    <Dialog title={table ?? matchTexts().chat} class="chat" onClose={() => talk.hide()}>
      <div class="chat-channels">
        {channels.map((one) => {
          const key = nameOfChannel(one);
          const unread = talk.unread.value.filter((message) => nameOfChannel(message) === key).length;
          const pick = (): void => {
            picked.value = key;
          };
          return (
            <button key={key} type="button" class="button" aria-pressed={key === name} onClick={pick}>
              {one.side && one !== own && <SideMark side={one.side} />}
              <span>{labelOf(talk, one)}</span>
              {unread > 0 && <b class="chat-unread">{unread}</b>}
            </button>
          );
        })}
      </div>
      {channel.to === "officials" && <Whereabouts talk={talk} channel={channel} />}
      <Thread key={name} talk={talk} channel={channel} readers={t.readers[channel === own ? "own" : channel.to]} />
      {own && talk.seatIn(own) && (
        <div class="chat-officials">
          <button type="button" class="button danger" disabled={hasCalled} onClick={() => callForHelp(own)}>
            <Icon of={LifeBuoy} /> {hasCalled ? t.called : t.kinds.help}
          </button>
          {sharing.toggle && (
            <button type="button" class="button" onClick={sharing.toggle}>
              <Icon of={MapPin} /> {sharing.isOn ? t.position.stop : t.position.share}
            </button>
          )}
          <small class="muted">{sharing.isOn ? t.position.how : t.emergency}</small>
        </div>
      )}
      {talk.match.hosting && <Moderation talk={talk} />}
    </Dialog>
  );
}
