import { ChevronRight } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SideMark } from "../../../common/SideMark.tsx";
import type { QueueProps } from "../../listing.ts";
import { duration, tickingNow } from "../../shell/countdown.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { ClaimCard, isSent } from "../console/ClaimCard.tsx";
import { cue } from "../notices/cues.ts";
import { type Client, raceOf } from "../race.ts";
import { texts } from "../texts.ts";

export { default as screen } from "../screen.tsx";

/** The claims of every table, oldest first. One opens at a time, so that none moves under the referee's finger. */
export function Queue({ tables }: QueueProps): JSX.Element {
  const t = texts().console;
  const waiting = tables
    .flatMap(({ name, match }) => {
      const race = raceOf(match as unknown as Client);
      const claims = race.view.claims.filter(({ id, held }) => held === null && !isSent(race, id));
      return claims.map((claim) => ({ key: `${match.snapshot.value.id}:${claim.id}`, name, race, claim }));
    })
    .sort((a, b) => a.claim.madeAt - b.claim.madeAt);
  const [opened, setOpened] = useState<string>();
  const open = waiting.find(({ key }) => key === opened);
  const close = (): void => setOpened(undefined);
  const newest = waiting.at(-1)?.key;
  useEffect(() => {
    if (newest) cue("question");
  }, [newest]);
  return (
    <section class="panel stack" aria-label={t.claims}>
      <h2>{t.claims}</h2>
      <button type="button" class="tr-go" disabled={waiting.length === 0} onClick={() => setOpened(waiting[0]?.key)}>
        {waiting.length > 0 ? t.judgeNext : t.noClaims}
      </button>
      <ol class="tr-list">
        {waiting.map(({ key, name, race, claim }) => (
          <li key={key}>
            <button type="button" class={`tr-queued ${claim.team}`} onClick={() => setOpened(key)}>
              <span class="tr-badge">
                <SideMark side={claim.team} />
              </span>
              <span class="tr-rank-words">
                <strong>{race.teamName(claim.team)}</strong>{" "}
                <small>
                  {localised(claim.name)} · {name}
                </small>
              </span>
              <span aria-hidden="true">{duration(tickingNow(race) - claim.madeAt)}</span>
              <Icon of={ChevronRight} />
            </button>
          </li>
        ))}
      </ol>
      {open && (
        <Dialog title={open.name} class="tr-judging" onClose={close}>
          <ClaimCard race={open.race} claim={open.claim} onJudge={close} />
        </Dialog>
      )}
    </section>
  );
}
