import type { JSX } from "preact";
import { absolute, type Ctx } from "../http.ts";

/** The tag by which a blog finds out how to embed the page at `path`. The link's own look is passed on. */
export function OembedLink({ c, path, title }: { c: Ctx; path: string; title: string }): JSX.Element {
  const query = new URLSearchParams({ url: absolute(c, path + new URL(c.req.url).search), format: "json" });
  return <link rel="alternate" type="application/json+oembed" href={absolute(c, `/oembed?${query}`)} title={title} />;
}
