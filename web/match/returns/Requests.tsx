import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { playerName, seatOf } from "../../../common/names.ts";
import { send } from "../../shell/api.ts";
import { language } from "../../shell/language.ts";
import { ignoring, patiently, showProblem } from "../../shell/problems.ts";
import { playNotes } from "../../shell/sound.ts";
import type { Connection } from "../connection/connection.ts";
import { texts } from "./texts.ts";

/** The first request to come back that is this page's to answer. */
export function Requests({ match }: { match: Connection }): JSX.Element | null {
  const t = texts();
  const { feed, keys } = match;
  const snapshot = match.snapshot.value;
  const sides = snapshot.you.map((seat) => seatOf(snapshot, seat).side);
  const request = feed.returns.value.find(({ seat }) => match.hosting || sides.includes(seatOf(snapshot, seat).side));
  const code = request?.code;
  useEffect(() => {
    if (code) playNotes([[660, 0.08]]);
  }, [code]);
  if (!request) return null;
  const answer = (method: "POST" | "DELETE") => (): Promise<void> =>
    patiently(() => send(`${feed.path}/returns/${code}`, { method, token: keys.host ?? keys.token }))
      .catch(ignoring("no-return"))
      .then(() => (feed.hasSocket ? undefined : feed.refresh()), showProblem);
  return (
    <div class="notice">
      <p>{t.asks(playerName(seatOf(snapshot, request.seat), language.value), request.code)}</p>
      <button type="button" class="button primary" onClick={answer("POST")}>
        {t.letIn}
      </button>
      <button type="button" class="button" onClick={answer("DELETE")}>
        {t.turnAway}
      </button>
    </div>
  );
}
