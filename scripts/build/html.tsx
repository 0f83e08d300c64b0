/** @jsxRuntime automatic @jsxImportSource preact */
import { render } from "preact-render-to-string";
import type { PageSpec } from "../../web/page.ts";
import { APPLE_ICON, MANIFEST, STARTLESS_MANIFEST } from "../brand/app.ts";

interface Files {
  /** The first is the entry point. */
  scripts: string[];
  /** Links that do nothing until the Worker picks them (worker/page.ts). */
  preloads: { script: string; openings: string[] }[];
  styles: string;
  /** Asked for last, so that they arrive while the scripts run. */
  fonts: string[];
}

export function pageHtml(
  page: PageSpec,
  build: string,
  { scripts, preloads, styles, fonts }: Files,
  body = "",
): string {
  const [entry, ...imports] = scripts;
  return `<!doctype html>${render(
    <html lang="en" data-theme={page.theme} data-build={build}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${page.title} · Bandeira`}</title>
        <meta name="description" content="Team games that you play by opening a link. No account, no install." />
        <meta name="htmx-config" content="history:false, includeIndicatorCSS:false" />
        <link rel="icon" href="/icon.svg" />
        <link rel="apple-touch-icon" href={APPLE_ICON} />
        <link rel="manifest" href={page.startsApp ? STARTLESS_MANIFEST : MANIFEST} />
        <link rel="stylesheet" href={styles} />
        <script type="module" src={entry} />
        {imports.map((script) => (
          <link key={script} rel="modulepreload" href={script} />
        ))}
        {preloads.map(({ script, openings }) => (
          <link key={script} href={script} data-for={openings.join(" ")} />
        ))}
        {fonts.map((font) => (
          <link key={font} rel="preload" as="font" href={font} crossorigin="anonymous" fetchpriority="low" />
        ))}
      </head>
      <body>
        <div id="page" dangerouslySetInnerHTML={{ __html: body }} />
      </body>
    </html>,
  )}`;
}
