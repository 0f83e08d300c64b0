import { Gavel } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rivalOf, type Team } from "../../../rules/game.ts";
import type { ClaimView } from "../../../rules/territories/view.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { ClaimCard, mayJudge } from "../console/ClaimCard.tsx";
import { aimOf, offered, playsOf, type Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { TRUMPS } from "../trumps.ts";
import { Banner } from "./Banner.tsx";
import { Keep } from "./Keep.tsx";
import { Notices } from "./Notices.tsx";

interface Props {
  table: Table;
  team: Team;
}

function Robbery({ table, team }: Props): JSX.Element | null {
  const { alert: t, hand } = texts();
  const { doing } = table.view.teams[rivalOf(team)];
  if (!doing?.steal) return null;
  const shield = playsOf(table, "shield").find((action) => aimOf(action) === doing.territory);
  return (
    <Banner
      table={table}
      picture={<TrumpArt card="steal" />}
      title={t.robbed(table.territory(doing.territory)?.name ?? "")}
      detail={{ travel: t.thiefTravelling, challenge: t.thiefTrying, verdict: t.thiefClaimed }[doing.stage]}
      until={doing.deadline}
      ring="alarm"
    >
      {shield && (
        <button type="button" class="button primary" onClick={() => table.act(shield)}>
          {hand.play(localised(TRUMPS.shield.name))}
        </button>
      )}
    </Banner>
  );
}

function ShuffleQuestion({ table, team, until }: Props & { until: number }): JSX.Element {
  const t = texts().alert;
  const title = t.shuffle(table.teamName(rivalOf(team)));
  return (
    <Banner
      table={table}
      picture={<TrumpArt card="shuffle" />}
      title={title}
      detail={t.shuffleAsk}
      until={until}
      ring="question"
    >
      {offered(table, "keep") && <Keep table={table} label={t.choose} class="button" />}
    </Banner>
  );
}

function VerdictQuestion({ table, claim }: { table: Table; claim: ClaimView }): JSX.Element {
  const t = texts().alert;
  const [judging, setJudging] = useState(false);
  const title = t.verdict(table.teamName(claim.team), localised(claim.name));
  return (
    <>
      <Banner
        table={table}
        picture={<Icon of={Gavel} />}
        title={title}
        detail={t.verdictAsk}
        until={claim.deadline}
        ring="question"
      >
        <button type="button" class="button" onClick={() => setJudging(true)}>
          {t.judge}
        </button>
      </Banner>
      {judging && (
        <Dialog title={t.judge} onClose={() => setJudging(false)}>
          <ClaimCard table={table} claim={claim} />
        </Dialog>
      )}
    </>
  );
}

/** What a team must not miss. */
export function Alerts({ table, team }: Props): JSX.Element {
  const t = texts().alert;
  const { shuffle, claims, teams } = table.view;
  const { chance, hand } = teams[team];
  return (
    <div class="tr-alerts">
      <Robbery table={table} team={team} />
      {shuffle?.by === rivalOf(team) && <ShuffleQuestion table={table} team={team} until={shuffle.deadline} />}
      {chance && hand?.includes("second-chance") && !shuffle && (
        <Banner
          table={table}
          picture={<TrumpArt card="second-chance" />}
          title={t.chance}
          detail={t.chanceAt(table.territory(chance.territory)?.name ?? "")}
          until={chance.deadline}
          ring="question"
        />
      )}
      {claims
        .filter((claim) => mayJudge(table, claim))
        .map((claim) => (
          <VerdictQuestion key={claim.id} table={table} claim={claim} />
        ))}
      <Notices table={table} />
    </div>
  );
}
