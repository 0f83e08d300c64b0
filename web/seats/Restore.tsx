import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { noteRestored, SEATS_PAGE } from "../shell/saving/saved.ts";
import { Loading, useLoad } from "../shell/useLoad.tsx";
import { type Bundle, placesIn, readBundle, unpackBundle } from "./bundle.ts";
import { Contents } from "./Contents.tsx";
import { keyIn, loadFromLink, MOST_BYTES, pathOf } from "./link.ts";
import { texts } from "./texts.ts";

/** Nothing is added unasked, since the link may be somebody else's. */
function Offer({ bundle }: { bundle: Bundle }): JSX.Element {
  const t = texts();
  const lost = useSignal(0);
  async function add(): Promise<void> {
    lost.value = await unpackBundle(bundle);
    noteRestored(placesIn(bundle));
    if (lost.value === 0) location.replace("/");
  }
  return (
    <>
      <Contents bundle={bundle} />
      <p>{t.adds}</p>
      {lost.value > 0 && (
        <p class="fault" role="alert">
          {t.lost(lost.value)} <a href="/">{t.seeMatches}</a>
        </p>
      )}
      <button type="button" class="button primary big" onClick={add}>
        {t.add}
      </button>
    </>
  );
}

export function FromLink({ linkKey }: { linkKey: string }): JSX.Element {
  const t = texts();
  const load = useLoad(() => loadFromLink(linkKey), [linkKey]);
  const failed = load.value === null || load.refused !== undefined;
  return (
    <section class="panel stack">
      <h2>{t.inLink}</h2>
      {load.value ? <Offer bundle={load.value} /> : failed ? <p role="alert">{t.deadLink}</p> : <Loading {...load} />}
      {failed && <a href={SEATS_PAGE}>{t.useFile}</a>}
    </section>
  );
}

/** An installed app has no address bar, so a link can be pasted too. */
export function Restore(): JSX.Element {
  const t = texts();
  const [bundle, fault] = [useSignal<Bundle | null>(null), useSignal("")];
  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    bundle.value = file.size > MOST_BYTES ? null : readBundle(await file.text().catch(() => ""));
    fault.value = bundle.value ? "" : t.notSeats(file.name);
    input.value = "";
  }
  function paste(link: string): void {
    const key = keyIn(link);
    fault.value = key || !link.trim() ? "" : t.notALink;
    if (key?.length === 22) location.assign(pathOf(key));
  }
  return (
    <section class="panel stack">
      <h2>{t.restore}</h2>
      <label class="field">
        {t.paste}
        <input
          type="text"
          inputMode="url"
          autocomplete="off"
          onInput={({ currentTarget }) => paste(currentTarget.value)}
        />
      </label>
      <label class="button seats-file">
        {t.choose}
        <input type="file" class="visually-hidden" onChange={({ currentTarget }) => open(currentTarget)} />
      </label>
      {fault.value && (
        <p class="fault" role="alert">
          {fault.value}
        </p>
      )}
      {bundle.value && <Offer bundle={bundle.value} />}
    </section>
  );
}
