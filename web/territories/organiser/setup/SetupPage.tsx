import "./setup.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sideName } from "../../../../common/names.ts";
import { TEAMS } from "../../../../rules/territories/teams.ts";
import { DEFAULTS, REFEREE, type Setup } from "../../../../rules/territories/types.ts";
import { isBlank } from "../../../../wire/names.ts";
import { language, localised } from "../../../shell/language.ts";
import { createMatch, openMatch } from "../../../shell/matches.ts";
import { showProblem } from "../../../shell/problems.ts";
import { Site } from "../../../shell/Site.tsx";
import { takeMatchId } from "../route.ts";
import { texts } from "../texts.ts";
import { BoardPicker } from "./BoardPicker.tsx";
import { type Choice, chosenBoard, loadEarlier } from "./choice.ts";
import { plan } from "./plan.ts";
import { lengthName, Settings } from "./Settings.tsx";

async function create(choice: Choice, minutes: number): Promise<void> {
  const { board: _board, earlier: _earlier, arrival, names, ...chosen } = plan.value;
  // What the form hides for this board must not reach the match from an earlier visit.
  const options: Omit<Setup, "board"> = {
    ...chosen,
    minutes,
    judge: choice.isTyped ? "honour" : chosen.judge,
    photos: chosen.photos && !choice.isTyped,
    arrivalMetres: arrival && choice.isMapped ? chosen.arrivalMetres : 0,
  };
  const invited = Object.fromEntries(
    TEAMS.map((team) => [team, isBlank(names[team]) ? sideName(team, language.value) : names[team]]),
  );
  if (options.judge === "referee") invited[REFEREE] = sideName(null, language.value);
  const match = { game: "territories", options: { ...options, board: choice.option } };
  openMatch(await createMatch({ ...match, seating: "invite", rematch: "host" }, invited));
}

export function SetupPage(): JSX.Element {
  const t = texts().setup;
  const [isCreating, setCreating] = useState(false);
  const choice = chosenBoard();
  const minutes = plan.value.minutes ?? choice?.minutes ?? DEFAULTS.minutes;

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

  function submit(event: Event): void {
    event.preventDefault();
    if (!choice?.isReady || isCreating) return;
    setCreating(true);
    create(choice, minutes).catch((problem) => {
      setCreating(false);
      showProblem(problem);
    });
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
        <Settings choice={choice} minutes={minutes} />
      </form>
      <div class="or-foot">
        <p class={choice?.isReady === false ? "or-fault" : ""}>
          {choice && (choice.isReady ? `${localised(choice.name)} · ${lengthName(minutes)}` : t.unfinished)}
        </p>
        <button type="submit" form="settings" class="button primary big" disabled={!choice?.isReady || isCreating}>
          {isCreating ? t.creating : t.create}
        </button>
      </div>
    </Site>
  );
}
