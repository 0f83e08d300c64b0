import type { ComponentChildren, JSX } from "preact";
import { DEFAULT_MAP, MAP_BOOK, MAP_IDS } from "../../../rules/reload-ctf/maps.ts";
import { BOARD_IDS, CATALOGUE } from "../../../rules/territories/boards/catalogue.ts";
import { DEFAULTS } from "../../../rules/territories/types.ts";
import { Island } from "../../reload-ctf/board/Island.tsx";
import { localised } from "../../shell/language.ts";
import { Segments } from "../../shell/Segments.tsx";
import { BoardArt } from "../../territories/organiser/setup/BoardArt.tsx";
import { adjust, chosenBoard, chosenMap, ownBoard, ownMap, type Plan, plan } from "./plan.ts";
import { texts } from "./texts.ts";

interface GroundProps<Id extends string> {
  label: string;
  choices: [id: Id, name: string][];
  chosen: Id;
  onPick: (id: Id) => void;
  picture: JSX.Element;
  children: ComponentChildren;
}

/** The map or the board, beside its picture. */
function Ground<Id extends string>(props: GroundProps<Id>): JSX.Element {
  return (
    <div class="ev-ground">
      <div class={`ev-picture ${plan.value.game}`}>{props.picture}</div>
      <label class="field">
        {props.label}
        <select value={props.chosen} onChange={({ currentTarget }) => props.onPick(currentTarget.value as Id)}>
          {props.choices.map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <p class="ev-small muted">{props.children}</p>
    </div>
  );
}

function ReloadOptions(): JSX.Element {
  const t = texts();
  const map = chosenMap(plan.value);
  const own = ownMap();
  const choices = MAP_IDS.map((id): [Plan["map"], string] => [id, localised(MAP_BOOK[id].map.name)]);
  if (own) choices.push(["own", localised(own.name)]);
  return (
    <>
      <Ground
        label={t.map}
        choices={choices}
        chosen={plan.value.map === "own" && !own ? DEFAULT_MAP : plan.value.map}
        onPick={(map) => adjust({ map })}
        picture={<Island map={typeof map === "string" ? MAP_BOOK[map].map : map} />}
      >
        {typeof map === "string" && localised(MAP_BOOK[map].description)} <a href="/reload-ctf/editor">{t.drawMap}</a>
      </Ground>
      <Segments legend={t.clock} labels={t.clocks} chosen={plan.value.clock} onPick={(clock) => adjust({ clock })} />
    </>
  );
}

const USUAL_MINUTES: Record<Plan["board"], number> = { lisbon: DEFAULTS.minutes, party: 30, sofa: 15, own: 60 };
const WEEK_IN_MINUTES = 7 * 24 * 60;

function TerritoriesOptions(): JSX.Element {
  const t = texts();
  const board = chosenBoard(plan.value);
  const id = typeof board === "string" ? board : "own";
  const own = ownBoard();
  const choices = BOARD_IDS.map((each): [Plan["board"], string] => [each, localised(CATALOGUE[each].name)]);
  if (own) choices.push(["own", localised(own.name)]);
  return (
    <>
      <Ground
        label={t.board}
        choices={choices}
        chosen={id}
        onPick={(board) => adjust({ board, minutes: `${USUAL_MINUTES[board]}` })}
        picture={<BoardArt board={id} />}
      >
        {t.sameBoard} <a href="/territories/editor">{t.writeBoard}</a>
      </Ground>
      <label class="field">
        {t.minutes}
        <input
          type="number"
          required
          min={1}
          max={WEEK_IN_MINUTES}
          value={plan.value.minutes}
          onInput={({ currentTarget }) => adjust({ minutes: currentTarget.value })}
        />
      </label>
      {id !== "sofa" && (
        <Segments legend={t.judge} labels={t.judges} chosen={plan.value.judge} onPick={(judge) => adjust({ judge })} />
      )}
    </>
  );
}

export const GameOptions = (): JSX.Element =>
  plan.value.game === "reload-ctf" ? <ReloadOptions /> : <TerritoriesOptions />;
