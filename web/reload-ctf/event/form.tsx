import type { JSX } from "preact";
import { DEFAULT_MAP, MAP_BOOK, MAP_IDS, type MapId } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap, Setup } from "../../../rules/reload-ctf/types.ts";
import { Ground } from "../../event/create/Ground.tsx";
import type { ChoiceProps, EventForm } from "../../listing.ts";
import { localised } from "../../shell/language.ts";
import { Segments } from "../../shell/Segments.tsx";
import { Island } from "../board/Island.tsx";
import { isPlayable } from "../create/MapChoice.tsx";
import { keptDraft } from "../editor/draft.ts";
import { texts } from "./texts.ts";

interface Choices {
  map: MapId | "own";
  clock: Setup["clock"];
}

/** What this browser's map editor holds, if it can be played. */
function ownMap(): GameMap | undefined {
  const map = keptDraft();
  return map && isPlayable(map) ? { ...map, name: localised(map.name).trim() ? map.name : texts().ownMap } : undefined;
}

const chosenMap = ({ map }: Choices): MapId | GameMap => (map === "own" ? (ownMap() ?? DEFAULT_MAP) : map);

function Fields({ chosen, adjust }: ChoiceProps<Choices>): JSX.Element {
  const t = texts();
  const map = chosenMap(chosen);
  const own = ownMap();
  const choices = MAP_IDS.map((id): [Choices["map"], string] => [id, localised(MAP_BOOK[id].map.name)]);
  if (own) choices.push(["own", localised(own.name)]);
  return (
    <>
      <Ground
        label={t.map}
        choices={choices}
        chosen={chosen.map === "own" && !own ? DEFAULT_MAP : chosen.map}
        onPick={(map) => adjust({ map })}
        picture={<Island map={typeof map === "string" ? MAP_BOOK[map].map : map} />}
      >
        {typeof map === "string" && localised(MAP_BOOK[map].description)} <a href="/reload-ctf/editor">{t.drawMap}</a>
      </Ground>
      <Segments legend={t.clock} labels={t.clocks} chosen={chosen.clock} onPick={(clock) => adjust({ clock })} />
    </>
  );
}

export default {
  first: { map: DEFAULT_MAP, clock: "live" },
  Fields,
  options: (chosen) => ({ map: chosenMap(chosen), clock: chosen.clock }),
} satisfies EventForm<Choices>;
