import { signal } from "@preact/signals";
import { fragmentOf, keysIn, type LinkKeys } from "../../../common/links.ts";
import { Refused } from "../../../wire/failure.ts";
import {
  choosePerson,
  dropPerson,
  holdsToken,
  type Person,
  type Place,
  peopleAt,
  personAt,
  playsForASide,
  tokenLabelled,
  updatePerson,
  type Who,
} from "../keyring.ts";
import { serviceWorker } from "../offline.ts";
import { whyWaiting } from "../problems.ts";
import { retrying } from "../retry.ts";
import { holdToast } from "../Toasts.tsx";

/** Asks the server whose a token is, once. */
export type Identify = (token: string) => Promise<Who & { isHost?: boolean }>;

/** A link for somebody else, opened in a browser that is already somebody here. */
export interface Question {
  mine: Person;
  offered: Person;
}

/** Android's web view names itself, iOS's leaves Safari out, and some apps add their own name. */
const IN_APP = /; wv\)|iP(hone|ad)(?!.*Safari\/)|FBA[NV]|Instagram|Snapchat|Line\/|MicroMessenger|GSA\//;

/** A frame and a chat app's browser do not share the real browser's storage, so only the address can take a seat there. */
const hasOwnStorage = (): boolean =>
  window.top !== window || IN_APP.test(navigator.userAgent) || "TelegramWebviewProxy" in window;

const hasKey = ({ token, host }: Person): boolean => Boolean(token || host);

/** A link to one's own seat, or a referee's link opened by a host who has no seat, makes nobody somebody else. */
function isSamePerson(mine: Person, who: Who): boolean {
  if (!mine.token) return who.seats.length > 0 && !playsForASide(who);
  return who.seats.some((seat) => mine.who?.seats.includes(seat));
}

/** A link's own keys, or the one that a notice's `?as=` stands for, which is taken out of the address. */
function keysInAddress(): LinkKeys {
  const address = new URL(location.href);
  const label = address.searchParams.get("as");
  if (!label) return keysIn(location.hash);
  address.searchParams.delete("as");
  history.replaceState(null, "", address);
  return { token: tokenLabelled(label) };
}

/** Who this tab is at one place. It is the one reader of a link's keys, and keeps none that the server has not accepted. */
export class Access {
  /** Null for a visitor with no key, and undefined until the link in the address has been dealt with. */
  readonly person = signal<Person | null | undefined>(undefined);
  readonly question = signal<Question | null>(null);
  readonly wrongLink = signal(false);
  /** Set while a link is being checked or asked about. Its keys stay in the address meanwhile, so a reload loses nothing. */
  private opening: AbortController | null = null;

  /** With `inAddress` the keys stay in the address for good, so that it can be passed on. */
  constructor(
    readonly place: Place,
    private readonly identify: Identify,
    private readonly inAddress = false,
  ) {}

  /** Returns a way to stop. */
  begin(): () => void {
    const listening = new AbortController();
    addEventListener("hashchange", () => this.open(keysIn(location.hash)), listening);
    addEventListener("storage", ({ key }) => key?.includes(this.place) && !this.opening && this.refresh(), listening);
    const tapped = ({ data }: MessageEvent): unknown => data.as && this.open({ token: tokenLabelled(data.as) });
    serviceWorker()?.addEventListener("message", tapped, listening);
    serviceWorker()?.startMessages();
    this.open(keysInAddress()).then(() => this.checkOldKeys());
    return () => {
      listening.abort();
      this.opening?.abort();
    };
  }

  /** The others that this browser can be here. */
  get others(): Person[] {
    const { token } = this.person.value ?? {};
    return peopleAt(this.place).filter((other) => hasKey(other) && other.token !== token);
  }

  become(person: Person | undefined): void {
    this.opening?.abort();
    this.opening = null;
    this.question.value = null;
    this.show(!person || choosePerson(this.place, person));
  }

  /**
   * For a token that the server has refused. Whoever had it goes on as a watcher, or as the host, and not as a rival
   * whose key is kept here too. A token that never worked only makes way for the one before it.
   */
  drop(person: Person): void {
    dropPerson(this.place, person);
    const { token, host, who } = person;
    const isLastHost = host && !peopleAt(this.place).some((other) => other.host);
    if (token && (who || isLastHost)) choosePerson(this.place, host ? { host } : {});
    if (!this.opening) this.become(personAt(this.place));
  }

