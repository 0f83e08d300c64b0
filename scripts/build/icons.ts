import * as lucide from "lucide";
import type { Plugin } from "rolldown";

const ICONS: Record<string, unknown> = lucide;

function constantsFor(_: string, list: string): string {
  const specifiers = list.split(",").map((specifier) => specifier.trim().split(" as "));
  return specifiers
    .filter(([name = ""]) => name in ICONS)
    .map(([name = "", alias = name]) => `const ${alias} = ${JSON.stringify(ICONS[name])};`)
    .join("");
}

/** Writes each icon into the module that imports it. An icon is smaller than the script that sharing it would take. */
export const inlineIcons: Plugin = {
  name: "icons",
  transform: {
    filter: { code: 'from "lucide"' },
    handler: (code) => code.replace(/import {([^}]*)} from "lucide";/, constantsFor),
  },
};
