import { translated } from "../../shell/language.ts";

export const sheetTexts = translated({ en: () => import("./sheets.en.ts"), pt: () => import("./sheets.pt.ts") });
