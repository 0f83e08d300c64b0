import type { JSX } from "preact";
import { DEFAULT_BRAND } from "../../common/brand.ts";

/** The page itself names the site, so that no request is needed. There is no page while the build draws one. */
export const siteName: string = globalThis.document?.documentElement.dataset.site ?? DEFAULT_BRAND.name;

/** The logo and the name as part of a line of text, for paper. */
export function SiteMark(): JSX.Element {
  return (
    <span class="site-mark">
      <img src="/icon.svg" alt="" /> <bdi>{siteName}</bdi>
    </span>
  );
}
