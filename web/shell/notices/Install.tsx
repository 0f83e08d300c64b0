import type { JSX } from "preact";
import { siteName } from "../brand.tsx";
import { SEATS_PAGE } from "../saving/saved.ts";
import { texts } from "./texts.ts";

/** What an iPhone or iPad needs before it can be notified. web/seats/Carry.tsx has the steps. */
export function Install(): JSX.Element {
  const t = texts().install;
  return (
    <div class="stack">
      <p>{t.why(siteName)}</p>
      <a class="button primary big" href={`${SEATS_PAGE}?install=${location.pathname}`}>
        {t.how}
      </a>
      <p class="muted">{t.needs}</p>
    </div>
  );
}
