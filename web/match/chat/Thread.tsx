import { useSignal } from "@preact/signals";
import { SendHorizontal } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SideMark } from "../../../common/SideMark.tsx";
import { lengthOf } from "../../../rules/text.ts";
import { type Channel, nameOfChannel, nameOfMessage } from "../../../wire/chat.ts";
import { LIMITS } from "../../../wire/limits.ts";
import { Icon } from "../../shell/Icon.tsx";
import { locale } from "../../shell/language.ts";
import { sentenceFor } from "../../shell/problems.ts";
import { thisTab } from "../../shell/storage.ts";
import type { Draft, Talk } from "./talk.ts";
import { texts } from "./texts.ts";
import { senderOf, textOf } from "./words.ts";

/** The count of characters shows from this many before the limit. */
const COUNTDOWN = 50;

function timeOf(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(locale(), { timeStyle: "short", dateStyle: isToday ? undefined : "short" });
}

function Composer({ talk, channel, readers }: Props): JSX.Element {
  const t = texts();
  const key = `chat-draft:${talk.match.id}:${nameOfChannel(channel)}`;
  const typed = useSignal(thisTab.recall<string>(key) ?? "");
  const left = LIMITS.messageLength - lengthOf(typed.value.trim());
  function type(text: string): void {
    typed.value = text;
    thisTab.remember(key, text || undefined);
  }
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const text = typed.value.trim();
    if (!text || left < 0) return;
    type("");
    const accepted = await talk.say(channel, { text });
    const isListed = talk.outbox.items.peek().some(({ action }) => (action as Draft).text === text);
    if (!accepted && !isListed) type(`${text} ${typed.value}`.trim());
  }
  const bar = talk.barIn(channel);
  if (bar) return <p class="muted">{bar === "not-your-seat" ? t.onlyReads : sentenceFor(bar)}</p>;
  return (
    <form class="chat-composer" onSubmit={submit}>
      <input
        type="text"
        value={typed.value}
        aria-label={t.message}
        placeholder={readers}
        autocomplete="off"
        enterkeyhint="send"
        aria-invalid={left < 0}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      <button type="submit" class="button primary square" aria-label={t.send} disabled={left < 0} data-repeats>
        <Icon of={SendHorizontal} />
      </button>
      {left <= COUNTDOWN && (
        <small class={left < 0 ? "fault" : "muted"}>{left < 0 ? t.over(-left) : t.left(left)}</small>
      )}
    </form>
  );
}

interface Props {
  talk: Talk;
  channel: Channel;
  /** Says who will read it. */
  readers: string;
}

/** One channel's messages, those on their way, and the field for the next. */
export function Thread(props: Props): JSX.Element {
  const t = texts();
  const { talk, channel } = props;
  const isHere = (other: Channel): boolean => nameOfChannel(other) === nameOfChannel(channel);
  const messages = talk.messages.value.filter(isHere);
  const waiting = talk.outbox.items.value.filter(
    ({ id, action }) => isHere(action as Draft) && !messages.some((message) => message.id === id),
  );
  const log = useRef<HTMLDivElement>(null);
  // The list is reversed, so that it holds to its end by itself, and nobody who is reading back is moved.
  useLayoutEffect(() => {
    if (waiting.length > 0) log.current?.scrollTo(0, 0);
  }, [waiting.length]);
  useLayoutEffect(() => talk.markRead(channel));
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <div ref={log} class="chat-log" role="log" aria-label={t.messages} tabIndex={0}>
        <ol>
          {messages.map((message) => (
            <li key={nameOfMessage(message)} class={`${talk.isMine(message) ? "mine" : ""} ${message.kind ?? ""}`}>
              <small>
                <SideMark side={message.from} /> <b>{senderOf(message)}</b> {timeOf(message.time)}
              </small>
              <p dir="auto">{textOf(message)}</p>
            </li>
          ))}
          {waiting.map(({ id, action, lapsed }) => (
            <li key={id} class="mine waiting">
              <small class={lapsed ? "fault" : ""}>
                {lapsed ? sentenceFor(lapsed.code) : talk.match.link.value === "online" ? t.sending : t.noSignal}
              </small>
              <p dir="auto">{textOf(action as Draft)}</p>
              {lapsed && (
                <button type="button" class="button quiet" onClick={() => talk.outbox.discard(id)}>
                  {t.discard}
                </button>
              )}
            </li>
          ))}
        </ol>
        {messages.length + waiting.length === 0 && <p class="muted">{t.empty}</p>}
      </div>
      <Composer {...props} />
    </>
  );
}
