import { thisTab } from "../../shell/storage.ts";

export const SCAN_PAGE = "/territories/scan";

/** Enough of a match's id to tell it from a browser's others, and too little for a passer-by to open it. */
const MARK_LENGTH = 6;

/** What a place's poster links to. */
export const posterPath = (match: string, code: string): string =>
  `${SCAN_PAGE}#${code}.${match.slice(0, MARK_LENGTH)}`;

/** The same poster may serve a rematch, so only the rules can refuse its code. This remembers why they might. */
export const noteForeign = (code: string): boolean => thisTab.remember("foreign-code", code);

export const isForeign = (code: string): boolean => thisTab.recall("foreign-code") === code;

/** Where a tab keeps a scanned code on its way to a match's page. */
export const scannedKey = (match: string): string => `scanned:${match}`;
