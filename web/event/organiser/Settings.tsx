import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { EVENT_LIMITS, type EventLook, logoPath } from "../../../wire/event.ts";
import { listingOf } from "../../games.ts";
import type { EventForm } from "../../listing.ts";
import { call, send } from "../../shell/api.ts";
import { checkName } from "../../shell/checkName.ts";
import { language } from "../../shell/language.ts";
import { withTexts } from "../../shell/lazy.tsx";
import { patiently, showProblem } from "../../shell/problems.ts";
import { Segments } from "../../shell/Segments.tsx";
import { toast } from "../../shell/Toasts.tsx";
import { Loading, useLoad } from "../../shell/useLoad.tsx";
import {
  asRequest,
  FormatFields,
  type Settings as Shared,
  SignUpFields,
  Tick,
  TimetableFields,
} from "../create/Fields.tsx";
import { texts as createTexts } from "../create/texts.ts";
import { asLogo, LARGEST_FILE } from "./logo.ts";
import type { OrganiserProps } from "./props.ts";
import { texts } from "./texts.ts";

/** A part of the settings with a button of its own. `onSave` resolves to whether it was taken. */
function Part({
  title,
  onSave,
  children,
}: {
  title: string;
  onSave(): Promise<unknown>;
  children: ComponentChildren;
}): JSX.Element {
  const t = texts();
  const [busy, setBusy] = useState(false);
  const [isTouched, setTouched] = useState(false);
  // A logo is sent as it is chosen.
  const touch = ({ target }: Event): unknown => (target as HTMLInputElement).type === "file" || setTouched(true);
  async function submit(submitted: Event): Promise<void> {
    submitted.preventDefault();
    if (busy) return;
    setBusy(true);
    if (await onSave().catch(showProblem)) {
      toast(t.saved);
      setTouched(false);
    }
    setBusy(false);
  }
  return (
    <form class="panel stack" aria-label={title} onSubmit={submit} onInput={touch}>
      <h2>{title}</h2>
      {children}
      {isTouched && <p class="ev-small muted">{t.unsaved}</p>}
      <button type="submit" class={isTouched ? "button primary" : "button"} aria-disabled={busy}>
        {t.save}
      </button>
    </form>
  );
}

