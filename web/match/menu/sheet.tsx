import type { ComponentProps, JSX } from "preact";
import type { Typed } from "../../../rules/game.ts";
import { type Choice, Confirm } from "../../shell/Confirm.tsx";
import { ShareLink } from "../../shell/ShareLink.tsx";
import { Loading, useLoad } from "../../shell/useLoad.tsx";
import type { Connection } from "../connection/connection.ts";
import { NameForm } from "../lobby/NameForm.tsx";
import type { MatchTab } from "../tab.ts";

/** A page of the menu, shown in place of its list. */
export interface Sheet {
  title: string;
  body: JSX.Element;
}

/** What every part of the menu is given. */
export interface MenuContext {
  tab: MatchTab;
  match: Connection;
  show(sheet: Sheet): void;
  close(): void;
  /** Closes the menu and queues the command, so that what becomes of it shows on the page. */
  send<Command extends Typed>(command: Command): void;
}

function Link({ title, how, find }: { title: string; how: string; find(): Promise<string> }): JSX.Element {
  const load = useLoad(find, []);
  return (
    <div class="stack">
      <p class="muted">{how}</p>
      {load.value ? <ShareLink path={load.value} label={title} /> : <Loading {...load} />}
    </div>
  );
}

/** A link that has to be asked for is given as a function, which is tried until it answers. */
export const linkSheet = (title: string, how: string, path: string | (() => Promise<string>)): Sheet => ({
  title,
  body: <Link title={title} how={how} find={typeof path === "string" ? async () => path : path} />,
});

/** Asks for a name, with one button. */
export const nameSheet = (
  title: string,
  button: string,
  form: Omit<ComponentProps<typeof NameForm>, "children">,
  above?: JSX.Element,
): Sheet => ({
  title,
  body: (
    <div class="stack">
      {above}
      <NameForm {...form}>
        <button type="submit" class="button primary">
          {button}
        </button>
      </NameForm>
    </div>
  ),
});

export const confirmSheet = (title: string, question: string, choices: Choice[]): Sheet => ({
  title,
  body: <Confirm question={question} choices={choices} />,
});
