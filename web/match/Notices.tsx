import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playerName, seatOf, yourSides } from "../../common/names.ts";
import { LEND_AFTER_MS, type Seat } from "../../wire/snapshot.ts";
import { matchSummary } from "../shell/keyring.ts";
import { language } from "../shell/language.ts";
import { lazy } from "../shell/lazy.tsx";
import { isWorthOffering } from "../shell/notices/state.ts";
import { playNotes } from "../shell/sound.ts";
import { recall, remember } from "../shell/storage.ts";
import { toast } from "../shell/Toasts.tsx";
import { isSlow, recipientOf } from "./attention.ts";
import type { Connection } from "./connection/connection.ts";
import { eventAddress, playAgainInView, rulingSentence } from "./PlayAgain.tsx";
import { askForRematch } from "./rematch.ts";
import { texts } from "./texts.ts";

const Offer = lazy(async () => (await import("../shell/notices/ask.tsx")).Offer);
const Requests = lazy(async () => (await import("./returns/Requests.tsx")).Requests);

const RECHECK_MS = 5000;

function Notice({ text, children }: { text: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice">
      <p>{text}</p>
      {children}
    </div>
  );
}

function Choice({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
}

/** A seat that a bot may take over: a freed one, or someone else's whose player has been gone long enough. */
export function isAway(match: Connection, { seat, name, bot }: Seat): boolean {
  const contact = match.presence.value[seat] ?? 0;
  const gone = name === null || (contact !== true && match.now() - contact >= LEND_AFTER_MS);
  return gone && !bot && !match.snapshot.value.you.includes(seat);
}

/** The seats that a bot could take over now. Nothing announces that time has passed, so this looks again by the clock. */
function useAway(match: Connection): Seat[] {
  const { seats, version, commands } = match.snapshot.value;
  const lends = commands.includes("lend-seat");
  const ticks = useSignal(0);
  useEffect(() => {
    if (!lends) return;
    const tick = setInterval(() => ticks.value++, RECHECK_MS);
    return () => clearInterval(tick);
  }, [lends, ticks]);
  useEffect(() => {
    if (!lends) return;
    const ask = setTimeout(() => match.askPresence(), LEND_AFTER_MS + RECHECK_MS);
    return () => clearTimeout(ask);
  }, [match, lends, version]);
  return lends && ticks.value > 0 ? seats.filter((seat) => isAway(match, seat)) : [];
}

/** Offers to lend the seat of someone who is away. "Not now" holds until they have been back and left again. */
function Absence({ match, away }: { match: Connection; away: Seat[] }): JSX.Element | null {
  const t = texts();
  // When this browser last put off each seat. It is stored, so that a reload does not ask again.
  const key = `not-now:${match.id}`;
  const [times, setTimes] = useState(() => recall<Record<string, number>>(key) ?? {});
  const missed = away.find(({ seat }) => Number(match.presence.value[seat] ?? 0) > (times[seat] ?? -1));
  if (!missed) return null;
  const { seat, name } = missed;
  function putOff(): void {
    const next = { ...times, [seat]: match.now() };
    setTimes(next);
    remember(key, next);
  }
  return (
    <Notice text={(name === null ? t.empty : t.away)(playerName(missed, language.value))}>
      <Choice label={t.lend} onClick={() => match.command({ type: "lend-seat", seat })} />
      <Choice label={t.notNow} onClick={putOff} />
    </Notice>
  );
}

function Resignation({ match, away }: { match: Connection; away: Seat[] }): JSX.Element | null {
  const t = texts();
  const { seats, you, resigning } = match.snapshot.value;
  const offered = seats.find(
    ({ seat, side }) => resigning.includes(seat) && side && yourSides({ seats, you }).includes(side),
  );
  if (!offered) return null;
  const onTeam = (seat: string): boolean => seatOf({ seats }, seat).side === offered.side;
  const playOn = <Choice label={t.playOn} onClick={() => match.command({ type: "play-on" })} />;
  if (!you.includes(offered.seat)) {
    return (
      <Notice text={t.happened["resign-offered"](playerName(offered, language.value))}>
        <Choice label={t.agreeToResign} onClick={() => match.command({ type: "resign", seat: you.find(onTeam) })} />
        {playOn}
      </Notice>
    );
  }
  const absent = away.find(({ seat }) => onTeam(seat));
  return (
    <Notice text={absent ? t.offeredToAbsent(playerName(absent, language.value)) : t.youOffered}>
      {absent && (
        <Choice label={t.resignAlone} onClick={() => match.command({ type: "lend-seat", seat: absent.seat })} />
      )}
      {playOn}
    </Notice>
  );
}

/** A rematch or a ruling, for someone who is looking at a replay or at another part of the page. */
function AfterTheEnd({ match }: { match: Connection }): JSX.Element | null {
  const t = texts();
  const snapshot = match.snapshot.value;
  const text = snapshot.rematch ? t.happened["rematch-made"] : rulingSentence(snapshot);
  const hasBeenThere = snapshot.rematch && matchSummary(snapshot.rematch);
  const dismissed = useSignal("");
  if (!text || hasBeenThere || text === dismissed.value || playAgainInView.value) return null;
  return (
    <Notice text={text}>
      {snapshot.rematch && <Choice label={t.joinRematch} onClick={() => askForRematch(match, true)} />}
      {snapshot.event && (
        <a class="button" href={eventAddress(snapshot, snapshot.event)}>
          {t.backToEvent}
        </a>
      )}
      <Choice
        label={snapshot.rematch ? t.notNow : t.understood}
        onClick={() => {
          dismissed.value = text;
        }}
      />
    </Notice>
  );
}

function usePhrases(match: Connection): void {
  useEffect(
    () =>
      match.onSignal((sent) => {
        const speaker = match.snapshot.peek().seats.find(({ seat }) => seat === sent.seat);
        if (sent.kind !== "phrase" || !speaker) return;
        toast(`${playerName(speaker, language.peek())}: ${texts().phrases[sent.phrase]}`);
        playNotes([[660, 0.08]]);
      }),
    [match],
  );
}

export const Returns = ({ match }: { match: Connection }): JSX.Element | null =>
  match.token && match.feed.returns.value.length > 0 ? <Requests match={match} /> : null;

/** What needs an answer from this player and is not part of the game. */
export function Notices({ match, needed }: { match: Connection; needed: boolean }): JSX.Element {
  const t = texts();
  const { status, commands, you, resigning } = match.snapshot.value;
  const away = useAway(match);
  const offering = you.some((seat) => resigning.includes(seat));
  // It waits for a moment when it is in nobody's way.
  const offered = status === "playing" && !needed && you.length > 0 && isSlow(match.snapshot.value);
  const recipient = offered && isWorthOffering() && recipientOf(match);
  usePhrases(match);
  return (
    <div class="notices" aria-live="polite">
      {commands.includes("reclaim-seat") && (
        <Notice text={t.botHasSeat}>
          <Choice label={t.takeBack} onClick={() => match.command({ type: "reclaim-seat" })} />
        </Notice>
      )}
      <Returns match={match} />
      {status === "playing" && <Resignation match={match} away={away} />}
      {!needed && !offering && <Absence match={match} away={away} />}
      {recipient && <Offer recipient={recipient} />}
      {status === "finished" && <AfterTheEnd match={match} />}
    </div>
  );
}
