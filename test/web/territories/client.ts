import { explain } from "../../../web/territories/play/requests.ts";
import { as, HOST, table } from "../../rules/territories/table.ts";

export const PLACES = ["Oak", "Well", "Mill", "Pier", "Gate", "Barn", "Ford", "Cave"];
const board = { name: "Test", territories: PLACES.map((name) => ({ name, challenge: "Sing." })) };
export const start = (options = {}) => table({ board, ...options });
export const CLAIM = { type: "report", success: true, territory: "t1" };

/** What a page holds of a scripted match. */
export function clientOf(t, seat = "red", queued = []) {
  const viewer = seat ? as(seat) : HOST;
  const seats = [
    { seat: "red", name: "Foxes" },
    { seat: "blue", name: "Owls" },
    { seat: "green", name: "Bears" },
  ];
  return {
    snapshot: { value: { view: t.view(viewer), you: viewer.seats, follows: [], seats, actions: {}, commands: [] } },
    log: { value: t.told(viewer).flatMap((events, version) => events.map((event) => ({ ...event, version }))) },
    outbox: { value: queued.map((action) => ({ seat, action })) },
    act: (_seat, action) => action,
  };
}

/** Red makes a request with no signal, the match goes on, and the request is refused. */
export function reason(t, request, meanwhile, code = "not-allowed") {
  const seen = t.log.length - 1;
  meanwhile(t);
  return explain(request, code, clientOf(t), { seat: "red", seen });
}
