import { LocateFixed } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../../shell/Icon.tsx";
import { locate, locating } from "../position.ts";
import { texts } from "../texts.ts";

/** Why there is no position. A site that embeds the match may not pass the permission on, so a tab is offered. */
export function NoPosition(): JSX.Element | null {
  const t = texts().map;
  const status = locating.value;
  if (status === "on" || status === "off") return null;
  return (
    <p class="tr-hint" role="status">
      {t[status]}{" "}
      {status === "denied" && window.self !== window.top && (
        <a class="button" href={location.href} target="_blank" rel="noreferrer">
          {t.ownTab}
        </a>
      )}
    </p>
  );
}

export function Locator(): JSX.Element | null {
  const t = texts().map;
  if (locating.value === "on") return null;
  return (
    <div class="row">
      <button type="button" class="button" onClick={locate}>
        <Icon of={LocateFixed} /> {t.locate}
      </button>
      {locating.value === "off" ? <p class="tr-hint">{t.private}</p> : <NoPosition />}
    </div>
  );
}
