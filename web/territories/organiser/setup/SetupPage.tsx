import "./setup.css";
import { FastForward } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Options } from "../../../../rules/territories/types.ts";
import { Refused } from "../../../../wire/failure.ts";
import type { Seat } from "../../../../wire/snapshot.ts";
import { lobbyPath } from "../../../editing/edited.ts";
import { texts as editingTexts } from "../../../editing/texts.ts";
import { Confirm } from "../../../shell/Confirm.tsx";
import { Dialog } from "../../../shell/Dialog.tsx";
import { Icon } from "../../../shell/Icon.tsx";
import { language, localised } from "../../../shell/language.ts";
import { createAgainstBots, createMatch, type Made, openMatch } from "../../../shell/matches.ts";
import { patiently, showProblem } from "../../../shell/problems.ts";
import { Site } from "../../../shell/Site.tsx";
import { noteRehearsal } from "../hosted.ts";
import { takeMatchId } from "../route.ts";
import { texts } from "../texts.ts";
import { BoardPicker } from "./BoardPicker.tsx";
import { type Choice, chosenBoard, loadEarlier, UNKNOWN_BOARD } from "./choice.ts";
import { Forecast } from "./Forecast.tsx";
import { namesOf, optionsOf, rehearsalOf } from "./form.ts";
import { lengthName } from "./lengths.ts";
import { discardChanges, lobby, rereadBoard } from "./lobby.ts";
import { adjust, plan } from "./plan.ts";
import { Settings } from "./Settings.tsx";
import { save, unseatedBy } from "./saving.ts";
import { Teams } from "./Teams.tsx";
import { Unseating } from "./Unseating.tsx";

type Make = (board: Choice["option"], options: Options) => Promise<Made>;

const create: Make = (board, options) =>
  createMatch(
    { game: "territories", options: { ...options, board }, seating: "invite", rematch: "host" },
    namesOf(plan.value, options, language.value),
  );

const rehearse: Make = async (board, options) => {
  const match = { game: "territories", options: { ...rehearsalOf(options), board } };
  const made = await createAgainstBots({ ...match, seating: "invite", rematch: "host" }, [], "normal");
  noteRehearsal(made.id);
  return made;
};

export function SetupPage(): JSX.Element {
  const t = texts().setup;
  const [isBusy, setBusy] = useState(false);
  const [unseated, setUnseated] = useState<Seat[]>([]);
  const [isOvertaken, setOvertaken] = useState(false);
  const [edited, editing] = [lobby.value, editingTexts()];
  const title = edited ? editing.title : t.title;
  const [label, busyLabel] = edited ? [editing.save, editing.saving] : [t.create, t.creating];
  const choice = chosenBoard();
  const options = optionsOf(plan.value, choice ?? UNKNOWN_BOARD);
  const rehearsal = rehearsalOf(options);
  const disabled = !choice?.isReady || isBusy;

  useEffect(() => {
    const asked = takeMatchId();
    const { board, earlier } = plan.value;
    const id = asked ?? (board === "earlier" ? earlier : undefined);
    if (id) loadEarlier(id, asked !== null);
    // The Back button may bring this page back exactly as it was left.
    const wake = (): void => setBusy(false);
    addEventListener("pageshow", wake);
    return () => removeEventListener("pageshow", wake);
  }, []);

  function open(make: Make): void {
    if (disabled) return;
    setBusy(true);
    make(choice.option, options).then(openMatch, (problem) => {
      setBusy(false);
      showProblem(problem);
    });
  }
  async function saveChanges(leaving: Seat[]): Promise<void> {
    if (disabled || !edited) return;
    const filled = plan.value;
    setBusy(true);
    setUnseated([]);
    setOvertaken(false);
    try {
      if (filled.board !== "current" && (await rereadBoard())) {
        setOvertaken(true);
        setBusy(false);
        return;
      }
      await patiently(() => save(edited, filled, choice, leaving));
      discardChanges(edited);
      location.assign(lobbyPath);
    } catch (problem) {
      const isAsked = problem instanceof Refused && problem.code === "seat-in-use";
      const seats = isAsked ? await unseatedBy(filled, choice).catch(() => []) : [];
      if (seats.length === 0) showProblem(problem);
      setUnseated(seats);
      setBusy(false);
    }
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (edited) saveChanges([]);
    else open(create);
  }
  return (
    <Site title={title} class="or-setup">
      <header class="stack">
        <h1>{title}</h1>
        {edited ? (
          <p class="muted">
            {editing.lead} {texts().lobby.reprint}{" "}
            <a href={lobbyPath} onClick={() => discardChanges(edited)}>
              {editing.discard}
            </a>
          </p>
        ) : (
          <p class="muted">
            {t.lead} <a href="/rules/territories">{t.rules}</a>
          </p>
        )}
      </header>
      <BoardPicker choice={choice} />
      <form id="settings" class="or-settings" onSubmit={submit}>
        <Teams />
        <Settings plan={plan.value} adjust={adjust} board={choice} options={options}>
          {choice?.isReady && <Forecast choice={choice} options={options} />}
        </Settings>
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
          {isBusy ? busyLabel : label}
        </button>
      </div>
      {isOvertaken && (
        <Dialog title={t.board} onClose={() => setOvertaken(false)}>
          <Confirm
            question={texts().lobby.overtaken}
            choices={[[texts().lobby.replace, () => saveChanges([])]]}
            cancel={[texts().lobby.keep, () => setOvertaken(false)]}
          />
        </Dialog>
      )}
      {unseated.length > 0 && (
        <Unseating seats={unseated} onAgree={() => saveChanges(unseated)} onClose={() => setUnseated([])} />
      )}
    </Site>
  );
}
