import type { Language } from "../../../../rules/game.ts";
import { readDelimited } from "./delimited.ts";
import { readJson } from "./features.ts";
import { FILE_LIMITS } from "./limits.ts";
import { readList } from "./list.ts";
import { Unreadable } from "./problems.ts";
import type { SheetCells } from "./table.ts";

// A file is known by what it holds, never by its extension. Each heavy reader loads only when its format turns up.

/** A reader's script could not be downloaded, which says nothing of the file. */
export class ReaderMissing extends Error {}

const missing = (cause: unknown): Promise<never> =>
  Promise.reject(new ReaderMissing("A reader did not load", { cause }));

const startsWith = (bytes: Uint8Array, ...signature: number[]): boolean =>
  signature.every((byte, index) => bytes[index] === byte);

async function decoded(bytes: Uint8Array): Promise<{ text: string; encoding: string }> {
  const result = (await import("./encoding.ts").catch(missing)).decode(bytes);
  if (!result) throw new Unreadable("unknown-format");
  return result;
}

export async function tablesInText(whole: string, language: Language): Promise<SheetCells[]> {
  if (whole.length > FILE_LIMITS.bytes) throw new Unreadable("too-big");
  // Text copied from a chat often comes inside a code fence.
  const unfenced = whole.replace(/^\ufeff+/, "").replace(/^```\w*(?=\r?$)/gm, "");
  const text = unfenced.trim();
  if (text === "") throw new Unreadable("empty");
  if (/^https?:\/\/\S+$/.test(text)) throw new Unreadable("link-only");
  const isBinary = (text.slice(0, 200).match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 2;
  if (isBinary || /^(%PDF|\{\\rtf)/.test(text)) throw new Unreadable("unknown-format");
  const uncommented = text.replace(/^(\/\/.*\s+){1,20}/, "");
  if (/^(\{\s*["}]|\[\s*[{\]])/.test(uncommented)) return [readJson(uncommented, language)];
  if (/^<([?!]|(kml|gpx|html|Document|Folder)\b)/i.test(text))
    return [(await import("./kml.ts").catch(missing)).readKml([text], language)];
  const table = readDelimited(unfenced);
  return [readList(unfenced, table, language) ?? table];
}

async function tablesInPlainFile(bytes: Uint8Array, language: Language): Promise<SheetCells[]> {
  const { text, encoding } = await decoded(bytes);
  const tables = await tablesInText(text, language);
  // Short texts in these two are the ones that the detector can confuse with Windows text.
  if (/mac|850/i.test(encoding)) tables[0]?.problems.push({ code: "rare-encoding", values: [encoding] });
  return tables;
}

async function tablesInArchive(bytes: Uint8Array, language: Language): Promise<SheetCells[]> {
  const files = (await import("./archive.ts").catch(missing)).unzip(bytes);
  const named = (pattern: RegExp): Uint8Array[] =>
    [...files].filter(([name]) => pattern.test(name)).map(([, file]) => file);
  if (files.has("xl/workbook.xml")) return (await import("./workbook.ts").catch(missing)).readXlsx(files, language);
  const maps = await Promise.all(named(/\.kml$/i).map(decoded));
  if (maps.length > 0)
    return [
      (await import("./kml.ts").catch(missing)).readKml(
        maps.map(({ text }) => text),
        language,
      ),
    ];
  const [only] = named(/\.(csv|tsv|geojson|gpx)$/i);
  if (!only || files.size > 1) throw new Unreadable("unknown-format");
  return tablesInPlainFile(only, language);
}

export async function tablesInFile(bytes: Uint8Array, language: Language): Promise<SheetCells[]> {
  if (bytes.length > FILE_LIMITS.bytes) throw new Unreadable("too-big");
  if (bytes.length === 0) throw new Unreadable("empty");
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) throw new Unreadable("old-excel");
  return startsWith(bytes, 0x50, 0x4b, 3, 4) ? tablesInArchive(bytes, language) : tablesInPlainFile(bytes, language);
}
