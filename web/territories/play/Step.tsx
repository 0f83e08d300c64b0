import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { rivalOf, type Team } from "../../../rules/game.ts";
import type { Doing } from "../../../rules/territories/types.ts";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { localised } from "../../shell/language.ts";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { doingSentence } from "../board/sentences.ts";
import { Confirm } from "../Confirm.tsx";
import { Countdown } from "../Countdown.tsx";
import { distance, span } from "../format.ts";
import { distanceTo } from "../position.ts";
import { Begin } from "../proof/Begin.tsx";
import { offered, playsOf, type Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { TRUMPS } from "../trumps.ts";
import { Finish } from "./Finish.tsx";
import { Keep } from "./Keep.tsx";

interface Props {
  table: Table;
  team: Team;
}

/** The nearest open territory, or the richest when no distance is known. One the rival is after comes last. */
function suggestion({ table, team }: Props): TerritoryView | undefined {
  const contested = table.view.teams[rivalOf(team)].doing?.territory;
  const far = (territory: TerritoryView): number => distanceTo(territory) ?? Number.MAX_SAFE_INTEGER;
  return table.territories
    .filter(({ id }) => offered(table, "travel", id))
    .sort(
      (a, b) => Number(a.id === contested) - Number(b.id === contested) || far(a) - far(b) || b.points - a.points,
    )[0];
}

function Idle({ table, team }: Props): JSX.Element {
  const { step: t, hand } = texts();
  const [retry] = playsOf(table, "second-chance");
  if (retry) {
    return (
      <button type="button" class="tr-go" onClick={() => table.act(retry)}>
        <TrumpArt card="second-chance" /> {hand.play(localised(TRUMPS["second-chance"].name))}
      </button>
    );
  }
  const next = suggestion({ table, team });
  if (!next) return <p class="tr-hint">{table.view.ending ? t.stopped : t.nothing}</p>;
  return (
    <>
      <p class="tr-hint">{table.view.teams[team].lastAt ? t.pick : t.firstPick}</p>
      <button type="button" class="tr-go" onClick={() => table.act({ type: "travel", territory: next.id })}>
        {t.goTo(next.name)}
      </button>
    </>
  );
}

function Verdict({ table, team }: Props): JSX.Element {
  const t = texts().step;
  const claim = table.view.claims.find((waiting) => waiting.team === team);
  if (claim?.held !== null) return <p class="tr-waiting">{t.inLine}</p>;
  return (
    <p class="tr-waiting">
      {t.waiting[table.view.options.judge === "rival" ? "rival" : "referee"]}{" "}
      {claim.deadline !== null && (
        <>
          {t.autoAccept} <Countdown table={table} until={claim.deadline} />
        </>
      )}
    </p>
  );
}

function Retreat({ table, doing }: { table: Table; doing: Doing }): JSX.Element {
  const t = texts().step;
  const cancel = (): Promise<boolean> => table.act({ type: "cancel" });
  if (doing.stage === "travel" && !doing.steal) {
    return (
      <button type="button" class="button" onClick={cancel}>
        {t.turnBack}
      </button>
    );
  }
  const warning = doing.steal ? t.giveUpSteal : t.giveUpChallenge(span(table.view.options.barMinutes));
  return <Confirm label={offered(table, "report") ? t.failure : t.giveUp} warning={warning} onConfirm={cancel} />;
}

/** Each step's button takes the place of the last, so a double tap would otherwise take two steps. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

function NextMove({ table, team }: Props): JSX.Element {
  const t = texts().step;
  const { doing } = table.view.teams[team];
  const territory = table.territory(doing?.territory);
  const { snapshot, outbox } = table.match;
  if (doing?.stage === "verdict") return <Verdict table={table} team={team} />;
  if (!snapshot.value.you.includes(team)) return <p class="tr-hint">{t.following}</p>;
  if (table.view.pausedAt !== null) return <p class="tr-hint">{t.paused}</p>;
  if (offered(table, "keep") && !doing?.steal) return <Keep table={table} label={t.keep} class="tr-go" />;
  // What comes next depends on the answer to the last move, and a second press must not send it twice.
  const busy = outbox.value.length > 0;
  return (
    <fieldset class="tr-move" disabled={busy} onClickCapture={ignoreSecondTap}>
      {!territory && <Idle table={table} team={team} />}
      {territory && offered(table, "begin") && <Begin table={table} territory={territory} />}
      {doing?.stage === "travel" && !offered(table, "begin") && <p class="tr-waiting">{t.waitForShuffle}</p>}
      <Finish key={doing?.territory} table={table} />
    </fieldset>
  );
}

/** What the team is doing, and the one big button for what comes next. */
export function Step({ table, team }: Props): JSX.Element {
  const t = texts().step;
  const { doing } = table.view.teams[team];
  const territory = table.territory(doing?.territory);
  const metres = territory && doing?.stage === "travel" ? distanceTo(territory) : null;
  const section = useRef<HTMLElement>(null);
  const pressed = useRef(false);
  // The button that was pressed is gone, and a keyboard should carry on from here.
  useEffect(() => {
    if (pressed.current && document.activeElement === document.body) section.current?.focus({ preventScroll: true });
  }, [doing?.stage]);
  const notePress = (): void => {
    pressed.current = true;
  };
  return (
    <section ref={section} class="tr-step" aria-label={t.label} tabIndex={-1} onClickCapture={notePress}>
      {doing && territory && (
        <>
          <div class="tr-step-head">
            {doing.steal && <TrumpArt card="steal" />}
            <div>
              <h2>{doing.stage === "travel" ? doingSentence(table, team) : territory.name}</h2>
              {metres !== null && <p>{t.away(distance(metres))}</p>}
              {doing.stage === "travel" && territory.address && <p>{territory.address}</p>}
            </div>
            {doing.deadline !== null && <Countdown table={table} until={doing.deadline} />}
            {offered(table, "cancel") && <Retreat table={table} doing={doing} />}
          </div>
          {doing.stage !== "travel" && <p class="tr-challenge">{territory.challenge}</p>}
        </>
      )}
      <NextMove table={table} team={team} />
    </section>
  );
}
