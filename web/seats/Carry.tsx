import { Bell, Share, SquarePlus } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../shell/Icon.tsx";
import { ignoring } from "../shell/problems.ts";
import { saved } from "../shell/saving/saved.ts";
import { recall, remember } from "../shell/storage.ts";
import { Loading, useLoad } from "../shell/useLoad.tsx";
import { packBundle, unpackBundle } from "./bundle.ts";
import { loadFromLink, pathOf, saveToLink } from "./link.ts";
import { texts } from "./texts.ts";

// An app on an iPhone's Home Screen has a storage of its own. This page's manifest names no start, so the app starts at
// the address from which it was added, and that address holds the key to the saved seats.

/** The page on which "Notify me" was pressed. */
function wayBack(): string {
  const path = new URLSearchParams(location.search).get("install") ?? "";
  return /^\/[me]\/[\w/]+$/.test(path) ? path : "/";
}

/** The app starts here every time, and takes the seats only the first. */
async function arrive(key: string): Promise<void> {
  const isFirst = !recall("carried");
  const bundle = isFirst && (await loadFromLink(key).catch(ignoring("no-save")));
  if (bundle) await unpackBundle(bundle);
  remember("carried", true);
  location.replace(isFirst ? wayBack() : "/");
}

/** Says whether the steps can be shown. Safari takes the address that the page was loaded with. */
async function carry(key: string | undefined): Promise<boolean> {
  const isApp = "standalone" in navigator && navigator.standalone === true;
  if (key && !isApp) return true;
  if (key) await arrive(key);
  else {
    await saveToLink(await packBundle());
    location.replace(pathOf(saved.peek()?.key ?? "", `?${new URLSearchParams({ install: wayBack(), saved: "" })}`));
  }
  return false;
}

export function Carry({ linkKey }: { linkKey: string | undefined }): JSX.Element {
  const t = texts().install;
  const load = useLoad(() => carry(linkKey), [linkKey]);
  if (!load.value) return <Loading {...load} />;
  return (
    <section class="panel stack install">
      <p>{t.fromHere}</p>
      <ol>
        <li>
          <Icon of={Share} /> {t.share}
        </li>
        <li>
          <Icon of={SquarePlus} /> {t.add}
        </li>
        <li>
          <Icon of={Bell} /> {t.askAgain}
        </li>
      </ol>
      <p class="muted">{t.private}</p>
      <a class="button" href={wayBack()}>
        {t.back}
      </a>
    </section>
  );
}
