import type { JSX } from "preact";
import { seatName, teamOfSeat } from "../../common/names.ts";
import { Scoreboard } from "../../common/Scoreboard.tsx";
import { TeamMark } from "../../common/TeamMark.tsx";
import { LIMITS } from "../../wire/limits.ts";
import type { Connection } from "../match/connection/connection.ts";
import type { Sitting } from "../match/sitting.ts";
import { call } from "../shell/api.ts";
import { language } from "../shell/language.ts";
import { showProblem } from "../shell/problems.ts";
import { recall, remember } from "../shell/storage.ts";
import { texts } from "./texts/index.ts";

interface Props {
  sitting: Sitting;
  match: Connection;
  mayJoin: boolean;
}

/**
 * The lobby for those without a seat. The full one is fetched again at every change, which a page's whole audience
 * cannot afford; this one is drawn from what the socket brings anyway.
 */
export function WaitingRoom({ sitting, match, mayJoin }: Props): JSX.Element {
  const t = texts();
  const snapshot = match.snapshot.value;
  const free = snapshot.seats.filter(({ seat, name }) => name === null && teamOfSeat(seat));
  async function sit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { seat, name } = Object.fromEntries(new FormData(event.target as HTMLFormElement, event.submitter));
    const token = sitting.claimToken();
    await call(`${match.feed.path}/seats`, { body: { seats: [seat], name, token } });
    remember("name", name);
    sitting.claimed(token);
  }
  return (
    <main class="waiting-room stack">
      <Scoreboard snapshot={snapshot} language={language.value} />
      {mayJoin && snapshot.seating === "open" && free.length > 0 ? (
        <form class="stack" onSubmit={(event) => sit(event).catch(showProblem)}>
          <label class="field">
            {t.yourName}
            <input name="name" required maxLength={LIMITS.nameLength} defaultValue={recall<string>("name")} />
          </label>
          <div class="waiting-seats">
            {free.map(({ seat }) => (
              <button key={seat} type="submit" name="seat" value={seat} class={`button ${teamOfSeat(seat)}`}>
                <TeamMark team={teamOfSeat(seat)} /> {t.sitIn(seatName(seat, language.value))}
              </button>
            ))}
          </div>
          <p class="muted">{t.orWatch}</p>
        </form>
      ) : (
        <p class="muted">{t.willBegin}</p>
      )}
    </main>
  );
}
