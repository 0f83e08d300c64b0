import { type Folder, gpx, kmlWithFolders } from "@tmcw/togeojson";
import { DOMParser, type Document } from "@xmldom/xmldom";
import type { Language } from "../../../../rules/game.ts";
import { type Feature, featureTable } from "./features.ts";
import { FILE_LIMITS } from "./limits.ts";
import { damaged, Unreadable } from "./problems.ts";
import { type SheetCells, tidy } from "./table.ts";

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function parse(text: string): Document {
  const parser = new DOMParser({
    // A bare ampersand or an HTML entity is an "error" that loses nothing; a broken structure is fatal.
    onError(level, message) {
      if (level === "fatalError") throw new Error(message);
    },
  });
  // togeojson looks for tags by their plain names, and takes quadratic time over a long run of spaces.
  const plain = text.replace(/<(\/?)kml:/g, "<$1").replace(/\s+/g, (spaces) => spaces.slice(0, 100));
  return parser.parseFromString(plain.trim(), "text/xml");
}

function titleOf(document: Document): string {
  const name = document.getElementsByTagName("name").item(0);
  return /^(Document|metadata)$/.test(name?.parentNode?.nodeName ?? "") ? tidy(name?.textContent ?? "") : "";
}

type Placemark = Feature & { properties: Record<string, unknown> | null };

/** A place's layer is the folder that holds it. */
const inFolders = (children: Folder["children"], layer?: string): Placemark[] =>
  children.flatMap((child) =>
    child.type === "folder"
      ? inFolders(child.children, tidy(String(child.meta.name ?? "")) || layer)
      : [{ ...child, layer }],
  );

/** Every layer of every document is read, in order. */
export function readKml(texts: string[], language: Language): SheetCells {
  const all = texts.join();
  if (!/<(kml|gpx|Document|Folder|Placemark)\b/.test(all)) throw new Unreadable("unknown-format");
  const places = count(all, /<(kml:)?(Placemark|wpt|rte|trk)[\s>/]/g);
  const links = count(all, /<(kml:)?NetworkLink[\s>]/g) - (texts.length - 1);
  if (places > FILE_LIMITS.rows) throw new Unreadable("too-many");
  if (count(all, /</g) > FILE_LIMITS.tags || count(all, /\sxmlns/g) > FILE_LIMITS.namespaces)
    throw new Unreadable("too-intricate");
  if (places === 0 && links > 0) throw new Unreadable("link-only");
  try {
    const documents = texts.map(parse);
    const all = documents.flatMap((document): Placemark[] =>
      document.documentElement?.nodeName === "gpx"
        ? gpx(document).features
        : inFolders(kmlWithFolders(document).children),
    );
    const kindOf = ({ properties }: Placemark): string => String(properties?.["@geometry-type"]);
    const table = featureTable(
      all.filter((feature) => !/groundoverlay|networklink/.test(kindOf(feature))),
      language,
    );
    if (texts.some((text) => /<(kml:)?GroundOverlay[\s>]/.test(text)))
      table.problems.push({ code: "overlays", values: [] });
    if (links > 0) table.problems.push({ code: "linked-layers", values: [] });
    return { ...table, title: documents.map(titleOf).find(Boolean) };
  } catch (cause) {
    throw damaged("KML", cause);
  }
}
