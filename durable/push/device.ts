import type { Concern, Notice, Text, Words } from "../../rules/game.ts";
import { inLanguage } from "../../rules/text.ts";
import type { Pushed } from "../../wire/push.ts";
import type { Address } from "./send.ts";

/** A phone shows less than this, and at six bytes each they still fit a push. */
const LONGEST = { title: 100, body: 240 };
const MOST_NEWS = 8;

/** Something that happened, as against a `Concern`, which goes on. */
export interface News extends Notice {
  /** False if it is out of date by the next notice, as a start is. */
  lasting?: false;
  ends?: string;
  isHelp?: true;
}

/** One browser's subscription under one token, with what it has been told. */
export interface Device {
  address: Address;
  /** By tag, the mark of each concern that was pushed to it or seen on the page. */
  told: Record<string, string>;
  /** The concerns that were pushed and that its person has not come to look at. */
  unread: string[];
  /** Yet to be pushed, oldest first. */
  news: News[];
}

/** What a match or an event has to say to one token. */
export interface Outlook {
  /** The page that a tap opens. */
  path: string;
  /** Tells this token's notices from those of another person in the same browser. */
  who: string;
  /** The body of a notice that has none of its own. */
  about: Text;
  concerns: Concern[];
  over(tag: string): Words | null;
}

/** One push that a device is owed. */
export interface Due {
  /** Differs between two turns, whose words are the same, so that one does not inherit the other's back-off. */
  about: Notice;
  pushed: Pushed;
  until?: number | null;
  /** Notes on the device that it was sent. */
  settle(): void;
}

export const newDevice = (address: Address): Device => ({ address, told: {}, unread: [], news: [] });

/** Those that have begun. Of two with one tag, the later one counts. */
export function standing({ concerns }: Outlook, now: number): Concern[] {
  const begun = concerns.filter(({ from = 0 }) => from <= now);
  return [...new Map(begun.map((concern) => [concern.tag, concern])).values()];
}

export function addNews(device: Device, news: News): void {
  if (device.address.onlyHelp && !news.isHelp) return;
  device.news = [...device.news.filter(({ tag }) => tag !== news.tag), news].slice(-MOST_NEWS);
}

/** Its person had the page before them while these stood. */
export function markSeen(device: Device, concerns: Concern[]): void {
  Object.assign(device, {
    told: Object.fromEntries(concerns.map(({ tag, mark }) => [tag, mark])),
    unread: [],
    news: [],
  });
}

/** A concern that ends and comes back is told again. */
export function forgetEnded({ told }: Device, concerns: Concern[]): void {
  for (const tag in told) if (!concerns.some((concern) => concern.tag === tag)) delete told[tag];
}

/**
 * Browsers withdraw a subscription whose pushes show nothing. So a notice that is over is cleared by the next one, and
 * when there is no next one, it is replaced by a quiet one that says how the thing ended.
 */
export function duesOf(device: Device, outlook: Outlook, concerns: Concern[]): Due[] {
  const { language, label, onlyHelp } = device.address;
  const scope = `${outlook.path}:${outlook.who}:`;
  const tags = concerns.map(({ tag }) => tag);
  const cut = (text: Text, longest: number): string => {
    const points = [...inLanguage(text, language)];
    return points.length > longest ? `${points.slice(0, longest - 1).join("")}…` : points.join("");
  };
  const due = (notice: Notice, how: Partial<Pushed>, note?: () => void): Due => ({
    about: notice,
    pushed: {
      title: cut(notice.title, LONGEST.title),
      body: cut(notice.body ?? outlook.about, LONGEST.body),
      language,
      url: label ? `${outlook.path}?as=${label}` : outlook.path,
      scope,
      tag: scope + notice.tag,
      quiet: false,
      lasting: false,
      standing: tags.map((tag) => scope + tag),
      ...how,
    },
    until: notice.until,
    settle() {
      device.unread = device.unread.filter((tag) => tags.includes(tag) && tag !== notice.tag);
      note?.();
    },
  });
  const fresh = [
    ...device.news.map((news) =>
      due(news, { lasting: news.lasting ?? true, ends: news.ends }, () => {
        device.news = device.news.filter((other) => other !== news);
      }),
    ),
    ...concerns
      .filter(({ tag, mark }) => !onlyHelp && device.told[tag] !== mark)
      .map((concern) =>
        due(concern, {}, () => {
          device.told[concern.tag] = concern.mark;
          device.unread.push(concern.tag);
        }),
      ),
  ];
  const ended = device.unread.findLast((tag) => !tags.includes(tag));
  const words = fresh.length === 0 && ended && outlook.over(ended);
  return words ? [due({ tag: ended, ...words }, { quiet: true })] : fresh;
}
