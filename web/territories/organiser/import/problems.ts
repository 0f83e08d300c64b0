import type { Language, Text } from "../../../../rules/game.ts";
import { inLanguage } from "../../../../rules/text.ts";
import { ERRORS, WARNINGS } from "./sentences.ts";

const SENTENCES = { ...ERRORS, ...WARNINGS };
export type Code = keyof typeof SENTENCES;
export const CODES = Object.keys(SENTENCES) as Code[];

/** A row as a spreadsheet numbers it, a line of a list, or a place by its order in a map file. */
export interface Where {
  unit: "row" | "line" | "place";
  number: number;
  name?: string;
}

type Value = Text | number;

export interface Problem {
  code: Code;
  values: Value[];
  where?: Where;
}

export type Report = (code: Code, ...values: Value[]) => void;

/** Thrown when nothing at all can be read. */
export class Unreadable extends Error {
  readonly problem: Problem;

  constructor(code: Code, ...values: Value[]) {
    super(code);
    this.problem = { code, values };
  }
}

export const damaged = (format: string, cause: unknown): Unreadable =>
  cause instanceof Unreadable
    ? cause
    : new Unreadable("damaged", format, excerpt(cause instanceof Error ? cause.message : String(cause), 120));

export const isError = ({ code }: Problem): boolean => code in ERRORS;

/** The organiser settles these by saying which column is which. */
export const isAboutColumns = ({ code }: Problem): boolean =>
  ["no-headings", "which-name", "which-challenge", "twin-columns", "lone-axis"].includes(code);

/** The preview asks these, and a reply settles them. */
export const isQuestion = ({ code }: Problem): boolean => code === "real-answer" || code === "thousands";

export function excerpt(text: string, longest = 60): string {
  const start = text.slice(0, longest).replace(/[\s\p{Cc}]+/gu, " ");
  return text.length > longest ? `${start}…` : start;
}

const UNITS = {
  row: { en: "Row", pt: "Linha" },
  line: { en: "Line", pt: "Linha" },
  place: { en: "Place", pt: "Local" },
};

export function explain({ code, values, where }: Problem, language: Language): string {
  const sentence = SENTENCES[code][language].replace(/\{(\d)\}/g, (_, index) => {
    const value = values[Number(index)] ?? "";
    return typeof value === "number" ? String(value) : excerpt(inLanguage(value, language), 300);
  });
  if (!where) return sentence;
  const name = where.name ? ` (${excerpt(where.name, 40)})` : "";
  return `${UNITS[where.unit][language]} ${where.number}${name}: ${sentence}`;
}
