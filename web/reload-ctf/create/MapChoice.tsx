import type { Signal } from "@preact/signals";
import { Pencil } from "lucide";
import type { JSX } from "preact";
import { mapProblems } from "../../../rules/reload-ctf/map-check.ts";
import { MAP_BOOK, MAP_IDS, type MapId } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap } from "../../../rules/reload-ctf/types.ts";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { Island } from "../board/Island.tsx";
import { texts } from "./texts/index.ts";

export const isPlayable = (map: GameMap): boolean => mapProblems(map).length === 0;

interface Props {
  chosen: Signal<MapId | GameMap>;
  custom: GameMap | undefined;
}

/** The map book, after the visitor's own map if they have one. */
export function MapChoice({ chosen, custom }: Props): JSX.Element {
  const t = texts();
  const card = (value: MapId | GameMap, map: GameMap, about: string): JSX.Element => (
    <label>
      <input
        type="radio"
        name="map"
        checked={chosen.value === value}
        disabled={!isPlayable(map)}
        onChange={() => {
          chosen.value = value;
        }}
      />
      <span class="rl-new-preview">
        <Island map={map} />
      </span>
      <b>{localised(map.name).trim() || t.customMap}</b>
      <small>{about}</small>
    </label>
  );
  return (
    <fieldset class="rl-new-maps">
      <legend>
        <h2>{t.map}</h2>
      </legend>
      {custom && card(custom, custom, isPlayable(custom) ? t.customAbout : t.customUnplayable)}
      {MAP_IDS.map((id) => card(id, MAP_BOOK[id].map, localised(MAP_BOOK[id].description)))}
      <a class="button" href={`/reload-ctf/editor${location.hash}`}>
        <Icon of={Pencil} /> {custom ? t.editMap : t.drawMap}
      </a>
    </fieldset>
  );
}
