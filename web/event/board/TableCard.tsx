import { Bot, Check, Trophy } from "lucide";
import type { JSX } from "preact";
import { matchPath } from "../../../common/links.ts";
import { SideMark } from "../../../common/SideMark.tsx";
import { CORNERS, type Corner } from "../../../rules/event/corners.ts";
import { teamsAt } from "../../../rules/event/fixture.ts";
import { SEEDING, SETTLED } from "../../../rules/event/types.ts";
import type { EventSnapshot, EventTable } from "../../../wire/event.ts";
import { Icon } from "../../shell/Icon.tsx";
import { placeOf, tableName, teamName } from "../names.ts";
import { texts } from "../texts.ts";

/** What every part of the board is drawn from. */
export interface EventView {
  event: EventSnapshot;
  /** The viewer's own team. */
  team?: number;
  /** With it, a table is a button; without, a link to its match. */
  onPick?: (table: EventTable) => void;
  /** Nothing can be opened, as on a projector. */
  still?: boolean;
}

interface Props {
  view: EventView;
  table: EventTable;
  withRound?: boolean;
}

export function TeamName({ event, team }: { event: EventSnapshot; team: number }): JSX.Element {
  return (
    <span class="ev-name">
      <bdi>{teamName(event, team)}</bdi>
      {event.teams[team]?.bot && <Sign icon={Bot} label={texts().bot} />}
    </span>
  );
}

/** For a banner, whose box must be a CSS container: the type shrinks sooner than break a word. */
export function LargeName({ name }: { name: string }): JSX.Element {
  const letters = Math.max(...name.split(" ").map((word) => word.length));
  return (
    <bdi class="ev-large-name" style={{ "--letters": letters }}>
      {name}
    </bdi>
  );
}

function Sign({ icon, label }: { icon: typeof Bot; label: string }): JSX.Element {
  return (
    <span class="ev-sign" role="img" aria-label={label} title={label}>
      <Icon of={icon} />
    </span>
  );
}

function TeamLine({ view: { event, team: own }, table, side }: Props & { side: Corner }): JSX.Element {
  const t = texts();
  const team = table[side];
  if (team === null) return <span class="ev-side vacant">{table.status === "bye" ? t.noRival : t.undecided}</span>;
  const outcome = table.status !== "finished" ? "" : table.result?.winners.includes(side) ? "won" : "lost";
  return (
    <span class={`ev-side ${outcome} ${team === own ? "own" : ""}`}>
      <SideMark side={side} />
      <TeamName event={event} team={team} />
      {table.ready.includes(side) && <Sign icon={Check} label={t.isReady} />}
      {outcome === "won" && <Sign icon={Trophy} label={t.winner} />}
      {table.score && <b>{table.score[side]}</b>}
    </span>
  );
}

function stateOf({ status, result, cleared, correction, cardboard, grounds }: EventTable): string {
  const t = texts();
  if (correction) return t.disputed;
  if (cleared && status === "open") return t.again;
  if (cardboard && status === "playing") return t.onCardboard;
  if (grounds) return t.grounds[grounds];
  if (status !== "finished" || !result) return t.status[status];
  if (result.reason === SETTLED) return t.settled;
  if (result.reason === SEEDING) return t.bySeeding;
  return result.winners.length > 1 ? t.sharedWin : t.status.finished;
}

export function TableCard({ view, table, withRound }: Props): JSX.Element {
  const { event, onPick, still } = view;
  const kind = `ev-table ${table.status}`;
  const face = (
    <>
      {CORNERS.map((side) => (
        <TeamLine key={side} view={view} table={table} side={side} />
      ))}
      <small>
        <span class="ev-state">{stateOf(table)}</span> <span>{(withRound ? placeOf : tableName)(event, table)}</span>
      </small>
    </>
  );
  if (onPick && teamsAt(table).length === 2) {
    return (
      <button type="button" class={kind} onClick={() => onPick(table)}>
        {face}
      </button>
    );
  }
  if (!table.match || still) return <div class={kind}>{face}</div>;
  return (
    <a class={kind} href={matchPath(table.match)}>
      {face}
    </a>
  );
}

export function TableList({ tables, ...rest }: Omit<Props, "table"> & { tables: EventTable[] }): JSX.Element {
  return (
    <ul class="ev-tables">
      {tables.map((table) => (
        <li key={table.table} class={table.status === "bye" ? "ev-bye" : undefined}>
          <TableCard table={table} {...rest} />
        </li>
      ))}
    </ul>
  );
}
