import { Check, TriangleAlert, X } from "lucide";
import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Action } from "../../../rules/territories/types.ts";
import type { ClaimView } from "../../../rules/territories/view.ts";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { Countdown } from "../Countdown.tsx";
import { timeOfDay } from "../format.ts";
import { Photo } from "../proof/Photo.tsx";
import type { Table } from "../table.ts";
import { texts } from "../texts/index.ts";

interface Props {
  table: Table;
  claim: ClaimView;
}

export const mayJudge = ({ actions }: Table, { id }: ClaimView): boolean =>
  actions.some((action) => action.type === "verdict" && action.claim === id);

/** What a judge should weigh besides the challenge itself. */
export function Doubts({ table, claim }: Props): JSX.Element {
  const t = texts().claim;
  // Someone who is not shown the photos cannot tell whether there is one.
  const seesPhotos = table.team === null || table.team === claim.team || table.view.options.judge === "rival";
  const expectsPhoto = table.view.options.photos && seesPhotos && !table.territory(claim.territory)?.typed;
  const doubts = [claim.unverified && t.unverified, expectsPhoto && claim.photo === null && t.noPhoto];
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

export function ClaimCard({ table, claim }: Props): JSX.Element {
  const { claim: t, step, alert } = texts();
  const judge = (success: boolean): void => {
    const verdict: Action = { type: "verdict", claim: claim.id, success };
    if (mayJudge(table, claim)) table.act(verdict);
    else table.match.command(verdict);
  };
  const challenge = table.territory(claim.territory)?.challenge;
  const { outbox, waitingCommands } = table.match;
  const sent = [...outbox.value.map(({ action }) => action), ...(waitingCommands?.value ?? [])].some(
    (request) => "claim" in request && request.claim === claim.id,
  );
  return (
    <article class={`tr-claim stack ${claim.team}`}>
      <div class="tr-heading">
        <h3>
          <SideMark side={claim.team} /> {alert.verdict(table.teamName(claim.team), localised(claim.name))}
        </h3>
        <p class="muted">
          {claim.steal && `${t.steal} · `}
          {timeOfDay(claim.madeAt)}
        </p>
      </div>
      <p class={challenge ? "tr-challenge" : "muted"}>{challenge ?? t.askToShow}</p>
      <Photo table={table} claim={claim} />
      <Doubts table={table} claim={claim} />
      {claim.deadline !== null && (
        <p>
          {step.autoAccept} <Countdown table={table} until={claim.deadline} />
        </p>
      )}
      {claim.held === null ? (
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
