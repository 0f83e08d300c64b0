import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SideMark } from "../../../common/SideMark.tsx";
import type { Command } from "../../../rules/territories/types.ts";
import type { ClaimView, TerritoryView } from "../../../rules/territories/view.ts";
import { localised } from "../../shell/language.ts";
import { lazy } from "../../shell/lazy.tsx";
import { TerritorySheet } from "../board/TerritorySheet.tsx";
import { Confirm } from "../Confirm.tsx";
import { timeOfDay } from "../format.ts";
import { Photo } from "../proof/Photo.tsx";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { Doubts } from "./ClaimCard.tsx";

const Amend = lazy(async () => (await import("./Amend.tsx")).Amend);

interface Props {
  race: Race;
  territory: TerritoryView;
  onClose: () => void;
}

/** A territory's sheet, with the powers to set its owner and to take it out of the match. */
export function ManageSheet({ race, territory, onClose }: Props): JSX.Element {
  const { console: t, board } = texts();
  const { id } = territory;
  const [owner, setOwner] = useState(territory.owner);
  const [ticked, setTicked] = useState(territory.locked);
  const [amending, setAmending] = useState(false);
  const locked = ticked && owner !== null;
  function order(command: Command): void {
    race.match.command(command);
    onClose();
  }
  const bilingual = [...race.view.territories, ...(race.view.reserve ?? [])].find((each) => each.id === id);
  if (amending && bilingual) return <Amend race={race} territory={bilingual} onClose={onClose} />;
  return (
    <TerritorySheet race={{ ...race, actions: [] }} territory={territory} onClose={onClose}>
      <button type="button" class="button" onClick={() => setAmending(true)}>
        {t.amend}
      </button>
      {race.territory(id) && (
        <>
          <fieldset class={race.many ? "segments tr-owners" : "segments"}>
            <legend>{t.owner}</legend>
            {[null, ...race.teams].map((team) => (
              <label key={team}>
                <input type="radio" name="owner" checked={owner === team} onChange={() => setOwner(team)} />
                <span>
                  {team && race.many && <SideMark side={team} />} {team ? race.teamName(team) : board.status.neutral}
                </span>
              </label>
            ))}
          </fieldset>
          <label class="tr-check">
            <input type="checkbox" checked={locked} disabled={!owner} onChange={() => setTicked(!ticked)} />{" "}
            {board.locked}
          </label>
          <button
            type="button"
            class="button primary"
            disabled={owner === territory.owner && locked === territory.locked}
            onClick={() => order({ type: "correct", territory: id, owner, locked })}
          >
            {t.correct}
          </button>
        </>
      )}
      <Confirm
        label={t.withdraw}
        warning={race.view.finishedAt === null ? t.withdrawWhy : t.withdrawLate}
        onConfirm={() => order({ type: "withdraw", territory: id })}
      />
    </TerritorySheet>
  );
}

function PastClaim({ race, claim }: { race: Race; claim: ClaimView }): JSX.Element {
  const { console: t, claim: words } = texts();
  const success = claim.status !== "accepted";
  const place = localised(claim.name);
  const owner = race.territory(claim.territory)?.owner;
  const isTakenSince = !claim.canOverturn && owner && owner !== claim.team;
  return (
    <li class="tr-past">
      <div>
        <strong>
          <SideMark side={claim.team} />{" "}
          <span class={race.many ? "" : "visually-hidden"}>{race.teamName(claim.team)}: </span>
          {place}
        </strong>
        <p class="muted">
          {timeOfDay(claim.madeAt)} · {words.status[claim.status]}
          {claim.wrongAnswer && ` · ${words.typed(claim.wrongAnswer)}`}
        </p>
        <Doubts race={race} claim={claim} />
        {claim.status === "rejected" && isTakenSince && <p class="tr-hint">{t.takenSince}</p>}
      </div>
      <Photo race={race} claim={claim} />
      {claim.canOverturn && (
        <Confirm
          // If another official overturns it first, the open question closes instead of turning it back.
          key={claim.status}
          label={claim.status === "void" ? words.accept : t.overturn}
          warning={t.overturnWhy(success, race.teamName(claim.team), place)}
          onConfirm={() => race.match.command<Command>({ type: "verdict", claim: claim.id, success })}
        />
      )}
    </li>
  );
}

export function History({ race }: { race: Race }): JSX.Element | null {
  // A host who plays has their team's view, whose history is only its gallery.
  const history = race.team ? race.view.verdicts : race.view.history;
  if (history.length === 0) return null;
  return (
    <section class="panel stack" aria-label={texts().console.history}>
      <h2>{texts().console.history}</h2>
      <ul class="tr-list">
        {history.toReversed().map((claim) => (
          <PastClaim key={claim.id} race={race} claim={claim} />
        ))}
      </ul>
    </section>
  );
}
