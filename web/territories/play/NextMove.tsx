import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Team } from "../../../rules/territories/teams.ts";
import type { Doing } from "../../../rules/territories/types.ts";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { localised } from "../../shell/language.ts";
import { Picture } from "../art/Picture.tsx";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { doingSentence, setbackSentence } from "../board/sentences.ts";
import { Confirm } from "../Confirm.tsx";
import { Countdown } from "../Countdown.tsx";
import { distance, span } from "../format.ts";
import { distanceTo } from "../position.ts";
import { Begin } from "../proof/Begin.tsx";
import { happenings, offered, playsOf, type Race, visitorsOf } from "../race.ts";
import { CodeForm } from "../scan/CodeForm.tsx";
import { texts } from "../texts.ts";
import { TRUMPS } from "../trumps.ts";
import { Finish } from "./Finish.tsx";
import { Hint } from "./Hint.tsx";
import { Keep } from "./Keep.tsx";

interface Props {
  race: Race;
  team: Team;
}

/** The events that say where a team's own play stands. */
const OWN_PROGRESS = ["travelled", "began", "claimed", "conquered", "failed", "interrupted", "overturned", "left"];

/** The nearest open territory, or the richest when no distance is known. Those that fewer other teams are after come first. */
function suggestion({ race, team }: Props): TerritoryView | undefined {
  const crowd = (territory: TerritoryView): number =>
    visitorsOf(race, territory).filter((visitor) => visitor.team !== team).length;
  const far = (territory: TerritoryView): number => distanceTo(territory) ?? Number.MAX_SAFE_INTEGER;
  return race.territories
    .filter(({ id }) => offered(race, "travel", id))
    .sort((a, b) => crowd(a) - crowd(b) || far(a) - far(b) || b.points - a.points)[0];
}

function Idle({ race, team }: Props): JSX.Element {
  const { step: t, hand } = texts();
  const [retry] = playsOf(race, "second-chance");
  if (retry) {
    return (
      <button type="button" class="tr-go" onClick={() => race.act(retry)}>
        <TrumpArt card="second-chance" /> {hand.play(localised(TRUMPS["second-chance"].name))}
      </button>
    );
  }
  const next = suggestion({ race, team });
  const { ending } = race.view;
  if (!next) return <p class="tr-hint">{ending === "settled" ? t.settled : ending ? t.stopped : t.nothing}</p>;
  return (
    <>
      <p class="tr-hint">{race.view.teams[team].lastAt ? t.pick : t.firstPick}</p>
      <button type="button" class="tr-go" onClick={() => race.act({ type: "travel", territory: next.id })}>
        {t.goTo(next.name)}
      </button>
    </>
  );
}

/** Why the team's last try came to nothing. It stays until they set off again, as the phone may be in a pocket. */
function Setback({ race, team }: Props): JSX.Element | null {
  const last = happenings(race).findLast(
    (event) => "team" in event && event.team === team && OWN_PROGRESS.includes(event.type),
  );
  const words = last && setbackSentence(last);
  return words ? <p class="tr-doubt tr-setback">{words}</p> : null;
}

function Verdict({ race, team }: Props): JSX.Element {
  const t = texts().step;
  const { doing } = race.view.teams[team];
  const claim = race.view.claims.find((made) => made.team === team && made.territory === doing?.territory);
  const { moveOn, judge } = race.view.options;
  const look = moveOn ? "tr-waiting brief" : "tr-waiting";
  if (claim?.held !== null) return <p class={look}>{t.inLine}</p>;
  return (
    <p class={look}>
      {moveOn && !race.view.ending
        ? t.judgedMeanwhile(localised(claim.name))
        : t.waiting[judge === "rival" ? "rival" : "referee"]}{" "}
      {claim.deadline !== null && (
        <>
          {t.autoAccept} <Countdown race={race} until={claim.deadline} />
        </>
      )}
    </p>
  );
}

function TurnBack({ race, territory }: { race: Race; territory: string }): JSX.Element {
  return (
    <button type="button" class="button" onClick={() => race.act({ type: "cancel", territory, free: true })}>
      {texts().step.turnBack}
    </button>
  );
}

