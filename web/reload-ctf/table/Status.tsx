import type { ComponentChildren, JSX } from "preact";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import { Portrait } from "../board/Art.tsx";
import { texts } from "../texts/table.ts";
import { adviser } from "./adviser.ts";
import type { Controls, Part } from "./controls.ts";
import { type Line, linesOf } from "./Log.tsx";
import { flagOf } from "./things.ts";
import { ROWS } from "./types.ts";

function headlineOf(table: Controls, mine: boolean): string {
  const t = texts();
  const view = table.view.value;
  const seat = table.featured.value;
  const name = table.nameOf(seat);
  const { you, actions } = table.match.snapshot.value;
  if (table.playback.missed.value) return t.missed;
  if (view.result) return t.won(view.result);
  if (table.sending.value && table.match.link.value !== "online") return t.queued;
  if (you.includes(seat) && view.overdue.includes(seat)) return t.overdue;
  if (!mine && view.phase === "set-up") return t.waitingFor([...new Set(view.waiting.map(table.playerOf))]);
  if (!mine) return t.playing(name, table.playerOf(seat));
  if (view.phase !== "turn") return t.asked[view.phase];
  const can = (...types: string[]): boolean => actions[seat]?.some(({ type }) => types.includes(type)) ?? false;
  const carrying = flagOf(view, seat);
  const home = view.map.hexes.some(({ at, team }) => team === teamOf(seat) && at === view.characters[seat].at);
  if (carrying && home && can("activate")) return t.yourTurn.capture;
  if (can("run")) return t.yourTurn[carrying && !home ? "carry" : "move"];
  return t.yourTurn[can(...ROWS, "shoot") ? "finish" : "spent"];
}

const isHqNews = ({ event }: Line): boolean =>
  event.type === "hq-event" || (event.type === "fame" && event.kind === "hq");

/** The fight that is on the board, or else the last thing that happened. Of a route, only where it ended. An HQ event follows what was done before it. */
function newsOf(table: Controls): string {
  const fight = table.playback.fight.value;
  if (fight && !fight.explained) {
    const { kind, attacker, target } = fight.event;
    return texts().attacks[kind](table.nameOf(attacker), table.nameOf(target));
  }
  const lines = linesOf(table, 12).filter(({ event }) => event.type !== "turn" && event.type !== "end-turn");
  const latest = lines.findLast((line) => !isHqNews(line))?.event.version;
  return lines
    .filter((line) => (isHqNews(line) ? line === lines.at(-1) : line.event.version === latest))
    .filter(({ event }, index, news) => event.type !== "run" || news[index + 1]?.event.type !== "run")
    .map(({ text }) => text)
    .join(" ");
}

/** Whose move it is and what just happened. */
export function Status({ table, children }: Part & { children?: ComponentChildren }): JSX.Element {
  const view = table.view.value;
  const seat = table.featured.value;
  const turn = table.turn.value;
  const { you } = table.match.snapshot.value;
  const mine = turn !== null || (you.includes(seat) && view.waiting.includes(seat) && !view.overdue.includes(seat));
  const Nudge = adviser.value?.Nudge;
  return (
    <div class={mine ? "rl-status mine" : "rl-status"}>
      <button
        type="button"
        title={texts().log}
        onClick={() => {
          table.sheet.value = "log";
        }}
      >
        {!view.result && <Portrait id={view.characters[seat].id} team={teamOf(seat)} seat={seat} />}
        <b>{headlineOf(table, mine)}</b>
        <small class="rl-news">{newsOf(table)}</small>
      </button>
      {Nudge && turn?.view.phase === "turn" && <Nudge table={table} turn={turn} />}
      {children}
    </div>
  );
}
