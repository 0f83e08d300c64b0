/** @jsxRuntime automatic @jsxImportSource preact */
import { render } from "preact-render-to-string";
import type { PageSpec } from "../../web/page.ts";

/** A page's HTML. The first of `scripts` is its entry point. */
export function pageHtml(
  page: PageSpec,
  build: string,
  [entry, ...imports]: string[],
  styles: string,
  body = "",
): string {
  return `<!doctype html>${render(
    <html lang="en" data-theme={page.theme} data-build={build}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${page.title} · Bandeira`}</title>
        <meta name="description" content="Team games that you play by opening a link. No account, no install." />
        <meta name="htmx-config" content="history:false, includeIndicatorCSS:false" />
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href={styles} />
        <script type="module" src={entry} />
        {imports.map((script) => (
          <link key={script} rel="modulepreload" href={script} />
        ))}
      </head>
      <body>
        <div id="page" dangerouslySetInnerHTML={{ __html: body }} />
      </body>
    </html>,
  )}`;
}
