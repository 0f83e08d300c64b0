import { translated } from "../../shell/language.ts";

export const adviceTexts = translated({ en: () => import("./advice.en.ts"), pt: () => import("./advice.pt.ts") });
