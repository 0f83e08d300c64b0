import { useSignal } from "@preact/signals";
import { nanoid } from "nanoid";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type EventSnapshot, privatePath } from "../../wire/event.ts";
import { call } from "../shell/api.ts";
import { checkName } from "../shell/checkName.ts";
import { choosePerson } from "../shell/keyring.ts";
import { lazy } from "../shell/lazy.tsx";
import { explain, patiently } from "../shell/problems.ts";
import { recall, remember } from "../shell/storage.ts";
import type { EventFeed } from "./feed.ts";
import { standingOf } from "./names.ts";
import { texts } from "./texts.ts";

const ShareLink = lazy(async () => (await import("../shell/ShareLink.tsx")).ShareLink);

/** This browser's entry. Its token is stored before it is sent, so that a retry is the same team. */
interface Entry {
  token: string;
  team?: number;
  /** The event shows none until it is approved. */
  name?: string;
}

/** There is no `form`, because a sandboxed frame may not submit one. There, `opensTabs` is false too. */
export function SignUp({
  feed,
  event,
  opensTabs = true,
}: {
  feed: EventFeed;
  event: EventSnapshot;
  opensTabs?: boolean;
}): JSX.Element | null {
  const t = texts();
  const { id, signUp, teams, seeds } = event;
  const key = `sign-up:${id}`;
  const entry = useSignal(recall<Entry>(key));
  const [busy, problem] = [useSignal(false), useSignal("")];
  const field = useRef<HTMLInputElement>(null);
  const [wasOpen] = useState(signUp !== null);
  function note(next: Entry | undefined): void {
    remember(key, next);
    entry.value = next;
  }
  async function submit(): Promise<void> {
    checkName(field.current);
    if (busy.value || !field.current?.reportValidity()) return;
    [busy.value, problem.value] = [true, ""];
    const body = { name: field.current.value, token: entry.value?.token ?? nanoid(22) };
    note({ token: body.token });
    try {
      const { team, token } = await patiently(() => call<Entry>(`${feed.path}/sign-up`, { body }));
      const name = body.name.trim();
      choosePerson(`team:${id}`, { token, who: { name, seats: [] } });
      if (!feed.hasSocket) await feed.refresh();
      note({ token, team, name });
    } catch (thrown) {
      problem.value = explain(thrown);
    }
    busy.value = false;
  }
  const own = teams[entry.value?.team ?? -1];
  if (entry.value && own && own.status !== "withdrawn" && !own.replaced && event.status !== "finished") {
    const path = privatePath(id, "team", entry.value.token);
    const isDrawn = event.status !== "gathering" && !own.status;
    // In a sandboxed frame the link is the only way to the team's page.
    const hasMovedOn = isDrawn && opensTabs;
    return (
      <section class="panel stack ev-sign-up">
        <h2 aria-live="polite">{isDrawn ? t.signUp.drawn : standingOf(event, entry.value.team as number)}</h2>
        <p>
          <b>
            <bdi>{own.name || entry.value.name}</bdi>
          </b>
          {!hasMovedOn && <>. {t.signUp.keep}</>}
        </p>
        {!hasMovedOn && <ShareLink path={path} label={t.signUp.link} />}
        <div class="row">
          {opensTabs && (
            <a class="button primary" href={path}>
              {t.signUp.open}
            </a>
          )}
          {signUp && (
            <button type="button" class="button quiet" onClick={() => note(undefined)}>
              {t.signUp.another}
            </button>
          )}
        </div>
      </section>
    );
  }
  if (!signUp)
    return (wasOpen && !own) || event.status === "gathering" ? (
      <p class="panel" role="status">
        {t.signUp.closed}
      </p>
    ) : null;
  const isFull = seeds.length >= signUp.capacity;
  if (isFull && !signUp.waitingList && !busy.value)
    return (
      <p class="panel" role="status">
        {t.signUp.full}
      </p>
    );
  const token = own ? undefined : entry.value?.token;
  return (
    <section class="panel stack ev-sign-up">
      <h2>{t.signUp.title}</h2>
      <label class="field">
        {t.signUp.name}
        <input
          ref={field}
          type="text"
          autocomplete="off"
          enterkeyhint="go"
          onInput={({ currentTarget }) => {
            currentTarget.setCustomValidity("");
            // The entry of a team that has withdrawn, or has a new link, cannot be used again.
            if (!token) note(undefined);
          }}
          onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && submit()}
        />
      </label>
      {problem.value && (
        <p class="fault" role="alert">
          {problem.value}
        </p>
      )}
      <button type="button" class="button primary big" aria-disabled={busy.value} onClick={submit}>
        {isFull ? t.signUp.wait : t.signUp.send}
      </button>
      <p class="ev-small muted">
        {signUp.approval && t.signUp.approved} {t.signUp.onlyName}
      </p>
    </section>
  );
}
