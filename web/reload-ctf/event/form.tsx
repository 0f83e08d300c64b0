import type { JSX } from "preact";
import { DEFAULT_MAP } from "../../../rules/reload-ctf/default-map.ts";
import { MAP_BOOK, type MapId } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap, Setup } from "../../../rules/reload-ctf/types.ts";
import { Ground } from "../../event/create/Ground.tsx";
import type { ChoiceProps, EventForm } from "../../listing.ts";
import { localised } from "../../shell/language.ts";
import { Island } from "../board/Island.tsx";
import { MAP_GROUPS } from "../create/book.ts";
import { isPlayable } from "../create/MapChoice.tsx";
import { RuleFields, type Rules, rulesAsOptions, rulesFrom, USUAL_RULES } from "../create/Rules.tsx";
import { texts as createTexts } from "../create/texts.ts";
import { keptDraft } from "../editor/draft.ts";
import { texts } from "./texts.ts";

interface Choices extends Rules {
  map: MapId | "own" | "current";
  /** The map of the event that is being changed. */
  current?: GameMap;
}

/** What this browser's map editor holds, if it can be played. */
function ownMap(): GameMap | undefined {
  const map = keptDraft();
  return map && isPlayable(map) ? { ...map, name: localised(map.name).trim() ? map.name : texts().ownMap } : undefined;
}

const chosenMap = ({ map, current }: Choices): MapId | GameMap =>
  map === "own" || map === "current" ? ((map === "own" ? ownMap() : current) ?? DEFAULT_MAP) : map;

function Fields({ chosen, adjust }: ChoiceProps<Choices>): JSX.Element {
  const t = texts();
  const map = chosenMap(chosen);
  const own = ownMap();
  const choices: [Choices["map"], string][] = [];
  if (own) choices.push(["own", localised(own.name)]);
  if (chosen.current) choices.unshift(["current", t.asItIs(localised(chosen.current.name))]);
  return (
    <>
      <Ground
        label={t.map}
        choices={choices}
        groups={MAP_GROUPS.map(([group, ids]) => [
          createTexts().groups[group].name,
          ids.map((id) => [id, localised(MAP_BOOK[id].map.name)]),
        ])}
        chosen={chosen.map === "own" && !own ? DEFAULT_MAP : chosen.map}
        onPick={(map) => adjust({ map })}
        picture={<Island map={typeof map === "string" ? MAP_BOOK[map].map : map} />}
      >
        {typeof map === "string" && localised(MAP_BOOK[map].description)} <a href="/reload-ctf/editor">{t.drawMap}</a>
      </Ground>
      <RuleFields rules={chosen} map={map} adjust={adjust} />
    </>
  );
}

export default {
  first: { ...USUAL_RULES, map: DEFAULT_MAP, clock: "live", hints: false },
  Fields,
  options: (chosen) => ({ map: chosenMap(chosen), ...rulesAsOptions(chosen, chosenMap(chosen)) }),
  from: (setup: Setup) => ({ ...rulesFrom(setup), map: "current", current: setup.map }),
} satisfies EventForm<Choices>;
