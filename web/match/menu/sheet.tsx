import type { JSX } from "preact";
import { ShareLink } from "../../shell/ShareLink.tsx";
import type { Connection } from "../connection/connection.ts";
import type { Sitting } from "../sitting.ts";

/** A page of the menu, shown in place of its list. */
export interface Sheet {
  title: string;
  body: JSX.Element;
}

/** What every part of the menu is given. */
export interface MenuContext {
  sitting: Sitting;
  match: Connection;
  show(sheet: Sheet): void;
  close(): void;
}

export const linkSheet = (title: string, how: string, path: string): Sheet => ({
  title,
  body: (
    <div class="stack">
      <p class="muted">{how}</p>
      <ShareLink path={path} label={title} />
    </div>
  ),
});

export const confirmSheet = (title: string, question: string, choices: [label: string, act: () => void][]): Sheet => ({
  title,
  body: (
    <div class="stack">
      <p>{question}</p>
      {choices.map(([label, act]) => (
        <button key={label} type="button" class="button danger" onClick={act}>
          {label}
        </button>
      ))}
    </div>
  ),
});
