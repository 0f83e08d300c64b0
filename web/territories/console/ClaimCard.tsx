import { Check, TriangleAlert, X } from "lucide";
import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Action, Command } from "../../../rules/territories/types.ts";
import type { ClaimView } from "../../../rules/territories/view.ts";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { Picture } from "../art/Picture.tsx";
import { Countdown } from "../Countdown.tsx";
import { timeOfDay } from "../format.ts";
import { Photo } from "../proof/Photo.tsx";
import { asksForPhoto, type Race } from "../race.ts";
import { texts } from "../texts.ts";

interface Props {
  race: Race;
  claim: ClaimView;
}

export const mayJudge = ({ actions }: Race, { id }: ClaimView): boolean =>
  actions.some((action) => action.type === "verdict" && action.claim === id);

/** A verdict on this claim is on its way from this device. */
export const isSent = ({ match: { outbox, waitingCommands } }: Race, id: string): boolean =>
  [...outbox.value.map(({ action }) => action), ...(waitingCommands?.value ?? [])].some(
    (request) => "claim" in request && request.claim === id,
  );

/** What a judge should weigh besides the challenge itself. */
export function Doubts({ race, claim }: Props): JSX.Element {
  const t = texts().claim;
  // Someone who is not shown the photos cannot tell whether there is one.
  const seesPhotos = race.team === null || race.team === claim.team || race.view.options.judge === "rival";
  const expectsPhoto = seesPhotos && asksForPhoto(race, race.territory(claim.territory));
  const doubts = [
    claim.unverified && t.unverified,
    claim.photoDeleted ? t.photoDeleted : expectsPhoto && claim.photo === null && t.noPhoto,
  ];
  return (
    <>
      {doubts.filter(Boolean).map((doubt) => (
        <p key={doubt} class="tr-doubt">
          <Icon of={TriangleAlert} /> {doubt}
        </p>
      ))}
    </>
  );
}

interface CardProps extends Props {
  /** What became of a claim that no longer waits. It takes the place of the buttons. */
  outcome?: string;
  /** Called as a verdict is sent. */
  onJudge?: () => void;
}

export function ClaimCard({ race, claim, outcome, onJudge }: CardProps): JSX.Element {
  const { claim: t, step, alert } = texts();
  const judge = (success: boolean): void => {
    const verdict: Action = { type: "verdict", claim: claim.id, success };
    if (mayJudge(race, claim)) race.act(verdict);
    // A command could also overturn the verdict that another judge gave a moment earlier.
    else race.match.command<Command>({ type: "verdict", claim: claim.id, success, overturn: false });
    onJudge?.();
  };
  const territory = race.territory(claim.territory);
  const challenge = territory?.challenge;
  const sent = isSent(race, claim.id);
  return (
    <article class={`tr-claim stack ${claim.team}`}>
      <div class="tr-heading">
        <h3>
          <SideMark side={claim.team} /> {alert.verdict(race.teamName(claim.team), localised(claim.name))}
        </h3>
        <p class="muted">
          {claim.steal && `${t.steal} · `}
          {timeOfDay(claim.madeAt)}
        </p>
      </div>
      <p class={challenge ? "tr-challenge" : "muted"}>{challenge ?? t.askToShow}</p>
      {territory && challenge && <Picture race={race} territory={territory} />}
      <Photo race={race} claim={claim} />
      <Doubts race={race} claim={claim} />
      {claim.deadline !== null && (
        <p class={outcome ? "tr-spent" : ""}>
          {step.autoAccept} <Countdown race={race} until={claim.deadline} />
        </p>
      )}
      {outcome ? (
        <p class="tr-waiting" role="status">
          {outcome}
        </p>
      ) : claim.held === null ? (
        <div class="tr-pair">
          <button type="button" class="button big" disabled={sent} onClick={() => judge(false)}>
            <Icon of={X} /> {t.reject}
          </button>
          <button type="button" class="button primary big" disabled={sent} onClick={() => judge(true)}>
            <Icon of={Check} /> {t.accept}
          </button>
        </div>
      ) : (
        <p>
          <strong>{t.status[claim.held ? "accepted" : "rejected"]}.</strong> {step.inLine}
        </p>
      )}
    </article>
  );
}
