import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { privatePath } from "../../../wire/event.ts";
import type { EventCommandInput } from "../../../wire/event-requests.ts";
import { NameForm } from "../../match/lobby/NameForm.tsx";
import { Confirm } from "../../shell/Confirm.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { patiently } from "../../shell/problems.ts";
import { ShareLink } from "../../shell/ShareLink.tsx";
import { texts as shellTexts } from "../../shell/texts.ts";
import { entryName, type OrganiserProps, sender, wouldRedraw } from "./props.ts";
import { texts } from "./texts.ts";

export type Question = "withdraw" | "replace-link" | "admit";

interface Props extends OrganiserProps {
  team: number;
  /** Opens on this question, in place of all that can be done. */
  about?: Question;
  onClose(): void;
}

export function TeamDialog(props: Props): JSX.Element {
  const t = texts();
  const { event, keys, team, about, refreshKeys, onClose } = props;
  const { status, bot, present } = event.teams[team] ?? {};
  const name = entryName(props, team);
  const [asking, ask] = useState(about);
  const [isReplaced, setReplaced] = useState(false);
  async function carryOut(command: EventCommandInput, words: string): Promise<void> {
    if (!(await sender(props)(command, words))) return;
    await patiently(refreshKeys);
    if (command.type === "replace-link") setReplaced(true);
    else onClose();
  }
  const button = (label: string, onClick: () => unknown): JSX.Element => (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
  function body(): JSX.Element {
    if (isReplaced)
      return (
        <div class="stack">
          <p role="status">{t.replaced}</p>
          <ShareLink path={privatePath(event.id, "team", keys.teams[team] ?? undefined)} label={t.privateLink} />
        </div>
      );
    if (asking) {
      const { label, why } = {
        withdraw: { label: t.withdraw, why: t.withdrawWhy },
        "replace-link": { label: t.replaceLink, why: t.replaceWhy },
        admit: { label: t.admit, why: t.redraws },
      }[asking];
      return (
        <Confirm
          question={why}
          choices={[[label, () => carryOut({ type: asking, team }, label)]]}
          cancel={[shellTexts().cancel, about ? onClose : () => ask(undefined)]}
        />
      );
    }
    return (
      <div class="stack">
        {status &&
          button(t.admit, () => (wouldRedraw(event) ? ask("admit") : carryOut({ type: "admit", team }, t.admit)))}
        {event.checkIn &&
          !bot &&
          button(present ? t.markAway : t.markPresent, () =>
            carryOut({ type: "check-in", team, present: !present }, t.markPresent),
          )}
        <NameForm
          label={t.teamName}
          name={name}
          onSend={({ name = "" }) => carryOut({ type: "rename-team", team, name }, t.rename)}
        >
          <button type="submit" class="button">
            {t.rename}
          </button>
        </NameForm>
        {!bot && button(t.replaceLink, () => ask("replace-link"))}
        {status !== "withdrawn" && button(t.withdraw, () => ask("withdraw"))}
      </div>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {body()}
    </Dialog>
  );
}
