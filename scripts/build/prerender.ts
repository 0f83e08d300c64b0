import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import type { PageSpec } from "../../web/page.ts";
import { WORKER_IMPORT } from "./workers.ts";

/** Drawing a page starts no worker, so its script needs no name. */
const withoutWorkers: Plugin = {
  name: "workers",
  setup(bundler) {
    bundler.onResolve({ filter: WORKER_IMPORT }, ({ path }) => ({ path, namespace: "worker" }));
    bundler.onLoad({ filter: /./, namespace: "worker" }, () => ({ contents: "", loader: "text" }));
  },
};

/** Each page's body in English, by path. The pages import styles, so they are bundled before Node runs them. */
export async function prerender(pages: PageSpec[]): Promise<Record<string, string>> {
  const outfile = resolve("dist/prerender.js");
  const contents = `
    import { h } from "preact";
    import { render } from "preact-render-to-string";
    import { preload } from "./shell/preload.ts";
    ${pages.map(({ module }, index) => `import Page${index} from "./${module}";`).join("\n")}
    await preload();
    export default { ${pages.map(({ path }, index) => `"${path}": render(h(Page${index}))`)} };`;
  await build({
    stdin: { contents, resolveDir: "web" },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    plugins: [withoutWorkers],
    loader: { ".css": "empty", ".svg": "text" },
  });
  const { default: bodies } = await import(pathToFileURL(outfile).href);
  await rm(outfile);
  return bodies;
}
