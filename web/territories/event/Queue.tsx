import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { QueueProps } from "../../listing.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { ClaimCard } from "../console/ClaimCard.tsx";
import { needsVerdict, Row } from "../console/Queue.tsx";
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
      const claims = race.view.claims.filter(({ id }) => needsVerdict(race, id));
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
          <Row key={key} race={race} claim={claim} table={name} onOpen={() => setOpened(key)} />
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
