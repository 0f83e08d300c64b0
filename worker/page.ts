import type { JSX } from "preact";
import { render } from "preact-render-to-string";
import { pageHeaders } from "../common/headers.ts";
import { scriptsOf } from "../common/opening.ts";
import { absolute, type Ctx } from "./http.ts";
import { languageOf } from "./texts/index.ts";

interface Dressing {
  status?: number;
  title?: string;
  /** Added to the page's head. */
  head?: JSX.Element;
  /** Which of the page's `views` it will open with, if that is known. */
  view?: string;
  headers?: Record<string, string>;
}

/** One of the site's built pages under another address. `_headers` does not reach what the Worker sends. */
export async function staticPage(c: Ctx, path: string, dressing: Dressing = {}): Promise<Response> {
  const { status = 200, title, head, view, headers = pageHeaders() } = dressing;
  const { body } = await c.env.ASSETS.fetch(absolute(c, path));
  const page = new Response(body, {
    status,
    headers: { ...headers, "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" },
  });
  const scripts = scriptsOf(languageOf(c), view);
  // A stored name may end in half an emoji, at which the rewriter would send nothing at all.
  const rewriter = new HTMLRewriter();
  if (title) rewriter.on("title", { element: (element) => void element.setInnerContent(title.toWellFormed()) });
  if (head)
    rewriter.on("head", { element: (element) => void element.append(render(head).toWellFormed(), { html: true }) });
  rewriter.on(scripts, { element: (link) => void link.setAttribute("rel", "modulepreload") });
  return rewriter.transform(page);
}
