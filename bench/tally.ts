import type { Cause } from "../durable/match/situation.ts";

/** What the metered Worker has counted since it was last asked. */
export const NOTHING = {
  workerRequests: 0,
  /** Calls to an object, socket connections and alarms. */
  objectCalls: 0,
  /** Frames and closes that reach an object. Outgoing ones are free. */
  socketMessages: 0,
  wakes: 0,
  rowsRead: 0,
  /** Each alarm set and each key put is one too. */
  rowsWritten: 0,
  /** The rows and bytes that an object held when it deleted everything. */
  rowsDeleted: 0,
  bytesDeleted: 0,
};

export type Tally = typeof NOTHING;

/** A match's latest version, and who caused each of those asked for. */
export interface Stored {
  version: number;
  causes: Cause[];
}

/** A request with this header moves the simulated clock to that time first, firing the alarms on the way. */
export const CLOCK_HEADER = "Meter-Now";