/** With `moveOn`, the walk to the next territory need not wait for the verdict. */
function Onward({ race, team }: Props): JSX.Element | null {
  const t = texts().step;
  const heading = race.territory(race.view.teams[team].heading ?? undefined);
  const next = suggestion({ race, team });
  if (heading) {
    const metres = distanceTo(heading);
    return (
      <div class="tr-step-head">
        <div>
          <h2>{doingSentence(race, team)}</h2>
          {metres !== null && <p>{t.away(distance(metres))}</p>}
          {heading.address && <p>{heading.address}</p>}
        </div>
        {offered(race, "cancel") && <TurnBack race={race} territory={heading.id} />}
      </div>
    );
  }
  if (!next) return null;
  return (
    <button type="button" class="tr-go" onClick={() => race.act({ type: "travel", territory: next.id })}>
      {t.walkOn(next.name)}
    </button>
  );
}

function Retreat({ race, doing }: { race: Race; doing: Doing }): JSX.Element {
  const t = texts().step;
  if (doing.stage === "travel" && !doing.steal) return <TurnBack race={race} territory={doing.territory} />;
  const warning = doing.steal ? t.giveUpSteal : t.giveUpChallenge(span(race.view.options.barMinutes));
  const label = offered(race, "report") ? t.failure : t.giveUp;
  return <Confirm label={label} warning={warning} onConfirm={() => race.act({ type: "cancel" })} />;
}

function BigButton({ race, team }: Props): JSX.Element {
  const t = texts().step;
  const { doing, out } = race.view.teams[team];
  const territory = race.territory(doing?.territory);
  if (out) return <p class="tr-waiting">{t.out}</p>;
  if (doing?.stage === "verdict") {
    return (
      <>
        <Verdict race={race} team={team} />
        <Onward race={race} team={team} />
      </>
    );
  }
  if (!race.match.snapshot.value.you.includes(team)) return <p class="tr-hint">{t.following}</p>;
  if (territory && doing?.stage === "challenge") return <Finish race={race} territory={territory} />;
  if (race.view.pausedAt !== null) return <p class="tr-hint">{t.paused}</p>;
  // Among many teams play goes on during a Shuffle, and its banner asks the question.
  if (!race.many && offered(race, "keep") && !doing?.steal) return <Keep race={race} label={t.keep} class="tr-go" />;
  if (!territory) return <Idle race={race} team={team} />;
  if (offered(race, "begin")) return <Begin race={race} territory={territory} />;
  if (offered(race, "scan")) return <CodeForm key={territory.id} race={race} />;
  return <p class="tr-waiting">{t.waitForShuffle}</p>;
}

/** What the team is doing, and the one big button for what comes next. */
export function NextMove({ race, team }: Props): JSX.Element {
  const t = texts().step;
  const { doing } = race.view.teams[team];
  const territory = race.territory(doing?.territory);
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
  // A team that may walk on needs the room for the board, and its claim shrinks to a line.
  const mayWalkOn = doing?.stage === "verdict" && race.view.options.moveOn;
  const walkedOn = doing?.stage === "travel" && race.view.options.moveOn;
  const recalled = race.view.claims.find((claim) => claim.team === team && claim.territory !== doing?.territory);
  return (
    <section
      ref={section}
      class="tr-step"
      data-stage={doing?.stage ?? "idle"}
      aria-label={t.label}
      tabIndex={-1}
      onClickCapture={notePress}
    >
      {/* What a button means depends on the answer to the last move: "Cancel" behind an arrival would be giving up. */}
      <fieldset class="tr-move" disabled={race.moving}>
        {recalled && <p class="tr-hint">{t.recalled(localised(recalled.name))}</p>}
        {(!doing || walkedOn) && <Setback race={race} team={team} />}
        {doing && territory && !mayWalkOn && (
          <>
            <div class="tr-step-head">
              {doing.steal && <TrumpArt card="steal" />}
              <div>
                <h2>{doing.stage === "travel" ? doingSentence(race, team) : territory.name}</h2>
                {metres !== null && <p>{t.away(distance(metres))}</p>}
                {doing.stage === "travel" && territory.address && <p>{territory.address}</p>}
              </div>
              {doing.deadline !== null && <Countdown race={race} until={doing.deadline} />}
              {offered(race, "cancel") && <Retreat race={race} doing={doing} />}
            </div>
            {doing.stage === "challenge" && <Picture key={territory.id} race={race} territory={territory} />}
            {doing.stage !== "travel" && <p class="tr-challenge">{territory.challenge}</p>}
            {doing.stage === "challenge" && <Hint race={race} territory={territory} />}
          </>
        )}
        <BigButton race={race} team={team} />
      </fieldset>
    </section>
  );
}
