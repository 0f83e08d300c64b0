import { type Corner, sideIn } from "../../rules/event/corners.ts";
import type { BotLevel, Ruling } from "../../rules/game.ts";
import type { Chat } from "../../wire/chat.ts";
import { refuse } from "../../wire/errors.ts";
import { mayPass } from "../../wire/failure.ts";
import type { Claim, Command, Moderation, Move, Returning, Saying, Signalled } from "../../wire/requests.ts";
import type { Live, Return, Snapshot, Summary } from "../../wire/snapshot.ts";
import { matchAt } from "../addresses.ts";
import type { Job } from "../jobs.ts";
import { followerToken, keyOf } from "../keys.ts";
import { type Age, LifeCycle } from "../lifecycle.ts";
import { failureOf, type Outcome, outcomeOf, unwrap } from "../outcome.ts";
import type { Address } from "../push/send.ts";
import { random } from "../random.ts";
import { readFrame } from "../sockets.ts";
import { Audience } from "./audience.ts";
import { moveBots, nextBot, withReplies } from "./bots.ts";
import type { MatchListener } from "./bulletin.ts";
import { changeFor } from "./commands.ts";
import { type Blueprint, createLog, currentSetup, rematchOf } from "./creation.ts";
import { hear } from "./frames.ts";
import { type DrawLobby, type LobbyReader, lobbyFor } from "./lobby.ts";
import { Log } from "./log.ts";
import { makeMove } from "./moves.ts";
import { ageOf, OpenMatch } from "./open.ts";
import { glanceOf, type Opening, openingOf } from "./opening.ts";
import { addPhoto, deletePhoto, type Photo, readPhoto, readPicture } from "./photos.ts";
import { changeOptions, startIfDue } from "./planning.ts";
import { Reporter, reportOf, sendReport } from "./report.ts";
import { findRights, needHost, needToken, type Rights, rightsOf } from "./rights.ts";
import { begin, claimSeats, invitationsOf, reseat, startMatch } from "./seats.ts";
import type { Chair } from "./situation.ts";
import { type Ask, checkAsk, etagFor, snapshotFor } from "./snapshot.ts";

/** A long run of bots' moves goes on by alarm, in this many parts with other requests between them. */
const BOT_RUNS_PER_ALARM = 4;

type Token = string | null;

export interface Reading {
  etag: string;
  live: Live;
  /** Null when the caller already has this ETag. */
  snapshot: Snapshot | null;
}

interface Loaded {
  match: OpenMatch;
  audience: Audience;
  reporter: Reporter | null;
}

interface Visit extends Omit<Loaded, "reporter"> {
  rights: Rights;
}

/** One match. */
export class Match extends LifeCycle<Loaded, MatchListener> {
  protected readonly missing = "no-match";
  /** worker/objects.ts gives it, since the HTML is the Worker's. */
  protected readonly drawLobby: DrawLobby | undefined;

  create(blueprint: Blueprint): Promise<Outcome<void>> {
    return outcomeOf(() => {
      const heirs = this.find() ? [] : Object.entries(blueprint.inheritance ?? {});
      this.open ??= this.loadedFrom(createLog(this.ctx.storage, blueprint));
      const { match, audience } = this.open;
      for (const [key, { addresses }] of heirs) {
        const rights = findRights(match, key);
        if (rights) for (const address of addresses) audience.notices.subscribe(rights, address);
      }
      if (blueprint.start) begin(match, blueprint.start);
      for (const [key, { watching }] of heirs) if (watching) audience.notices.expect(key);
      this.tend();
    });
  }

  read(token: Token, ask: Ask = {}, known: string[] = []): Promise<Outcome<Reading>> {
    return this.visitAs(token, (visit) => reading(visit, ask, known));
  }

  /** For HTML that is drawn on the server. It does not count as a poll. */
  summary(token: Token = null): Promise<Outcome<Snapshot>> {
    return this.visitAs(token, ({ match, rights }) => glanceOf(match, rights));
  }

  /** For a list of matches. It makes nobody present, and holds back no notice. */
  standing(token: Token): Promise<Outcome<Summary>> {
    return this.visitAs(token, ({ match, audience, rights }) => ({
      ...glanceOf(match, rights),
      actions: {},
      now: Date.now(),
      until: audience.notices.deadlineOf(rights),
    }));
  }

  /** For a scoreboard, which polls as a spectator. */
  scoreboard(): Promise<Outcome<{ snapshot: Snapshot; poll: number }>> {
    return this.visitAs(null, ({ match, audience, rights }) => ({
      snapshot: glanceOf(match, rights),
      poll: audience.polled(rights).poll,
    }));
  }

  /** A spectator's, since the request for a page carries no token. */
  opening(reader: LobbyReader): Promise<Outcome<Opening>> {
    return this.visitAs(null, ({ match, rights }) => {
      const html = lobbyFor(this.drawLobby, reader, { match, entry: match.log.head, rights });
      return openingOf(match, rights, html ? { lang: reader.lang, html } : undefined);
    });
  }

