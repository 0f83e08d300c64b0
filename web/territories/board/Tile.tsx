import { Ban, Footprints, Lock, QrCode } from "lucide";
import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Icon } from "../../shell/Icon.tsx";
import { Face } from "../art/Picture.tsx";
import { Countdown } from "../Countdown.tsx";
import { distance, figure } from "../format.ts";
import { distanceTo } from "../position.ts";
import { numberOf, type Race, visitorsOf } from "../race.ts";
import { texts } from "../texts.ts";

interface Props {
  race: Race;
  territory: TerritoryView;
}

const STAGES = ["travel", "challenge", "verdict"] as const;

/** Among many teams, those at one stage share a tag, so that a popular place stays a line or two high. */
function Visitors({ race, territory }: Props): JSX.Element {
  const t = texts().board.visitor;
  const visitors = visitorsOf(race, territory);
  const groups = race.many
    ? STAGES.map((stage) => visitors.filter((visitor) => visitor.stage === stage))
    : visitors.map((visitor) => [visitor]);
  return (
    <>
      {groups.map(
        ([first, ...others]) =>
          first && (
            <span key={first.team} class={race.many ? "tr-visitors" : `tr-visitor ${first.team}`}>
              {[first, ...others].map(({ team }) => (
                <span key={team}>
                  <SideMark side={team} /> <span class="visually-hidden">{race.teamName(team)} </span>
                </span>
              ))}
              {/* A projector's ranking already says how far each has got. */}
              <span class={race.many && race.big ? "visually-hidden" : ""}>{t[first.stage]}</span>
            </span>
          ),
      )}
    </>
  );
}

/** Who owns a territory, how far it is, and who is going for it. */
export function Standing({ race, territory }: Props): JSX.Element {
  const t = texts().board;
  const { owner, locked, bars } = territory;
  const metres = distanceTo(territory);
  const barredUntil = race.team && !race.view.finishedAt ? bars[race.team] : undefined;
  return (
    <span class="tr-tags">
      {owner && (
        <span class="tr-owner">
          <SideMark side={owner} /> {race.teamName(owner)}
        </span>
      )}
      {locked && (
        <span>
          <Icon of={Lock} /> {t.locked}
        </span>
      )}
      {metres !== null && !locked && (
        <span>
          <Icon of={Footprints} /> {distance(metres)}
        </span>
      )}
      {territory.qr && !locked && (
        <span>
          <Icon of={QrCode} /> {t.qr}
        </span>
      )}
      {barredUntil && (
        <span>
          <Icon of={Ban} /> {t.barred} <Countdown race={race} until={barredUntil} />
        </span>
      )}
      <Visitors race={race} territory={territory} />
    </span>
  );
}

export function Tile({ race, territory, onPick }: Props & { onPick: (territory: TerritoryView) => void }): JSX.Element {
  const { owner, name, points, bars, lat } = territory;
  const chosen = visitorsOf(race, territory).some(({ team }) => team === race.team);
  const barred = race.team !== null && race.team in bars;
  return (
    <li>
      <button
        type="button"
        class={`tr-tile ${owner ? `owned ${owner}` : "neutral"} ${barred ? "barred" : ""}`}
        aria-current={chosen}
        onClick={() => onPick(territory)}
      >
        <Face race={race} territory={territory} />
        <span class="tr-tile-words">
          <strong>{name}</strong>
          <Standing race={race} territory={territory} />
        </span>
        {lat !== undefined && race.territory(territory.id) && (
          <span class="tr-number" aria-hidden="true">
            {numberOf(territory)}
          </span>
        )}
        <span class="tr-coin" role="img" aria-label={texts().points(points)}>
          {figure(points)}
        </span>
      </button>
    </li>
  );
}
