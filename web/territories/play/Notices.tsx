import { signal } from "@preact/signals";
import { Hourglass, Megaphone, Pause, Scale } from "lucide";
import type { JSX } from "preact";
import { rivalOf } from "../../../rules/territories/teams.ts";
import { Icon } from "../../shell/Icon.tsx";
import { recall, remember } from "../../shell/storage.ts";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { eventSentence } from "../board/sentences.ts";
import { tickingNow } from "../Countdown.tsx";
import { happenings, type Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { Banners, type MaybeNotice, type Notice } from "./Banner.tsx";

/** Nobody presses a projector's buttons, so there the organiser's word goes by itself. */
const ON_BIG_SCREEN_MS = 60_000;
const DECISIONS = ["overturned", "corrected", "withdrawn"];
/** Earlier ones are in the feed. */
const MOST_DECISIONS = 2;

const dismissals = signal(0);

/** What the organiser said or decided at a time that this reader has not yet dismissed. */
function isNews(table: Table, key: string, time: number): boolean {
  if (table.big) return tickingNow(table) - time < ON_BIG_SCREEN_MS;
  dismissals.value;
  return time > (recall<number>(key) ?? 0);
}

function dismissible(table: Table, key: string, time: number): Pick<Notice, "id" | "ring" | "button"> {
  const dismiss = (): void => {
    remember(key, time);
    dismissals.value++;
  };
  return {
    id: key,
    ring: table.team ? "question" : undefined,
    button: !table.big && (
      <button type="button" class="button" onClick={dismiss}>
        {texts().alert.dismiss}
      </button>
    ),
  };
}

const readKey = ({ match }: Table, what: string): string => `${what}-read:${match.snapshot.value.id}`;

function message(table: Table): MaybeNotice {
  const { message } = table.view;
  const key = readKey(table, "message");
  // The first release kept one mark for all matches.
  if (!message || !isNews(table, key, message.at) || (!table.big && message.at === recall("message-read"))) return null;
  const picture = <Icon of={Megaphone} />;
  return { ...dismissible(table, key, message.at), picture, title: texts().alert.message, detail: message.text };
}

function decisions(table: Table): MaybeNotice {
  const key = readKey(table, "decisions");
  // The console is where they are made.
  if (table.commanding && !table.team) return null;
  const unread = happenings(table)
    .filter(({ type }) => DECISIONS.includes(type))
    .slice(-MOST_DECISIONS)
    .filter(({ time }) => isNews(table, key, time));
  const last = unread.at(-1);
  return (
    last && {
      ...dismissible(table, key, last.time),
      picture: <Icon of={Scale} />,
      title: texts().alert.decision,
      detail: unread.map((event) => eventSentence(table, event)).join(" "),
    }
  );
}

function ending({ view, team }: Table): MaybeNotice {
  const t = texts().alert;
  if (!view.ending || view.finishedAt !== null) return null;
  const stage = team && view.teams[team].mayFinish ? "mayFinish" : view.ending === "settled" ? "settled" : "stopped";
  return { id: "ending", picture: <Icon of={Hourglass} />, ...t.ending[stage] };
}

/** Banners for everyone, players or not, during the match and after it. */
export function notices(table: Table): MaybeNotice[] {
  const t = texts().alert;
  const { pausedAt, shuffle } = table.view;
  return [
    ending(table),
    shuffle &&
      table.team !== rivalOf(shuffle.by) && {
        id: "shuffling",
        picture: <TrumpArt card="shuffle" />,
        title: t.shuffle(table.teamName(shuffle.by)),
        detail: t.shuffleWait(table.teamName(rivalOf(shuffle.by))),
        until: shuffle.deadline,
      },
    decisions(table),
    message(table),
    // Last, because its title says it all when it is folded, and a message may say why.
    pausedAt !== null && { id: "paused", picture: <Icon of={Pause} />, title: t.paused },
  ];
}

export function Notices({ table }: { table: Table }): JSX.Element {
  return <Banners table={table} notices={notices(table)} />;
}
