import "./create.css";
import { useSignal } from "@preact/signals";
import { Bot, Pencil, User, Users } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { levelNames } from "../../../common/names.ts";
import type { BotLevel } from "../../../rules/game.ts";
import { DEFAULT_MAP } from "../../../rules/reload-ctf/default-map.ts";
import type { MapId } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap, Setup } from "../../../rules/reload-ctf/types.ts";
import { Editing } from "../../editing/Editing.tsx";
import { changeOptions, changesBetween, editedId, editedQuery, lobbyPath } from "../../editing/edited.ts";
import { texts as editingTexts } from "../../editing/texts.ts";
import { Icon } from "../../shell/Icon.tsx";
import { language, localised } from "../../shell/language.ts";
import {
  createAgainstBots,
  createDuel,
  createMatch,
  type Made,
  type NewMatch,
  openMatch,
} from "../../shell/matches.ts";
import { patiently, showProblem } from "../../shell/problems.ts";
import { Segments } from "../../shell/Segments.tsx";
import { Site } from "../../shell/Site.tsx";
import { edit, keepDraft, keptDraft, OWN_DRAFT } from "../editor/draft.ts";
import { isUnreadable, mapInFragment } from "../editor/map-file.ts";
import { centred } from "../editor/sea.ts";
import { reloadCtf } from "../listing.ts";
import { inBook } from "./book.ts";
import { isPlayable, MapChoice } from "./MapChoice.tsx";
import { RuleFields, rulesAsOptions, rulesFrom, USUAL_RULES } from "./Rules.tsx";
import { texts } from "./texts.ts";

/** A map without a name is sent without one, and the rules give it theirs. */
const asOption = (map: MapId | GameMap): unknown =>
  typeof map === "string" || localised(map.name).trim() ? map : { ...map, name: undefined };

function showWrongField(): void {
  const field = document.querySelector<HTMLElement>("[aria-invalid=true]");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
}

/** With `current`, the form changes a lobby that has those options. */
function Form({ current }: { current?: Setup }): JSX.Element {
  const [t, editing] = [texts(), editingTexts()];
  const title = current ? editing.title : t.title;
  const currentMap = current && (inBook(current.map) ?? current.map);
  const fragment = useSignal(location.hash);
  const linked = useMemo(() => mapInFragment(fragment.value), [fragment.value]);
  const fromLink = linked && !isUnreadable(linked) ? linked : undefined;
  const sent = fromLink ?? (typeof currentMap === "object" && fragment.value !== OWN_DRAFT ? currentMap : undefined);
  const custom = sent ?? keptDraft();
  const usual = typeof currentMap === "string" ? currentMap : DEFAULT_MAP;
  const picked = useSignal<MapId | "custom">(sent || fragment.value === OWN_DRAFT ? "custom" : usual);
  const playable = custom && isPlayable(custom) ? custom : usual;
  const map = picked.value === "custom" ? playable : picked.value;
  const [rules, setRules] = useState(current ? rulesFrom(current) : USUAL_RULES);
  const [level, setLevel] = useState<BotLevel>("normal");
  const busy = useSignal(false);

  async function submit(use: (options: Record<string, unknown>) => Promise<void>): Promise<void> {
    const options = rulesAsOptions(rules, map);
    if (!options) return showWrongField();
    busy.value = true;
    await use({ map: asOption(map), ...options }).catch(showProblem);
    busy.value = false;
  }
  const start = (create: (match: NewMatch) => Promise<Made>): Promise<void> =>
    submit((options) => create({ game: reloadCtf.id, options }).then(openMatch));
  async function save(options: Record<string, unknown>): Promise<void> {
    await patiently(() => changeOptions(changesBetween({ ...current, map: currentMap }, options)));
    location.assign(lobbyPath);
  }

  /** A linked map becomes the draft, so coming Back to this page must not offer the link's older copy. */
  function editMap(): void {
    if (!sent) return;
    edit(centred(sent));
    if (!keepDraft()) return;
    fragment.value = OWN_DRAFT;
    history.replaceState(null, "", OWN_DRAFT);
  }

  return (
    <Site title={title} class="rl-new">
      <h1>{title}</h1>
      {linked && !fromLink && (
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
        <a class="button" href={`/reload-ctf/editor${editedQuery}${fromLink ? fragment.value : ""}`} onClick={editMap}>
          <Icon of={Pencil} /> {custom ? t.editMap : t.drawMap}
        </a>
      </MapChoice>
      <div class="stack">
        <h2>{t.options}</h2>
        <section class="panel stack">
          <RuleFields rules={rules} map={map} adjust={(change) => setRules({ ...rules, ...change })} />
        </section>
        {current ? (
          <section class="panel stack">
            <button type="button" class="button primary big" disabled={busy.value} onClick={() => submit(save)}>
              {busy.value ? editing.saving : editing.save}
            </button>
            <p class="muted">
              {editing.lead} <a href={lobbyPath}>{editing.discard}</a>
            </p>
          </section>
        ) : (
          <section class="panel stack">
            <button type="button" class="button primary big" disabled={busy.value} onClick={() => start(createMatch)}>
              <Icon of={Users} /> {t.friends}
            </button>
            <button
              type="button"
              class="button big"
              disabled={busy.value}
              onClick={() => start((match) => createDuel(match, reloadCtf.alone.seats))}
            >
              <Icon of={User} /> {t.oneFriend}
            </button>
            <Segments
              legend={t.level}
              labels={levelNames(language.value)}
              chosen={level}
              onPick={(picked) => setLevel(picked)}
            />
            <button
              type="button"
              class="button big"
              disabled={busy.value}
              onClick={() => start((match) => createAgainstBots(match, reloadCtf.alone.seats, level))}
            >
              <Icon of={Bot} /> {t.bots}
            </button>
          </section>
        )}
      </div>
    </Site>
  );
}

export default function NewMatchPage(): JSX.Element {
  if (!editedId) return <Form />;
  return <Editing<Setup> game={reloadCtf.id}>{({ setup }) => <Form current={setup} />}</Editing>;
}
