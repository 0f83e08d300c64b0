import { basename } from "node:path";
import type { Metafile } from "esbuild";

type Outputs = Metafile["outputs"];

/** A file and all that it leads to. `follows` says which imports count. */
function reached(file: string, outputs: Outputs, follows: (kind: string, path: string) => boolean): Set<string> {
  const found = new Set([file]);
  for (const next of found) {
    for (const { path, kind } of outputs[next]?.imports ?? [])
      if (outputs[path] && follows(kind, path)) found.add(path);
  }
  return found;
}

/** A script and everything that it imports before it can run. */
export const scriptsOf = (file: string, outputs: Outputs): Set<string> =>
  reached(file, outputs, (kind) => kind === "import-statement");

/** The game whose screen this is. */
export const gameOf = (file: string, outputs: Outputs): string | undefined =>
  outputs[file]?.entryPoint?.match(/^web\/([\w-]+)\/screen\.tsx$/)?.[1];

/** Everything that a script or a style sheet may ever load, short of a game's screen. */
export const filesOf = (file: string, outputs: Outputs): Set<string> =>
  reached(file, outputs, (_, path) => !gameOf(path, outputs));

/** Turns each `import()` in a script into a call of `importScript` (web/shell/scripts.ts), which can be retried. */
export function withRetriableImports(file: string, code: string, outputs: Outputs): string {
  const loaded = scriptsOf(file, outputs);
  return code.replace(/\bimport\("\/assets\/([\w.-]+\.js)"\)/g, (_, name) => {
    const target = file.replace(basename(file), name);
    const needed = [...scriptsOf(target, outputs)].filter((script) => script === target || !loaded.has(script));
    return `importScript(${needed.map((script) => JSON.stringify(basename(script, ".js")))})`;
  });
}
