import { Gavel } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rivalOf, type Team } from "../../../rules/territories/teams.ts";
import type { ClaimView } from "../../../rules/territories/view.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { ClaimCard, mayJudge } from "../console/ClaimCard.tsx";
import { aimOf, offered, playsOf, type Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { TRUMPS } from "../trumps.ts";
import { Banners, type MaybeNotice } from "./Banner.tsx";
import { Keep } from "./Keep.tsx";
import { notices } from "./Notices.tsx";

function robbery(table: Table, team: Team): MaybeNotice {
  const { alert: t, hand } = texts();
  const { doing } = table.view.teams[rivalOf(team)];
  if (!doing?.steal) return null;
  const shield = playsOf(table, "shield").find((action) => aimOf(action) === doing.territory);
  return {
    id: "robbery",
    picture: <TrumpArt card="steal" />,
    title: t.robbed(table.territory(doing.territory)?.name ?? ""),
    detail: { travel: t.thiefTravelling, challenge: t.thiefTrying, verdict: t.thiefClaimed }[doing.stage],
    until: doing.deadline,
    ring: "alarm",
    button: shield && (
      <button type="button" class="button primary" onClick={() => table.act(shield)}>
        {hand.play(localised(TRUMPS.shield.name))}
      </button>
    ),
  };
}

function shuffleQuestion(table: Table, team: Team): MaybeNotice {
  const t = texts().alert;
  const { shuffle } = table.view;
  if (shuffle?.by !== rivalOf(team)) return null;
  return {
    id: "shuffle",
    picture: <TrumpArt card="shuffle" />,
    title: t.shuffle(table.teamName(shuffle.by)),
    detail: t.shuffleAsk,
    until: shuffle.deadline,
    ring: "question",
    button: offered(table, "keep") && <Keep table={table} label={t.choose} class="button" />,
  };
}

function secondChance(table: Table, team: Team): MaybeNotice {
  const t = texts().alert;
  const { chance, hand } = table.view.teams[team];
  if (!chance || !hand?.includes("second-chance") || table.view.shuffle) return null;
  return {
    id: "chance",
    picture: <TrumpArt card="second-chance" />,
    title: t.chance,
    detail: t.chanceAt(table.territory(chance.territory)?.name ?? ""),
    until: chance.deadline,
    ring: "question",
  };
}

function Judge({ table, claim }: { table: Table; claim: ClaimView }): JSX.Element {
  const { judge } = texts().alert;
  const [judging, setJudging] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setJudging(true)}>
        {judge}
      </button>
      {judging && (
        <Dialog title={judge} onClose={() => setJudging(false)}>
          <ClaimCard table={table} claim={claim} />
        </Dialog>
      )}
    </>
  );
}

function verdictQuestion(table: Table, claim: ClaimView): MaybeNotice {
  const t = texts().alert;
  if (!mayJudge(table, claim)) return null;
  return {
    id: claim.id,
    picture: <Icon of={Gavel} />,
    title: t.verdict(table.teamName(claim.team), localised(claim.name)),
    detail: t.verdictAsk,
    until: claim.deadline,
    ring: "question",
    button: <Judge table={table} claim={claim} />,
  };
}

/** What a team must not miss. */
export function Alerts({ table, team }: { table: Table; team: Team }): JSX.Element {
  const questions = [
    robbery(table, team),
    shuffleQuestion(table, team),
    secondChance(table, team),
    ...table.view.claims.map((claim) => verdictQuestion(table, claim)),
  ];
  return <Banners table={table} notices={[...questions, ...notices(table)]} />;
}
