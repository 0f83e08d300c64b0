import { otherCorner } from "../../rules/event/corners.ts";
import { currentTable, sideOf } from "../../rules/event/fixture.ts";
import type { Concern } from "../../rules/game.ts";
import { type EventSnapshot, privatePath } from "../../wire/event.ts";
import type { Outlook } from "../push/device.ts";
import { Subscribers, type Surroundings } from "../push/subscribers.ts";
import type { EventHeader, EventState, Table } from "./record.ts";
import { teamWith } from "./rights.ts";

export interface OpenEvent {
  header: EventHeader;
  state: EventState;
  tables: Table[];
  snapshot: EventSnapshot;
  /** When the clock will next change something. */
  deadline: number;
}

/** A table starts only once both teams say that they are there, so that is what a team must be called to. */
function callToTable({ tables, teams, checkIn }: EventSnapshot, team: number): Concern[] {
  const { present, status } = teams[team] ?? {};
  if (checkIn && !present && status !== "withdrawn")
    return [{ tag: "table", mark: "check-in", title: { en: "Check-in is open", pt: "Já podes confirmar a presença" } }];
  const table = currentTable(tables, team);
  const corner = table && sideOf(table, team);
  if (!corner || table.status !== "open" || table.ready.includes(corner)) return [];
  const rival = teams[table[otherCorner(corner)] as number]?.name;
  const title =
    table.ready.length > 0
      ? { en: `${rival} is ready and waits for you`, pt: `${rival} está a postos e espera por ti` }
      : { en: `Your table against ${rival} is open`, pt: `A tua mesa contra ${rival} está aberta` };
  return [{ tag: "table", mark: `${table.table} ${rival} ${table.ready}`, title, until: table.forfeitAt }];
}

/** An event's push notices to its teams. Its tables inherit the subscriptions, and each tells of its own start. */
export class EventNotices extends Subscribers {
  constructor(
    private readonly event: () => OpenEvent,
    around: Omit<Surroundings, "mayHaveAny">,
  ) {
    super({ ...around, mayHaveAny: true });
  }

  protected get changedAt(): number {
    return this.event().state.time;
  }

  protected outlook(key: string): Outlook | null {
    const { snapshot } = this.event();
    const team = teamWith(this.event().header, key);
    if (team < 0) return null;
    const table = currentTable(snapshot.tables, team);
    // A table that is starting says so itself.
    const isStarting = table?.status === "playing" || table?.ready.length === 2;
    return {
      path: privatePath(snapshot.id, "team"),
      who: String(team),
      about: snapshot.name,
      concerns: callToTable(snapshot, team),
      over: () =>
        isStarting
          ? null
          : { title: { en: "Your table no longer waits for you", pt: "A tua mesa já não espera por ti" } },
    };
  }
}
