import { translated } from "../../shell/language.ts";

export const texts = translated({ en: () => import("./en.ts"), pt: () => import("./pt.ts") });
