import { pageHeaders } from "../../common/headers.ts";
import { lookOf } from "../../common/look.ts";
import type { Ctx } from "../http.ts";
import { staticPage } from "../page.ts";
import { languageOf } from "../texts/index.ts";

/** `frame-ancestors *` would still shut out sandboxed and file: parents, so "anyone" is said by leaving it out. */
function ancestors(setting: string): string | null {
  const sources = setting.split(/[\s,;]+/).filter(Boolean);
  // The share dialog's preview is a frame of our own.
  return sources.includes("*") ? null : ["'self'", ...sources.filter((source) => source !== "'none'")].join(" ");
}

/** A built page that the sites named in FRAME_ANCESTORS may frame. Only routes under /embed/ use it. */
export async function framedPage(
  c: Ctx,
  path: string,
  dressing: Parameters<typeof staticPage>[2] = {},
): Promise<Response> {
  const { origin, searchParams } = new URL(c.req.url);
  const headers = {
    ...pageHeaders({ ancestors: ancestors(c.env.FRAME_ANCESTORS), origin }),
    "X-Robots-Tag": "noindex",
  };
  const { theme } = lookOf(searchParams);
  return new HTMLRewriter()
    .on("html", {
      element(root) {
        root.setAttribute("lang", languageOf(c));
        if (theme) root.setAttribute("data-theme", theme);
      },
    })
    .transform(await staticPage(c, path, { ...dressing, headers }));
}
