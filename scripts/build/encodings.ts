import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import type { Plugin } from "rolldown";

const FOLDER = dirname(createRequire(import.meta.url).resolve("jschardet"));
const part = (file: string): Promise<Record<string, CallableFunction>> =>
  import(pathToFileURL(join(FOLDER, "models", file)).href);

/** The encodings of the board importer that only statistics can tell apart. Unicode is known by its structure. */
const MODELLED = /\/(cp1252|mac-roman|cp850)$/;

function bigEndian(value: number, write: "writeUInt32BE" | "writeDoubleBE"): Buffer {
  const bytes = Buffer.alloc(8);
  return bytes.subarray(0, bytes[write](value));
}

/** jschardet's two files of models, in the layouts that its `models/_format.js` describes, with only our encodings. */
async function trimmed(): Promise<Record<string, Buffer>> {
  const [format, modelFile, normFile] = await Promise.all(["_format.js", "models.bin.js", "langnorm.bin.js"].map(part));
  const [all, allNorms] = [modelFile?.readBytes?.(), normFile?.readBytes?.()];
  const { models, norms } = format?.parseModelsBin?.(all) ?? {};
  const languageNorms = format?.parseLangnormBin?.(allNorms, [...models.keys()]);
  const kept = [...models.keys()].filter((name) => MODELLED.test(name));
  return {
    models: Buffer.concat([
      all.subarray(0, 4),
      bigEndian(kept.length, "writeUInt32BE"),
      ...kept.flatMap((name) => [
        bigEndian(name.length, "writeUInt32BE"),
        Buffer.from(name),
        bigEndian(norms.get(name), "writeDoubleBE"),
      ]),
      ...kept.map((name) => models.get(name)),
    ]),
    langnorm: Buffer.concat([
      allNorms.subarray(0, -8 * models.size),
      ...kept.map((name) => bigEndian(languageNorms.get(name), "writeDoubleBE")),
    ]),
  };
}

let files: ReturnType<typeof trimmed> | undefined;

/** jschardet ships models for dozens of encodings, which are most of its weight. This bundles it with those that we read. */
export const fewerEncodings: Plugin = {
  name: "encodings",
  resolveId: { filter: { id: /^jschardet$/ }, handler: () => join(FOLDER, "index.js") },
  load: {
    filter: { id: /jschardet.build.(models.(models|langnorm)\.bin|runtime.decompress)\.js$/ },
    async handler(id) {
      const [, name] = /(\w+)\.bin\.js$/.exec(id) ?? [];
      if (!name) return 'export { unzlibSync as decompress } from "fflate";';
      files ??= trimmed();
      const packed = deflateSync((await files)[name] as Buffer, { level: 9 }).toString("base64");
      return `
        import { unzlibSync } from "fflate";
        export const readBytes = () => unzlibSync(Uint8Array.from(atob("${packed}"), (byte) => byte.charCodeAt(0)));`;
    },
  },
};