  /** Takes up a change that was made to the keyring. */
  refresh(): void {
    const person = personAt(this.place);
    this.person.value = person && hasKey(person) ? person : null;
  }

  private show(stored: boolean): void {
    const fragment = stored && !this.inAddress && !hasOwnStorage() ? "" : fragmentOf(personAt(this.place) ?? {});
    if (fragment !== location.hash) history.replaceState(null, "", location.pathname + location.search + fragment);
    this.refresh();
  }

  private async open({ token: seat, view, host: hostKey }: LinkKeys): Promise<void> {
    const token = seat ?? view;
    const known = token === undefined ? personAt(this.place) : peopleAt(this.place).find((one) => one.token === token);
    this.wrongLink.value = false;
    const isNew = (token !== undefined && !known) || (hostKey !== undefined && hostKey !== known?.host);
    if (!isNew) return this.become(known);

    this.opening?.abort();
    this.opening = new AbortController();
    const { signal } = this.opening;
    const [who, hosting] = await Promise.all([this.check(token, signal), this.check(hostKey, signal)]);
    if (signal.aborted) return;
    const host = hosting?.isHost ? hostKey : undefined;
    this.wrongLink.value = (token !== undefined && !who) || (hostKey !== undefined && !host);
    // A match has one host's token, so any other that is kept here was a wrong one.
    for (const other of peopleAt(this.place)) if (host && other.host) updatePerson(this.place, other, { host });
    if (!token || !who) return this.stay(host);
    if (known || holdsToken(token))
      return this.become({ token, who, host: host ?? (known ?? personAt(this.place))?.host });

    const mine = await this.confirmedPerson(signal);
    if (signal.aborted) return;
    const offered = { token, who, host: host ?? mine?.host };
    if (!mine) this.become(offered);
    else if (!isSamePerson(mine, who)) this.question.value = { mine, offered };
    else if (who.follows && mine.token) this.stay(host);
    else {
      dropPerson(this.place, mine);
      this.become(offered);
    }
  }

  private stay(host: string | undefined): void {
    const mine = personAt(this.place);
    this.become(host ? { ...mine, host } : mine);
  }

  /** The person in use under their present name, so that nobody is asked to choose between a link and a dead key. */
  private async confirmedPerson(signal: AbortSignal): Promise<Person | undefined> {
    const mine = personAt(this.place);
    if (!mine?.token) return mine?.host ? mine : undefined;
    const who = await this.check(mine.token, signal);
    if (signal.aborted) return;
    if (!who) {
      this.drop(mine);
      return this.confirmedPerson(signal);
    }
    updatePerson(this.place, mine, { who });
    return { ...mine, who };
  }

  /** The first release kept whatever a link held, so its keys are asked about once. */
  private async checkOldKeys(): Promise<void> {
    for (const person of peopleAt(this.place).filter(({ unchecked }) => unchecked)) {
      const [who, hosting] = await Promise.all([this.check(person.token), this.check(person.host)]);
      const host = hosting?.isHost ? person.host : undefined;
      const now = peopleAt(this.place).find(({ token }) => token === person.token);
      if (!now || now.host !== person.host) continue;
      if (person.token ? who : host) updatePerson(this.place, person, { who, host, unchecked: undefined });
      else this.drop({ ...person, host });
      if (!this.opening) this.refresh();
    }
  }

  /** Undefined for a token that the server refuses. For a link, which has a `signal`, the page says why it waits. */
  private async check(
    token: string | undefined,
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Identify>> | undefined> {
    if (!token) return;
    let hide = (): void => {};
    try {
      return await retrying(() => this.identify(token), {
        signal,
        onTrouble: (trouble) => {
          if (!signal) return;
          hide();
          hide = holdToast(whyWaiting(trouble), "problem");
          // Whoever this browser already is can go on with what it has kept.
          if (personAt(this.place)) this.refresh();
        },
      });
    } catch (problem) {
      if (!(problem instanceof Refused || signal?.aborted)) throw problem;
    } finally {
      hide();
    }
  }
}
