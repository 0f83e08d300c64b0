import "./setup.css";
import { FastForward } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sideName } from "../../../../common/names.ts";
import { teamsOf } from "../../../../rules/territories/teams.ts";
import { type Options, REFEREE } from "../../../../rules/territories/types.ts";
import { isBlank } from "../../../../wire/names.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { language, localised } from "../../../shell/language.ts";
import { createAgainstBots, createMatch, type Made, openMatch } from "../../../shell/matches.ts";
import { showProblem } from "../../../shell/problems.ts";
import { Site } from "../../../shell/Site.tsx";
import { noteRehearsal } from "../hosted.ts";
import { takeMatchId } from "../route.ts";
import { texts } from "../texts.ts";
import { BoardPicker } from "./BoardPicker.tsx";
import { type Choice, chosenBoard, loadEarlier, UNKNOWN_BOARD } from "./choice.ts";
import { optionsOf, rehearsalOf } from "./form.ts";
import { lengthName } from "./lengths.ts";
import { plan } from "./plan.ts";
import { Settings } from "./Settings.tsx";

type Make = (board: Choice["option"], options: Options) => Promise<Made>;

const create: Make = (board, options) => {
  const invited: Record<string, string> = {};
  for (const team of teamsOf(options)) {
    const name = plan.value.names[team] ?? "";
    invited[team] = isBlank(name) ? sideName(team, language.value) : name;
  }
  if (options.judge === "referee") invited[REFEREE] = sideName(null, language.value);
  return createMatch(
    { game: "territories", options: { ...options, board }, seating: "invite", rematch: "host" },
    invited,
  );
};

const rehearse: Make = async (board, options) => {
  const match = { game: "territories", options: { ...rehearsalOf(options), board } };
  const made = await createAgainstBots({ ...match, seating: "invite", rematch: "host" }, [], "normal");
  noteRehearsal(made.id);
  return made;
};

export function SetupPage(): JSX.Element {
  const t = texts().setup;
  const [isCreating, setCreating] = useState(false);
  const choice = chosenBoard();
  const options = optionsOf(plan.value, choice ?? UNKNOWN_BOARD);
  const rehearsal = rehearsalOf(options);
  const disabled = !choice?.isReady || isCreating;

  useEffect(() => {
    const asked = takeMatchId();
    const { board, earlier } = plan.value;
    const id = asked ?? (board === "earlier" ? earlier : undefined);
    if (id) loadEarlier(id, asked !== null);
    // The Back button may bring this page back exactly as it was left.
    const wake = (): void => setCreating(false);
    addEventListener("pageshow", wake);
    return () => removeEventListener("pageshow", wake);
  }, []);

  function open(make: Make): void {
    if (disabled) return;
    setCreating(true);
    make(choice.option, options).then(openMatch, (problem) => {
      setCreating(false);
      showProblem(problem);
    });
  }
  function submit(event: Event): void {
    event.preventDefault();
    open(create);
  }
  return (
    <Site title={t.title} class="or-setup">
      <header class="stack">
        <h1>{t.title}</h1>
        <p class="muted">
          {t.lead} <a href="/rules/territories">{t.rules}</a>
        </p>
      </header>
      <BoardPicker choice={choice} />
      <form id="settings" class="or-settings" onSubmit={submit}>
        <Settings choice={choice} options={options} />
        <div class="or-about">
          <div class="muted">{t.rehearsal(rehearsal.botSpeed, lengthName(Math.ceil(rehearsal.minutes)))}</div>
          <button type="button" class="button" disabled={disabled} onClick={() => open(rehearse)}>
            <Icon of={FastForward} />
            {t.rehearse}
          </button>
        </div>
      </form>
      <div class="or-foot">
        <p class={choice?.isReady === false ? "or-fault" : ""}>
          {choice && (choice.isReady ? `${localised(choice.name)} · ${lengthName(options.minutes)}` : t.unfinished)}
          {choice?.isReady && <small>{t.teamCount(options.teams)}</small>}
        </p>
        <button type="submit" form="settings" class="button primary big" disabled={disabled}>
          {isCreating ? t.creating : t.create}
        </button>
      </div>
    </Site>
  );
}