  claim(token: Token, claim: Claim): Promise<Outcome<string>> {
    return this.write(token, ({ match, rights }) => match.together(() => claimSeats(match, rights, token, claim)));
  }

  start(token: Token, bots: BotLevel): Promise<Outcome<Reading>> {
    return this.write(token, (visit) => {
      withReplies(visit.match, () => startMatch(visit.match, visit.rights, bots));
      return reading(visit, {});
    });
  }

  act(token: Token, move: Move, steps: boolean): Promise<Outcome<Reading>> {
    return this.write(token, (visit) => {
      withReplies(visit.match, () => makeMove(visit.match, visit.rights, move));
      return reading(visit, { since: move.seen, steps });
    });
  }

  command(token: Token, command: Command): Promise<Outcome<Reading>> {
    return this.write(token, async ({ match, audience, rights }) => {
      const context = { match, rights, command, presence: audience.presence.current() };
      const since = match.version;
      let change = changeFor(context);
      if (change && change.situation.rematch !== match.situation.rematch) {
        audience.notices.looked(rights.key, 0);
        const blueprint = { ...rematchOf(match, rights.you), inheritance: audience.notices.bequeath() };
        await unwrap(matchAt<Match>(this.env, blueprint.id).create(blueprint));
        // Other requests ran meanwhile.
        change = changeFor({ ...context, match: this.enter().match });
      }
      withReplies(match, () => change && match.record(change));
      // Someone who has just given up their last seat is answered as a spectator.
      return reading({ match, audience, rights: findRights(match, rights.key) ?? rightsOf(match, null) }, { since });
    });
  }

  /** Ends the match as its event's organiser has ruled, or replaces its result. Only the event calls it. */
  rule({ winners, reason }: Ruling<Corner>): Promise<Outcome<void>> {
    return this.visit(({ match }) => {
      const { game, setup, sides, situation } = match;
      const ruling = { winners: winners.map((corner) => sideIn(sides, corner)), reason };
      if (situation.state === null) throw refuse("not-started");
      const result = game.result(situation.state);
      if (result?.reason === ruling.reason && `${result.winners}` === `${ruling.winners}`) return;
      const now = Date.now();
      match.record(match.after(game.rule(setup, situation.state, ruling, { now, random }), now));
    });
  }

  /** Takes up a team's new name or link. Only the event calls it. */
  reseat(chairs: Record<string, Chair>): Promise<Outcome<void>> {
    return this.visit(({ match }) => reseat(match, chairs));
  }

  signal(token: Token, signal: Signalled): Promise<Outcome<void>> {
    return this.write(token, ({ audience, rights }) => audience.signal(rights, signal));
  }

  chat(token: Token, since: number): Promise<Outcome<Chat>> {
    return this.visitAs(token, ({ audience, rights }) => audience.chat.read(rights, since));
  }

  say(token: Token, saying: Saying): Promise<Outcome<void>> {
    return this.write(token, ({ audience, rights }) => audience.say(rights, saying));
  }

  moderate(token: Token, moderation: Moderation): Promise<Outcome<void>> {
    return this.write(token, ({ audience, rights }) => audience.moderate(rights, moderation));
  }

  askToReturn(asked: Returning): Promise<Outcome<Return | null>> {
    return this.visit(({ audience }) => audience.askToReturn(asked));
  }

  answerReturn(token: Token, code: string, letIn: boolean): Promise<Outcome<void>> {
    return this.write(token, ({ audience, rights }) => audience.answerReturn(rights, code, letIn));
  }

  subscribe(token: Token, address: Address): Promise<Outcome<void>> {
    return this.write(token, ({ audience, rights }) => audience.subscribe(rights, address));
  }

  unsubscribe(token: Token, endpoint?: string): Promise<Outcome<void>> {
    return this.write(token, ({ audience, rights }) => {
      needToken(rights);
      audience.notices.remove(rights.key as string, endpoint);
    });
  }

  options(token: Token): Promise<Outcome<unknown>> {
    return this.visitAs(token, ({ match, rights }) => {
      needHost(rights);
      return currentSetup(match);
    });
  }

  changeOptions(token: Token, options: unknown): Promise<Outcome<Reading>> {
    return this.write(token, (visit) => {
      changeOptions(visit.match, visit.rights, options);
      return reading(visit, {});
    });
  }

  invitations(token: Token): Promise<Outcome<Record<string, string>>> {
    return this.visitAs(token, ({ match, rights }) => {
      needHost(rights);
      return invitationsOf(match, token as string);
    });
  }

  follower(token: Token): Promise<Outcome<string>> {
    return this.visitAs(token, ({ rights }) => {
      needToken(rights);
      if (rights.you.length === 0) throw refuse("not-your-seat");
      return followerToken(token as string);
    });
  }

  addPhoto(token: Token, seat: string, photo: Photo): Promise<Outcome<number>> {
    return this.write(token, ({ match, rights }) => addPhoto(match, rights, seat, photo));
  }

