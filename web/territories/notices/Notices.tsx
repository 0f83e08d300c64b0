import { signal } from "@preact/signals";
import { Hourglass, Megaphone, Pause, Scale } from "lucide";
import type { JSX } from "preact";
import type { View } from "../../../rules/territories/view.ts";
import { tickingNow } from "../../shell/countdown.ts";
import { Icon } from "../../shell/Icon.tsx";
import { recall, remember } from "../../shell/storage.ts";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { eventSentence } from "../board/sentences.ts";
import { isAffected } from "../concerns.ts";
import { happenings, type Race } from "../race.ts";
import { texts } from "../texts.ts";
import { Banners, type MaybeNotice, type Notice } from "./Banner.tsx";

/** Nobody presses a projector's buttons, so there an official's word goes by itself. */
const ON_BIG_SCREEN_MS = 60_000;
const DECISIONS = ["overturned", "corrected", "withdrawn", "amended", "bonus"];
/** Earlier ones are in the feed. */
const MOST_DECISIONS = 2;

const dismissals = signal(0);

/** What an official said or decided at a time that this reader has not yet dismissed. */
function isNews(race: Race, key: string, time: number): boolean {
  if (race.big) return tickingNow(race) - time < ON_BIG_SCREEN_MS;
  dismissals.value;
  return time > (recall<number>(key) ?? 0);
}

function dismissible(race: Race, key: string, time: number): Pick<Notice, "id" | "ring" | "button"> {
  const dismiss = (): void => {
    remember(key, time);
    dismissals.value++;
  };
  return {
    id: key,
    ring: race.team ? "question" : undefined,
    button: !race.big && (
      <button type="button" class="button" onClick={dismiss}>
        {texts().alert.dismiss}
      </button>
    ),
  };
}

const readKey = ({ match }: Race, what: string): string => `${what}-read:${match.snapshot.value.id}`;

function message(race: Race): MaybeNotice {
  const { message } = race.view;
  const key = readKey(race, "message");
  // The first release kept one mark for all matches.
  if (!message || !isNews(race, key, message.at) || (!race.big && message.at === recall("message-read"))) return null;
  const picture = <Icon of={Megaphone} />;
  return { ...dismissible(race, key, message.at), picture, title: texts().alert.message, detail: message.text };
}

function decisions(race: Race): MaybeNotice {
  const key = readKey(race, "decisions");
  // The console is where they are made.
  if (race.commanding && !race.team) return null;
  const unread = happenings(race)
    .filter((event) => DECISIONS.includes(event.type) && isAffected(race, event))
    .slice(-MOST_DECISIONS)
    // The result already takes in those that came before it.
    .filter(({ time }) => time >= (race.view.finishedAt ?? 0) && isNews(race, key, time));
  const last = unread.at(-1);
  return (
    last && {
      ...dismissible(race, key, last.time),
      picture: <Icon of={Scale} />,
      title: texts().alert.decision,
      detail: unread.map((event) => eventSentence(race, event)).join(" "),
    }
  );
}

function ending({ view, team }: Race): MaybeNotice {
  const t = texts().alert;
  if (!view.ending || view.finishedAt !== null) return null;
  const stage = team && view.teams[team].mayFinish ? "mayFinish" : view.ending === "settled" ? "settled" : "stopped";
  return { id: "ending", picture: <Icon of={Hourglass} />, ...t.ending[stage] };
}

/** Its chooser has a question instead. Among many teams nobody waits for the answer, so only its player is told. */
const showsShuffle = ({ team, many, commanding }: Race, { by, chooser }: NonNullable<View["shuffle"]>): boolean =>
  team !== chooser && (!many || (team ? team === by : !commanding));

/** Banners for everyone, players or not, during the match and after it. */
export function notices(race: Race): MaybeNotice[] {
  const t = texts().alert;
  const { pausedAt, shuffle } = race.view;
  return [
    ending(race),
    shuffle &&
      showsShuffle(race, shuffle) && {
        id: "shuffling",
        picture: <TrumpArt card="shuffle" />,
        title: t.shuffle(race.teamName(shuffle.by)),
        detail: t.shuffleWait(race.teamName(shuffle.chooser)),
        until: shuffle.deadline,
      },
    decisions(race),
    message(race),
    // Last, because its title says it all when it is folded, and a message may say why.
    pausedAt !== null && { id: "paused", picture: <Icon of={Pause} />, title: t.paused },
  ];
}

export function Notices({ race }: { race: Race }): JSX.Element {
  return <Banners race={race} notices={notices(race)} />;
}
