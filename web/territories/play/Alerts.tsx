import { Gavel } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Team } from "../../../rules/territories/teams.ts";
import type { ClaimView } from "../../../rules/territories/view.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { ClaimCard, mayJudge } from "../console/ClaimCard.tsx";
import { Banners, type MaybeNotice } from "../notices/Banner.tsx";
import { notices } from "../notices/Notices.tsx";
import { aimOf, offered, playsOf, type Race } from "../race.ts";
import { texts } from "../texts.ts";
import { TRUMPS } from "../trumps.ts";
import { Keep } from "./Keep.tsx";

function robbery(race: Race, thief: Team): MaybeNotice {
  const { alert: t, hand } = texts();
  const { doing } = race.view.teams[thief];
  const territory = race.territory(doing?.territory);
  if (!doing?.steal || territory?.owner !== race.team) return null;
  const shield = playsOf(race, "shield").find((action) => aimOf(action) === doing.territory);
  return {
    id: `robbery-${thief}`,
    picture: <TrumpArt card="steal" />,
    title: race.many ? t.robbedBy(race.teamName(thief), territory.name) : t.robbed(territory.name),
    detail: { travel: t.thiefTravelling, challenge: t.thiefTrying, verdict: t.thiefClaimed }[doing.stage],
    until: doing.deadline,
    ring: "alarm",
    button: shield && (
      <button type="button" class="button primary" onClick={() => race.act(shield)}>
        {hand.play(localised(TRUMPS.shield.name))}
      </button>
    ),
  };
}

function shuffleQuestion(race: Race, team: Team): MaybeNotice {
  const t = texts().alert;
  const { shuffle } = race.view;
  if (shuffle?.chooser !== team) return null;
  return {
    id: "shuffle",
    picture: <TrumpArt card="shuffle" />,
    title: t.shuffle(race.teamName(shuffle.by)),
    detail: race.many ? t.shuffleAskLast : t.shuffleAsk,
    until: shuffle.deadline,
    ring: "question",
    button: offered(race, "keep") && <Keep race={race} label={t.choose} class="button" />,
  };
}

function secondChance(race: Race, team: Team): MaybeNotice {
  const t = texts().alert;
  const [retry] = playsOf(race, "second-chance");
  const { chance, hand, doing } = race.view.teams[team];
  if (!chance || !hand?.includes("second-chance") || (race.view.shuffle && !race.many)) return null;
  return {
    id: "chance",
    picture: <TrumpArt card="second-chance" />,
    title: t.chance,
    detail: t.chanceAt(race.territory(chance.territory)?.name ?? ""),
    until: chance.deadline,
    ring: "question",
    // A team that has walked on has the big button for its new destination.
    button: doing && retry && (
      <button type="button" class="button primary" onClick={() => race.act(retry)}>
        {t.tryAgain}
      </button>
    ),
  };
}

function Judge({ race, claim }: { race: Race; claim: ClaimView }): JSX.Element {
  const { judge } = texts().alert;
  const [judging, setJudging] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setJudging(true)}>
        {judge}
      </button>
      {judging && (
        <Dialog title={judge} onClose={() => setJudging(false)}>
          <ClaimCard race={race} claim={claim} />
        </Dialog>
      )}
    </>
  );
}

function verdictQuestion(race: Race, claim: ClaimView): MaybeNotice {
  const t = texts().alert;
  if (!mayJudge(race, claim)) return null;
  return {
    id: claim.id,
    picture: <Icon of={Gavel} />,
    title: t.verdict(race.teamName(claim.team), localised(claim.name)),
    detail: t.verdictAsk,
    until: claim.deadline,
    ring: "question",
    button: <Judge race={race} claim={claim} />,
  };
}

/** What a team must not miss. */
export function Alerts({ race, team }: { race: Race; team: Team }): JSX.Element {
  const questions = [
    ...race.teams.map((thief) => robbery(race, thief)),
    shuffleQuestion(race, team),
    secondChance(race, team),
    ...race.view.claims.map((claim) => verdictQuestion(race, claim)),
  ];
  return <Banners race={race} notices={[...(race.view.teams[team].out ? [] : questions), ...notices(race)]} />;
}
