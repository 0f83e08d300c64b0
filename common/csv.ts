import Papa, { type UnparseConfig } from "papaparse";
import type { Language } from "../rules/game.ts";

/**
 * CSV that Excel opens in columns. It needs the byte order mark to read accents, and in Portuguese, where the comma
 * marks decimals, it splits at semicolons.
 */
export const csvFile = (rows: unknown[], language: Language, config?: UnparseConfig): string =>
  Papa.BYTE_ORDER_MARK + Papa.unparse(rows, { ...config, delimiter: language === "pt" ? ";" : "," });

/** For a cell of users' text. A Portuguese Excel splits at semicolons even inside quotes, so what follows one could start a formula. */
export const asText = (cell: string): string => cell.replace(/;(?=[\s"]*[=+\-@])/g, ";'");
