import type { JSX } from "preact";
import { isOpenSeat, seatName } from "../../common/names.ts";
import { Scoreboard } from "../../common/Scoreboard.tsx";
import { SideMark } from "../../common/SideMark.tsx";
import type { Connection } from "../match/connection/connection.ts";
import { NameForm } from "../match/lobby/NameForm.tsx";
import { takeSeat } from "../match/lobby/seating.ts";
import { Terms } from "../match/lobby/Terms.tsx";
import { PlansIfAny } from "../match/plans/lazy.tsx";
import type { MatchTab } from "../match/tab.ts";
import { language } from "../shell/language.ts";
import { texts } from "./texts.ts";

interface Props {
  tab: MatchTab;
  match: Connection;
  mayJoin: boolean;
}

/**
 * The lobby for those without a seat. The full one is fetched again at every change, which a page's whole audience
 * cannot afford; this one is drawn from what the socket brings anyway.
 */
export function WaitingRoom({ tab, match, mayJoin }: Props): JSX.Element {
  const t = texts();
  const snapshot = match.snapshot.value;
  const free = snapshot.seats.filter((seat) => isOpenSeat(snapshot, seat));
  return (
    <main class="waiting-room stack">
      <Scoreboard snapshot={snapshot} language={language.value} />
      <Terms snapshot={snapshot} />
      <PlansIfAny match={match} />
      {mayJoin && free.length > 0 ? (
        <NameForm onSend={(fields) => takeSeat(tab, fields)}>
          <div class="waiting-seats">
            {free.map(({ seat, ...label }) => (
              <button key={seat} type="submit" name="seat" value={seat} class={`button ${label.side}`}>
                <SideMark side={label.side} /> {t.sitIn(seatName(label, language.value))}
              </button>
            ))}
          </div>
          <p class="muted">{t.orWatch}</p>
        </NameForm>
      ) : (
        !snapshot.startsAt && <p class="muted">{t.willBegin}</p>
      )}
    </main>
  );
}
