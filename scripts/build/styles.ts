import { basename } from "node:path";
import { build, type OutputFile } from "esbuild";
import type { PageSpec } from "../../web/page.ts";
import { trimmedFont } from "./font.ts";
import { BROWSERS, isUnused, nameOf, PAGE_GROUPS } from "./scripts.ts";

export interface Styles {
  files: OutputFile[];
  /** By a page's path, the file names of its style sheet and then of the fonts and pictures in it. */
  pages: Record<string, string[]>;
}

/** One sheet a page, of all that its modules import. Rolldown bundles no CSS, so esbuild walks the modules again. */
async function bundle(bundled: PageSpec[]): Promise<Styles> {
  const { metafile, outputFiles } = await build({
    entryPoints: bundled.map((page) => ({ in: `page:${page.module}`, out: nameOf(page) })),
    plugins: [
      trimmedFont,
      {
        name: "pages",
        setup(bundler) {
          bundler.onResolve({ filter: /^page:/ }, ({ path }) => ({
            path: path.replace("page:", ""),
            namespace: "page",
          }));
          bundler.onResolve({ filter: /^lucide$|\?(raw|worker)$/ }, () => ({ external: true }));
          bundler.onResolve({ filter: /\.tsx$/ }, ({ kind, importer, path }) =>
            kind === "dynamic-import" && bundled.every((page) => page.views && isUnused(page, importer, path))
              ? { external: true }
              : null,
          );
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
    const page = bundled.find(({ module }) => entryPoint === `page:${module}`);
    if (!page || !cssBundle) continue;
    const used = outputs[cssBundle]?.imports.map(({ path }) => path).filter((path) => outputs[path]) ?? [];
    pages[page.path] = [...new Set([cssBundle, ...used])].map((path) => basename(path));
  }
  return { files: outputFiles.filter(({ path }) => !path.endsWith(".js")), pages };
}

export async function bundleStyles(): Promise<Styles> {
  const all = await Promise.all(PAGE_GROUPS.map(bundle));
  return { files: all.flatMap(({ files }) => files), pages: Object.assign({}, ...all.map(({ pages }) => pages)) };
}
