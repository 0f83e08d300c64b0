import { basename } from "node:path";
import { build, type Plugin } from "rolldown";

export const WORKER_IMPORT = /\?worker$/;

/**
 * `import script from "./x.worker.ts?worker"` bundles that module alone, and gives the name that `startWorker`
 * (web/shell/workers.ts) takes. It is emitted as an asset, so no page preloads it or keeps it for offline use.
 */
export const webWorkers = (target: string[]): Plugin => ({
  name: "workers",
  load: {
    filter: { id: WORKER_IMPORT },
    async handler(id) {
      const { output } = await build({
        input: id.replace(WORKER_IMPORT, ""),
        transform: { target },
        write: false,
        output: { format: "iife", minify: true, comments: { legal: true }, entryFileNames: "[name]-[hash].js" },
      });
      const [{ fileName, code }] = output;
      this.emitFile({ type: "asset", fileName, source: code });
      return { code: `export default ${JSON.stringify(basename(fileName, ".js"))};`, moduleType: "js" };
    },
  },
});
