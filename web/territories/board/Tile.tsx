import { Ban, Footprints, Lock } from "lucide";
import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Icon } from "../../shell/Icon.tsx";
import { Landmark } from "../art/Landmark.tsx";
import { Countdown } from "../Countdown.tsx";
import { distance } from "../format.ts";
import { distanceTo } from "../position.ts";
import { headingFor, numberOf, type Race } from "../race.ts";
import { texts } from "../texts.ts";

interface Props {
  race: Race;
  territory: TerritoryView;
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
        <span>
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
      {barredUntil && (
        <span>
          <Icon of={Ban} /> {t.barred} <Countdown race={race} until={barredUntil} />
        </span>
      )}
      {headingFor(race, territory).map((team) => (
        <span key={team} class={`tr-visitor ${team}`}>
          <SideMark side={team} /> <span class="visually-hidden">{race.teamName(team)} </span>
          {t.visitor[race.view.teams[team].doing?.stage ?? "travel"]}
        </span>
      ))}
    </span>
  );
}

export function Tile({ race, territory, onPick }: Props & { onPick: (territory: TerritoryView) => void }): JSX.Element {
  const { owner, name, points, bars, lat } = territory;
  const chosen = headingFor(race, territory).some((team) => team === race.team);
  const barred = race.team !== null && race.team in bars;
  return (
    <li>
      <button
        type="button"
        class={`tr-tile ${owner ?? "neutral"} ${barred ? "barred" : ""}`}
        aria-current={chosen}
        onClick={() => onPick(territory)}
      >
        <Landmark order={numberOf(territory)} />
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
          {points}
        </span>
      </button>
    </li>
  );
}
