import { basename } from "node:path";
import { build, type OutputFile } from "esbuild";
import { PAGES } from "../../web/pages.ts";
import { BROWSERS, nameOf } from "./scripts.ts";

export interface Styles {
  files: OutputFile[];
  /** By a page's path, the file names of its style sheet and then of the fonts and pictures in it. */
  pages: Record<string, string[]>;
}

/** One sheet a page, of all that its modules import. Rolldown bundles no CSS, so esbuild walks the modules again. */
export async function bundleStyles(): Promise<Styles> {
  const { metafile, outputFiles } = await build({
    entryPoints: PAGES.map((page) => ({ in: `page:${page.module}`, out: nameOf(page) })),
    plugins: [
      {
        name: "pages",
        setup(bundler) {
          bundler.onResolve({ filter: /^page:/ }, ({ path }) => ({
            path: path.replace("page:", ""),
            namespace: "page",
          }));
          bundler.onResolve({ filter: /^lucide$/ }, () => ({ external: true }));
          bundler.onLoad({ filter: /./, namespace: "page" }, ({ path }) => ({
            contents: `import "./shell/mount.tsx"; import "./${path}";`,
            resolveDir: "web",
          }));
        },
      },
    ],
    bundle: true,
    minify: true,
    target: BROWSERS,
    format: "esm",
    outdir: "assets",
    publicPath: "/assets",
    entryNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".png": "file", ".svg": "file" },
    metafile: true,
    write: false,
  });
  const { outputs } = metafile;
  const pages: Styles["pages"] = {};
  for (const { entryPoint, cssBundle } of Object.values(outputs)) {
    const page = PAGES.find(({ module }) => entryPoint === `page:${module}`);
    if (!page || !cssBundle) continue;
    const used = outputs[cssBundle]?.imports.map(({ path }) => path).filter((path) => outputs[path]) ?? [];
    pages[page.path] = [...new Set([cssBundle, ...used])].map((path) => basename(path));
  }
  return { files: outputFiles.filter(({ path }) => !path.endsWith(".js")), pages };
}
