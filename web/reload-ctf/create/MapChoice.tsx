import { type ComponentChildren, Fragment, type JSX } from "preact";
import { mapProblems } from "../../../rules/reload-ctf/map-check.ts";
import { MAP_BOOK, type MapId } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap } from "../../../rules/reload-ctf/types.ts";
import { localised } from "../../shell/language.ts";
import { Island } from "../board/Island.tsx";
import { MAP_GROUPS } from "./book.ts";
import { texts } from "./texts.ts";

export const isPlayable = (map: GameMap): boolean => mapProblems(map).length === 0;

interface Props {
  chosen: MapId | "custom";
  custom: GameMap | undefined;
  onPick(value: MapId | "custom"): void;
  children: ComponentChildren;
}

/** The map book, after the visitor's own map if they have one. */
export function MapChoice({ chosen, custom, onPick, children }: Props): JSX.Element {
  const t = texts();
  const card = (value: MapId | "custom", map: GameMap, about: string): JSX.Element => (
    <label>
      <input
        type="radio"
        name="map"
        checked={chosen === value}
        disabled={!isPlayable(map)}
        onChange={() => onPick(value)}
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
      {custom && card("custom", custom, isPlayable(custom) ? t.customAbout : t.customUnplayable)}
      {MAP_GROUPS.map(([group, ids]) => (
        <Fragment key={group}>
          <header>
            <h3>{t.groups[group].name}</h3>
            <p class="muted">{t.groups[group].about}</p>
          </header>
          {ids.map((id) => card(id, MAP_BOOK[id].map, localised(MAP_BOOK[id].description)))}
        </Fragment>
      ))}
      {children}
    </fieldset>
  );
}