  photo(token: Token, id: number): Promise<Outcome<Photo>> {
    return this.visitAs(token, ({ match, rights }) => readPhoto(match, rights, id));
  }

  deletePhoto(token: Token, id: number): Promise<Outcome<void>> {
    return this.write(token, ({ match, rights }) => deletePhoto(match, rights, id));
  }

  picture(token: Token, id: string): Promise<Outcome<Photo>> {
    return this.visitAs(token, ({ match, rights }) => readPicture(match, rights, id));
  }

  /** Its event is told first, unless it is the event that asks. A match that cannot be opened can still be deleted. */
  remove(token: Token, byEvent = false): Promise<Outcome<void>> {
    return outcomeOf(async () => {
      const header = Log.header(this.ctx.storage.sql);
      if (!header) throw refuse("no-match");
      const key = token === null ? null : keyOf(token);
      if (key !== header.hostKey) needHost(rightsOf(this.enter().match, key));
      if (header.event && !byEvent) await this.reportDeletion(header.event, header.id);
      await this.erase();
    });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    let frame: Record<string, unknown> = {};
    try {
      frame = readFrame(message);
      const { match, audience } = this.enter();
      hear({ match, audience, sockets: this.sockets, throttle: this.throttle, socket }, frame);
    } catch (error) {
      this.sockets.fail(socket, failureOf(error), typeof frame.id === "string" ? frame.id : undefined);
    }
    this.tend();
  }

  override webSocketClose(socket: WebSocket, _code?: number, _reason?: string, wasClean = false): void {
    const listener: MatchListener | null = socket.deserializeAttachment();
    super.webSocketClose(socket);
    const loaded = listener?.key ? this.find() : null;
    if (!loaded || !listener) return;
    loaded.audience.presence.left(findRights(loaded.match, listener.key)?.you ?? []);
    loaded.audience.announcePresence();
    if (!loaded.audience.notices.has(listener.key)) return;
    if (wasClean && !listener.hidden) loaded.audience.notices.looked(listener.key);
    this.tend();
  }

  protected load(): Loaded | null {
    const log = Log.open(this.ctx.storage.sql);
    return log && this.loadedFrom(log);
  }

  protected age({ match }: Loaded): Age {
    return ageOf(match.log.head);
  }

  protected owed(loaded: Loaded): Job[] {
    const isStored = (): boolean => this.open === loaded;
    return [...(loaded.reporter?.tell(isStored) ?? []), ...loaded.audience.notices.jobs(isStored)];
  }

  protected override dueAt({ match, audience }: Loaded): number {
    const clock = match.situation.schedule?.at ?? match.deadline() ?? Infinity;
    return Math.min(clock, nextBot(match)?.due ?? Infinity, audience.notices.dueAt);
  }

  protected override async wake(): Promise<void> {
    if (this.open) startIfDue(this.open.match);
    for (let runs = 0; runs < BOT_RUNS_PER_ALARM && this.open && moveBots(this.open.match); runs++) {
      await scheduler.wait(0);
    }
  }

  protected override expiring({ match: { header } }: Loaded): void {
    if (header.event) this.reportDeletion(header.event, header.id).catch(() => {});
  }

  protected override enter(): Loaded {
    const loaded = super.enter();
    startIfDue(loaded.match);
    loaded.match.settle();
    return loaded;
  }

  private loadedFrom(log: Log): Loaded {
    const match = new OpenMatch(log, this.env);
    const { kv } = this.ctx.storage;
    const { event } = match.header;
    return {
      match,
      audience: new Audience(match, this.sockets, kv, this.drawLobby),
      reporter: event ? new Reporter(match, event, kv) : null,
    };
  }

  /** Only trouble that may pass holds a deletion up. */
  private async reportDeletion(event: string, id: string): Promise<void> {
    const last = this.open ? reportOf(this.open.match) : { match: id, version: 0, score: null, result: null };
    await sendReport(this.env, event, { ...last, deleted: true }).catch((error) => {
      if (mayPass(failureOf(error))) throw error;
    });
  }

  private visitAs<Value>(token: Token, work: (visit: Visit) => Value | Promise<Value>): Promise<Outcome<Value>> {
    return this.visit((loaded) =>
      work({ ...loaded, rights: rightsOf(loaded.match, token === null ? null : keyOf(token)) }),
    );
  }

  /** Without a token all that can be written is a claim, and the free seats bound those. */
  private write<Value>(token: Token, work: (visit: Visit) => Value | Promise<Value>): Promise<Outcome<Value>> {
    return this.visitAs(token, (visit) => {
      if (visit.rights.key) this.throttle.take(visit.rights.key);
      return work(visit);
    });
  }
}

function reading({ match, audience, rights }: Visit, ask: Ask, known: string[] = []): Reading {
  checkAsk(match, ask);
  const etag = etagFor(match, rights, ask);
  return {
    etag,
    live: audience.polled(rights, ask.hidden),
    snapshot: known.includes(etag) ? null : snapshotFor(match, rights, ask),
  };
}
