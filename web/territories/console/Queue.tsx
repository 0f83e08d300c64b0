import { ChevronRight, Eye } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { SideMark } from "../../../common/SideMark.tsx";
import type { ClaimView } from "../../../rules/territories/view.ts";
import { duration, tickingNow } from "../../shell/countdown.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { ClaimCard, isSent } from "./ClaimCard.tsx";
import { openBy, useAnnounceOpen } from "./judging.ts";
import { useSteadyRows } from "./steady.ts";

type Decided = Exclude<ClaimView["status"], "waiting">;

/** Null while it waits, though perhaps only for an earlier claim. */
function fateOf({ view }: Race, { id }: ClaimView): Decided | null {
  const claim = [...view.claims, ...view.verdicts].find((other) => other.id === id);
  return claim?.status === "waiting" ? null : (claim?.status ?? "void");
}

export const needsVerdict = (race: Race, id: string): boolean =>
  race.view.claims.some((claim) => claim.id === id && claim.held === null) && !isSent(race, id);

interface Props {
  race: Race;
  claim: ClaimView;
}

function OpenElsewhere({ race, claim, words }: Props & { words: "isWith" | "alsoOpen" }): JSX.Element | null {
  const judge = openBy(race, claim.id, tickingNow(race));
  return (
    judge && (
      <span class="tr-elsewhere">
        <Icon of={Eye} /> {texts().console[words][judge]}
      </span>
    )
  );
}

/** `table` says where it is from, in a queue over several matches. */
export function Row({ race, claim, table, onOpen }: Props & { table?: string; onOpen: () => void }): JSX.Element {
  const t = texts().claim;
  const now = tickingNow(race);
  const verdict = claim.held === null ? null : claim.held ? "accepted" : "rejected";
  const fate = fateOf(race, claim) ?? verdict;
  const elsewhere = !fate && openBy(race, claim.id, now);
  return (
    <li>
      <button type="button" class={`tr-queued ${claim.team}`} disabled={!needsVerdict(race, claim.id)} onClick={onOpen}>
        <span class="tr-badge">
          <SideMark side={claim.team} />
        </span>
        <span class="tr-rank-words">
          <strong>{race.teamName(claim.team)}</strong>{" "}
          <small>
            {elsewhere ? <OpenElsewhere race={race} claim={claim} words="isWith" /> : localised(claim.name)}
            {table && ` · ${table}`}
          </small>
        </span>
        {fate ? <b>{t.status[fate]}</b> : <span aria-hidden="true">{duration(now - claim.madeAt)}</span>}
        {!fate && <Icon of={ChevronRight} />}
      </button>
    </li>
  );
}

/** It opens the oldest claim that nobody else has open, and stays where it is whatever the queue does. */
function JudgeNext({ race, onOpen }: { race: Race; onOpen: (id: string) => void }): JSX.Element {
  const t = texts().console;
  const now = tickingNow(race);
  const due = race.view.claims.filter(({ id }) => needsVerdict(race, id));
  const next = due.find(({ id }) => !openBy(race, id, now));
  return (
    <button type="button" class="tr-go" disabled={!next} onClick={() => next && onOpen(next.id)}>
      {next ? t.judgeNext : due.length > 0 ? t.allOpen : t.noClaims}
    </button>
  );
}

/** The claims that wait for a verdict: whole with two teams, and with more as rows that open one at a time. */
export function Queue({ race }: { race: Race }): JSX.Element | null {
  const { console: t, alert } = texts();
  const section = useRef<HTMLElement>(null);
  const [opened, setOpened] = useState<string | null>(null);
  const { rows, release, touch } = useSteadyRows(race.view.claims, section);
  const open = rows.find(({ id }) => id === opened);
  useAnnounceOpen(race, open && needsVerdict(race, open.id) ? open.id : null, (id) => needsVerdict(race, id));
  if (race.view.options.judge === "honour" && rows.length === 0) return null;

  const close = (): void => setOpened(null);
  const card = (claim: ClaimView): JSX.Element => {
    const fate = fateOf(race, claim);
    const judged = (): void => {
      release(claim.id);
      close();
    };
    return (
      <ClaimCard key={claim.id} race={race} claim={claim} outcome={fate ? t.decided[fate] : ""} onJudge={judged} />
    );
  };
  return (
    <section ref={section} class="panel stack" aria-label={t.claims} aria-live="polite" onPointerDown={touch}>
      <h2>{t.claims}</h2>
      {!race.many && (rows.length === 0 ? <p class="muted">{t.noClaims}</p> : rows.map(card))}
      {race.many && <JudgeNext race={race} onOpen={setOpened} />}
      {race.many && rows.length > 0 && (
        <ol class="tr-list">
          {rows.map((claim) => (
            <Row key={claim.id} race={race} claim={claim} onOpen={() => setOpened(claim.id)} />
          ))}
        </ol>
      )}
      {open && (
        <Dialog title={alert.judge} class="tr-judging" onClose={close}>
          <p>{needsVerdict(race, open.id) && <OpenElsewhere race={race} claim={open} words="alsoOpen" />}</p>
          {card(open)}
        </Dialog>
      )}
    </section>
  );
}
