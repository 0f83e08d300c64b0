import { translated } from "../../shell/language.ts";

/** The name and meaning of everything in the box. */
export const glossary = translated({ en: () => import("./glossary.en.ts"), pt: () => import("./glossary.pt.ts") });

export const texts = translated({ en: () => import("./en.ts"), pt: () => import("./pt.ts") });
