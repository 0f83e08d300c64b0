import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { playerName, teamOfSeat } from "../../common/names.ts";
import { LEND_AFTER_MS, type Seat } from "../../wire/snapshot.ts";
import { language } from "../shell/language.ts";
import { playNotes } from "../shell/sound.ts";
import { toast } from "../shell/Toasts.tsx";
import type { Connection } from "./connection/connection.ts";
import { texts } from "./texts/index.ts";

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

/** While this player waits, offers to lend the seat of anyone who is away. */
function Absence({ match }: { match: Connection }): JSX.Element | null {
  const t = texts();
  const { seats, version } = match.snapshot.value;
  const ticks = useSignal(0);
  const dismissedAt = useSignal(-1);
  useEffect(() => {
    const ask = setTimeout(() => match.askPresence(), LEND_AFTER_MS + RECHECK_MS);
    const tick = setInterval(() => ticks.value++, RECHECK_MS);
    return () => {
      clearTimeout(ask);
      clearInterval(tick);
    };
  }, [match, ticks, version]);
  const away = ticks.value > 0 && dismissedAt.value !== version && seats.find((seat) => isAway(match, seat));
  if (!away) return null;
  return (
    <Notice text={t.away(playerName(away, language.value))}>
      <Choice label={t.lend} onClick={() => match.command({ type: "lend-seat", seat: away.seat })} />
      <Choice
        label={t.notNow}
        onClick={() => {
          dismissedAt.value = version;
        }}
      />
    </Notice>
  );
}

function Resignation({ match }: { match: Connection }): JSX.Element | null {
  const t = texts();
  const { seats, you, resigning } = match.snapshot.value;
  const offered = seats.find(({ seat }) => resigning.includes(seat) && you.map(teamOfSeat).includes(teamOfSeat(seat)));
  if (!offered) return null;
  const own = you.includes(offered.seat);
  const seat = you.find((seat) => teamOfSeat(seat) === teamOfSeat(offered.seat));
  return (
    <Notice text={own ? t.youOffered : t.happened["resign-offered"](playerName(offered, language.value))}>
      {!own && <Choice label={t.agreeToResign} onClick={() => match.command({ type: "resign", seat })} />}
      <Choice label={t.playOn} onClick={() => match.command({ type: "play-on" })} />
    </Notice>
  );
}

function usePhrases(match: Connection): void {
  useEffect(
    () =>
      match.onSignal((signal) => {
        const speaker = match.snapshot.peek().seats.find(({ seat }) => seat === signal.seat);
        if (signal.kind !== "phrase" || !speaker) return;
        toast(`${playerName(speaker, language.peek())}: ${texts().phrases[signal.phrase]}`);
        playNotes([[660, 0.08]]);
      }),
    [match],
  );
}

/** What needs an answer from this player and is not part of the game. */
export function Notices({ match, needed }: { match: Connection; needed: boolean }): JSX.Element {
  const t = texts();
  const { status, commands } = match.snapshot.value;
  usePhrases(match);
  return (
    <div class="notices" aria-live="polite">
      {commands.includes("reclaim-seat") && (
        <Notice text={t.botHasSeat}>
          <Choice label={t.takeBack} onClick={() => match.command({ type: "reclaim-seat" })} />
        </Notice>
      )}
      {status === "playing" && <Resignation match={match} />}
      {commands.includes("lend-seat") && !needed && <Absence match={match} />}
    </div>
  );
}
