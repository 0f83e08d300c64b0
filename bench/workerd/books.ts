import { NOTHING, type Tally } from "../tally.ts";

/** A local workerd runs the Worker and its objects in one isolate, so they all write in these books. */
export const books = {
  tally: { ...NOTHING },
  /** Null until a request sets the clock. From then on time, alarms and hibernation are simulated. */
  now: null as number | null,
  alarms: new Map<string, number>(),
  /** Where each object's id is from. */
  bindings: new Map<string, "MATCHES" | "EVENTS">(),
};

const realNow = Date.now;
Date.now = () => books.now ?? realNow();

/** A cursor's counts grow as it is read, so they are added up only when asked for. */
const cursors: { rowsRead: number; rowsWritten: number }[] = [];

export function takeTally(): Tally {
  const { tally } = books;
  for (const { rowsRead, rowsWritten } of cursors.splice(0)) {
    tally.rowsRead += rowsRead;
    tally.rowsWritten += rowsWritten;
  }
  books.tally = { ...NOTHING };
  return tally;
}

/** Makes an object's storage count what Cloudflare bills, and gives a way to query it off the books. */
export function meterStorage({ id, storage }: DurableObjectState): SqlStorage["exec"] {
  const { sql, kv } = storage;
  const [exec, get, put] = [sql.exec.bind(sql), kv.get.bind(kv), kv.put.bind(kv)];
  const [getAlarm, setAlarm] = [storage.getAlarm.bind(storage), storage.setAlarm.bind(storage)];
  const deleteAll = storage.deleteAll.bind(storage);
  const name = id.toString();

  sql.exec = <Row extends Record<string, SqlStorageValue>>(query: string, ...values: unknown[]) => {
    // Of several statements, a cursor reports only the last.
    const statements = query.split(";").filter((statement) => statement.trim());
    const made = statements.map((statement, index) =>
      exec<Row>(statement, ...(index === statements.length - 1 ? values : [])),
    );
    cursors.push(...made);
    return made.at(-1) as SqlStorageCursor<Row>;
  };
  kv.get = (key) => {
    books.tally.rowsRead++;
    return get(key);
  };
  kv.put = (key, value) => {
    books.tally.rowsWritten++;
    put(key, value);
  };
  storage.getAlarm = async () => {
    books.tally.rowsRead++;
    return books.now === null ? getAlarm() : (books.alarms.get(name) ?? null);
  };
  storage.setAlarm = async (due) => {
    books.tally.rowsWritten++;
    if (books.now === null) await setAlarm(due);
    else books.alarms.set(name, Number(due));
  };
  storage.deleteAll = () => {
    const tables = exec<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'");
    for (const table of tables.toArray()) {
      books.tally.rowsDeleted += exec<{ rows: number }>(`SELECT count(*) AS rows FROM ${table.name}`).one().rows;
    }
    books.tally.rowsDeleted += [...kv.list()].length;
    books.tally.bytesDeleted += sql.databaseSize;
    books.alarms.delete(name);
    return deleteAll();
  };
  return exec;
}