function Logo({ feed, event, token }: OrganiserProps): JSX.Element {
  const t = texts().look;
  const [fault, setFault] = useState("");
  async function put(body?: Blob): Promise<void> {
    await patiently(() => send(`${feed.path}/logo`, { method: body ? "PUT" : "DELETE", token, body })).catch(
      showProblem,
    );
    if (!feed.hasSocket) await feed.refresh();
  }
  async function choose(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const isLarge = file.size > LARGEST_FILE;
    const logo = isLarge ? null : await asLogo(file);
    input.value = "";
    setFault(logo ? "" : (isLarge ? t.tooBig : t.notAPicture)(file.name));
    if (logo) await put(logo);
  }
  const logo = logoPath(event);
  return (
    <>
      <div class="row">
        {logo && <img class="ev-logo" src={logo} alt="" />}
        <label class="button ev-file">
          {t.logo}
          <input
            type="file"
            accept="image/*"
            class="visually-hidden"
            onChange={({ currentTarget }) => choose(currentTarget)}
          />
        </label>
        {logo && (
          <button type="button" class="button quiet" onClick={() => put()}>
            {t.removeLogo}
          </button>
        )}
      </div>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}

/** Only what was touched is held, so that the rest may change meanwhile, as from another tab. */
function useChanges<Values>(): {
  changes: Partial<Values>;
  adjust(change: Partial<Values>): void;
  sent(isTaken: boolean): boolean;
} {
  const [changes, setChanges] = useState<Partial<Values>>({});
  return {
    changes,
    adjust: (change) => setChanges({ ...changes, ...change }),
    sent(isTaken) {
      // Whatever was typed since is still to be saved.
      if (isTaken) setChanges((latest) => (latest === changes ? {} : latest));
      return isTaken;
    },
  };
}

const FIRST_COLOURS = { accent: "#2e7d32", banner: "#28378a" };

function Look(props: OrganiserProps): JSX.Element {
  const t = texts().look;
  const { feed, event, token } = props;
  const { changes, adjust, sent } = useChanges<EventLook & { name: string }>();
  const { name, ...look } = { name: event.name, ...event.look, ...changes };
  return (
    <Part title={t.title} onSave={() => feed.command(token, { type: "edit", name, look }, t.title).then(sent)}>
      <label class="field">
        {createTexts().name}
        <input
          required
          ref={(field) => checkName(field, EVENT_LIMITS.nameLength)}
          value={name}
          onInput={({ currentTarget }) => adjust({ name: currentTarget.value })}
        />
      </label>
      <Logo {...props} />
      <label class="field">
        {t.description}
        <textarea
          rows={3}
          maxLength={EVENT_LIMITS.description}
          value={look.description}
          onInput={({ currentTarget }) => adjust({ description: currentTarget.value })}
        />
      </label>
      <label class="field">
        {t.sponsor}
        <input
          maxLength={EVENT_LIMITS.sponsor}
          value={look.sponsor}
          onInput={({ currentTarget }) => adjust({ sponsor: currentTarget.value })}
        />
      </label>
      <Segments legend={t.theme} labels={t.themes} chosen={look.theme} onPick={(theme) => adjust({ theme })} />
      {(["banner", "accent"] as const).map((part) => (
        <div key={part} class="row">
          <Tick
            label={t[part]}
            checked={look[part] !== null}
            onChange={(isOn) => adjust({ [part]: isOn ? FIRST_COLOURS[part] : null })}
          />
          {look[part] && (
            <input
              type="color"
              class="ev-colour"
              aria-label={t.colourOf(t[part])}
              value={look[part]}
              onInput={({ currentTarget }) => adjust({ [part]: currentTarget.value })}
            />
          )}
        </div>
      ))}
    </Part>
  );
}

function Running({ feed, event, token }: OrganiserProps): JSX.Element {
  const t = texts();
  const { changes, adjust, sent } = useChanges<Shared>();
  const settings = { ...event, ...changes };
  const fields = { settings, adjust };
  function save(): Promise<boolean> {
    const edit = Object.entries(asRequest(settings)).filter(([key]) => key in changes);
    return feed.command(token, { type: "edit", ...Object.fromEntries(edit) }, t.running).then(sent);
  }
  return (
    <Part title={t.running} onSave={save}>
      {!event.started && (
        <FormatFields {...fields} teams={event.status === "gathering" && !settings.signUp ? 0 : event.seeds.length} />
      )}
      {!event.started && <SignUpFields {...fields} />}
      <TimetableFields {...fields} game={event.game} options={event.options} />
    </Part>
  );
}

function GameOptions({
  feed,
  token,
  refreshKeys,
  form,
  first,
}: OrganiserProps & { form: EventForm; first: object }): JSX.Element {
  const [chosen, setChosen] = useState(first);
  async function save(): Promise<boolean> {
    await patiently(() =>
      send(`${feed.path}/options?lang=${language.peek()}`, { method: "PUT", token, body: form.options(chosen) }),
    );
    await patiently(refreshKeys);
    if (!feed.hasSocket) await feed.refresh();
    return true;
  }
  return (
    <Part title={createTexts().game} onSave={save}>
      <form.Fields chosen={chosen} adjust={(change) => setChosen({ ...chosen, ...change })} />
    </Part>
  );
}

function Game(props: OrganiserProps): JSX.Element {
  const { feed, event, token } = props;
  const load = useLoad(async () => {
    const form = (await withTexts(Promise.resolve(listingOf(event.game)?.eventForm())))?.default as EventForm;
    return { form, first: form.from(await call<never>(`${feed.path}/options`, { token })) };
  }, []);
  return load.value ? <GameOptions {...props} {...load.value} /> : <Loading {...load} />;
}

export function Settings(props: OrganiserProps): JSX.Element {
  return (
    <div class="ev-settings">
      <Look {...props} />
      <Running {...props} />
      {!props.event.started && <Game {...props} />}
    </div>
  );
}
