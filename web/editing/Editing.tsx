import type { JSX } from "preact";
import { explain, sentenceFor } from "../shell/problems.ts";
import { Site } from "../shell/Site.tsx";
import { Loading, useLoad } from "../shell/useLoad.tsx";
import { type Edited, hostToken, lobbyPath, readSetup, readSnapshot } from "./edited.ts";
import { texts } from "./texts.ts";

/** The lobby, or the code of why it cannot be changed from here. */
async function open<Setup>(game: string): Promise<Edited<Setup> | string> {
  if (!hostToken) return "host-only";
  const [snapshot, setup] = await Promise.all([readSnapshot(), readSetup<Setup>()]);
  if (snapshot.game !== game) return "no-match";
  return snapshot.status === "lobby" ? { snapshot, setup } : "already-started";
}

interface Props<Setup> {
  game: string;
  /** Called once, before the form is drawn. */
  onOpen?(edited: Edited<Setup>): void;
  children(edited: Edited<Setup>): JSX.Element;
}

/** Stands in for a game's form until the lobby that it is to change has loaded. */
export function Editing<Setup>({ game, onOpen, children }: Props<Setup>): JSX.Element {
  const t = texts();
  const { value, trouble, refused } = useLoad(async () => {
    const opened = await open<Setup>(game);
    if (typeof opened !== "string") onOpen?.(opened);
    return opened;
  }, []);
  if (typeof value === "object") return children(value);
  return (
    <Site title={t.title} class="stack">
      <h1>{t.title}</h1>
      {value || refused ? (
        <div class="panel stack">
          <p role="alert">{value ? sentenceFor(value) : explain(refused)}</p>
          <a class="button primary" href={lobbyPath}>
            {t.back}
          </a>
        </div>
      ) : (
        <Loading trouble={trouble} />
      )}
    </Site>
  );
}
