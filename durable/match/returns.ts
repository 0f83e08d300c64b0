import type { Notice } from "../../rules/game.ts";
import { refuse } from "../../wire/errors.ts";
import { LIMITS } from "../../wire/limits.ts";
import type { Returning } from "../../wire/requests.ts";
import type { Return } from "../../wire/snapshot.ts";
import { random } from "../random.ts";
import type { OpenMatch } from "./open.ts";
import { findRights, needToken, type Rights } from "./rights.ts";
import { keysOfToken } from "./seats.ts";
import { type Holder, type Keys, withChair } from "./situation.ts";

/** Long enough for a teammate in a day-per-turn match. */
const LIFE_MS = 86_400_000;
/** Anyone with the public link can ask, so a "no" keeps them from asking again at once. */
const QUIET_MS = 300_000;
const MOST_WAITING = 3;
const MOST_READMITTED = 10;

interface Request extends Return {
  keys: Keys;
  /** Whose seat it was. The request lapses if the seat changes hands. */
  holder: string;
}

interface Stored {
  requests: Request[];
  /** By seat. */
  asked: Record<string, number>;
  quietUntil: Record<string, number>;
}

const shown = ({ seat, code, time }: Return): Return => ({ seat, code, time });

/** Requests, from the public link, to be let back into a seat whose token was lost. */
export class Returns {
  private kept: Stored | undefined;

  constructor(
    private readonly match: OpenMatch,
    private readonly storage: SyncKvStorage,
  ) {}

  waiting(): Return[] {
    return this.requests.map(shown);
  }

  /** A token has one request at a time. Null once it has been let in, or has withdrawn. */
  ask({ seat, token }: Returning): { returning: Return | null; isNew: boolean } {
    const keys = keysOfToken(token);
    const own = this.requests.find((request) => request.keys.key === keys.key);
    const others = this.requests.filter((request) => request !== own);
    if (own?.seat === seat) return { returning: shown(own), isNew: false };
    const rights = findRights(this.match, keys.key);
    if (seat === null || rights?.you.includes(seat)) {
      if (own) this.store({ requests: others });
      return { returning: null, isNew: false };
    }
    const { holder } = this.match.chair(this.match.spec(seat).seat);
    if (!holder) throw refuse("seat-free");
    if (rights) throw refuse("other-side");
    const { asked, quietUntil } = this.stored;
    const isCrowded = others.filter((request) => request.seat === seat).length >= MOST_WAITING;
    if (isCrowded || (asked[seat] ?? 0) >= LIMITS.returnsPerSeat || (quietUntil[seat] ?? 0) > Date.now())
      throw refuse("too-many-returns");
    const request = { seat, code: this.newCode(), time: Date.now(), keys, holder: holder.key };
    this.store({ requests: [...others, request], asked: { ...asked, [seat]: (asked[seat] ?? 0) + 1 } });
    return { returning: shown(request), isNew: true };
  }

  /** The host, and whoever plays on that seat's side. */
  mayAnswer({ host, you }: Rights, seat: string): boolean {
    return host || you.some((own) => this.sideOf(own) === this.sideOf(seat));
  }

  /** The new token gets every seat that the lost one held, of those that are this answerer's to give. */
  letIn(rights: Rights, code: string): void {
    const { match } = this;
    const request = this.toAnswer(rights, code);
    this.store({ requests: this.requests.filter((other) => other !== request) });
    if (findRights(match, request.keys.key)) throw refuse("no-return");
    const seats = match.seats
      .map(({ seat }) => seat)
      .filter((seat) => match.chair(seat).holder?.key === request.holder && this.mayAnswer(rights, seat));
    const holder = match.chair(request.seat).holder as Holder;
    const readmitted = [...(holder.readmitted ?? []), request.keys].slice(-MOST_READMITTED);
    match.record({
      situation: seats.reduce((situation, seat) => {
        const chair = match.chair(seat);
        return withChair(situation, seat, { ...chair, holder: { ...(chair.holder as Holder), readmitted } });
      }, match.situation),
      events: [{ type: "seat-readmitted", seat: request.seat }],
    });
  }

  turnAway(rights: Rights, code: string): void {
    const request = this.toAnswer(rights, code);
    this.store({
      requests: this.requests.filter((other) => other !== request),
      quietUntil: { ...this.stored.quietUntil, [request.seat]: Date.now() + QUIET_MS },
    });
  }

  noticeOf({ seat, time }: Return): Notice {
    const name = this.match.chair(seat).holder?.name;
    const title = { en: `Someone asks to come back as ${name}`, pt: `Alguém pede para voltar como ${name}` };
    return { tag: `return:${seat}`, title, until: time + LIFE_MS };
  }

  private get stored(): Stored {
    this.kept ??= this.storage.get<Stored>("returns") ?? { requests: [], asked: {}, quietUntil: {} };
    return this.kept;
  }

  private get requests(): Request[] {
    return this.stored.requests.filter(
      ({ seat, time, holder }) => Date.now() - time < LIFE_MS && this.match.chair(seat).holder?.key === holder,
    );
  }

  private store(change: Partial<Stored>): void {
    const stored = { ...this.stored, ...change };
    this.storage.put("returns", stored);
    this.kept = stored;
  }

  private toAnswer(rights: Rights, code: string): Request {
    needToken(rights);
    const request = this.requests.find((request) => request.code === code);
    if (!request) throw refuse("no-return");
    if (!this.mayAnswer(rights, request.seat)) throw refuse("not-allowed");
    return request;
  }

  private newCode(): string {
    const code = String(1000 + random(9000));
    return this.requests.some((request) => request.code === code) ? this.newCode() : code;
  }

  private sideOf(seat: string): string | null {
    return this.match.spec(seat).side;
  }
}
