import "./create.css";
import { type Signal, useSignal } from "@preact/signals";
import { Bot, Pencil, Users } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LEVEL_NAMES } from "../../../common/names.ts";
import { BOT_LEVELS, type BotLevel } from "../../../rules/game.ts";
import { DEFAULT_MAP, type MapId } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap, Setup } from "../../../rules/reload-ctf/types.ts";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { createAgainstBots, createMatch, type Made, type NewMatch, openMatch } from "../../shell/matches.ts";
import { showProblem } from "../../shell/problems.ts";
import { Segments } from "../../shell/Segments.tsx";
import { Site } from "../../shell/Site.tsx";
import { edit, keepDraft, keptDraft, OWN_DRAFT } from "../editor/draft.ts";
import { isUnreadable, mapInFragment } from "../editor/map-file.ts";
import { centred } from "../editor/sea.ts";
import { reloadCtf } from "../listing.ts";
import { FameFields, fameOptions, type Typed } from "./FameFields.tsx";
import { isPlayable, MapChoice } from "./MapChoice.tsx";
import { texts } from "./texts.ts";

interface ChoiceProps<Value extends string> {
  values: readonly Value[];
  chosen: Signal<Value>;
  /** For each value, its label and then what it means. */
  words: { legend: string } & Record<Value, string[]>;
}

function Choice<Value extends string>({ values, chosen, words }: ChoiceProps<Value>): JSX.Element {
  const labels = Object.fromEntries(values.map((value) => [value, words[value][0]])) as Record<Value, string>;
  const meaning = words[chosen.value][1];
  return (
    <div>
      <Segments
        legend={words.legend}
        labels={labels}
        chosen={chosen.value}
        onPick={(value) => {
          chosen.value = value;
        }}
      />
      {meaning && (
        <p class="rl-new-meaning muted" aria-live="polite">
          {meaning}
        </p>
      )}
    </div>
  );
}

/** A map without a name is sent without one, and the rules give it theirs. */
const asOption = (map: MapId | GameMap): unknown =>
  typeof map === "string" || localised(map.name).trim() ? map : { ...map, name: undefined };

function showWrongField(): void {
  const field = document.querySelector<HTMLElement>("[aria-invalid=true]");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
}

export default function NewMatchPage(): JSX.Element {
  const t = texts();
  const fragment = useSignal(location.hash);
  const linked = useMemo(() => mapInFragment(fragment.value), [fragment.value]);
  const sent = linked && !isUnreadable(linked) ? linked : undefined;
  const custom = sent ?? keptDraft();
  const picked = useSignal<MapId | "custom">(sent || fragment.value === OWN_DRAFT ? "custom" : DEFAULT_MAP);
  const playable = custom && isPlayable(custom) ? custom : DEFAULT_MAP;
  const map = picked.value === "custom" ? playable : picked.value;
  const characters = useSignal<Setup["characters"]>("draft");
  const secondCapture = useSignal<Setup["secondCapture"]>("fame");
  const clock = useSignal<Setup["clock"]>("none");
  const level = useSignal<BotLevel>("normal");
  const typed = useSignal<Typed>({});
  const busy = useSignal(false);

  async function start(create: (match: NewMatch) => Promise<Made>): Promise<void> {
    const fame = fameOptions(typed.value);
    if (!fame) return showWrongField();
    const rules = { characters: characters.value, secondCapture: secondCapture.value, clock: clock.value };
    busy.value = true;
    await create({ game: reloadCtf.id, options: { map: asOption(map), ...rules, ...fame } }).then(
      openMatch,
      showProblem,
    );
    busy.value = false;
  }

  /** A linked map becomes the draft, so coming Back to this page must not offer the link's older copy. */
  function editMap(): void {
    if (!sent) return;
    edit(centred(sent));
    if (!keepDraft()) return;
    fragment.value = OWN_DRAFT;
    history.replaceState(null, "", OWN_DRAFT);
  }

  const named = (bots: BotLevel): string[] => [localised(LEVEL_NAMES[bots])];
  return (
    <Site title={t.title} class="rl-new">
      <h1>{t.title}</h1>
      {linked && !sent && (
        <p class="panel" role="alert">
          {t.brokenLink}
        </p>
      )}
      <MapChoice
        chosen={typeof map === "string" ? map : "custom"}
        custom={custom}
        onPick={(value) => {
          picked.value = value;
        }}
      >
        <a class="button" href={`/reload-ctf/editor${sent ? fragment.value : ""}`} onClick={editMap}>
          <Icon of={Pencil} /> {custom ? t.editMap : t.drawMap}
        </a>
      </MapChoice>
      <div class="stack">
        <h2>{t.options}</h2>
        <section class="panel stack">
          <Choice values={["draft", "none"]} chosen={characters} words={t.characters} />
          <Choice values={["fame", "wins"]} chosen={secondCapture} words={t.secondCapture} />
          <Choice values={["none", "live", "daily"]} chosen={clock} words={t.clock} />
          <FameFields typed={typed} />
        </section>
        <section class="panel stack">
          <button type="button" class="button primary big" disabled={busy.value} onClick={() => start(createMatch)}>
            <Icon of={Users} /> {t.friends}
          </button>
          <Choice
            values={BOT_LEVELS}
            chosen={level}
            words={{ legend: t.level, easy: named("easy"), normal: named("normal"), hard: named("hard") }}
          />
          <button
            type="button"
            class="button big"
            disabled={busy.value}
            onClick={() => start((match) => createAgainstBots(match, reloadCtf.alone.seats, level.value))}
          >
            <Icon of={Bot} /> {t.bots}
          </button>
        </section>
      </div>
    </Site>
  );
}
