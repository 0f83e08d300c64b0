import type { Language } from "../../../../rules/game.ts";
import { cutTo } from "../../../../rules/length.ts";
import type { Territory } from "../../../../rules/territories/board.ts";
import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { DRAWINGS } from "../../../../rules/territories/pictures.ts";
import { isPlaceholder, mayBeNoAnswer } from "../cell-text.ts";
import type { Fault, MarkedTerritory } from "../faults.ts";
import { answerGivenAway } from "../giveaway.ts";
import { isBlank, readAnswers, readPoints, readText } from "./cells.ts";
import { type Cell, type Column, cellAt, cellsOf, isFilled } from "./columns.ts";
import { isPosition, readLink } from "./coordinates.ts";
import { readChoices, readMinutes, readPicture, readTries, readYesNo } from "./extras.ts";
import type { Role } from "./headings.ts";
import { type Place, readPlace } from "./place.ts";
import { excerpt, isError, type Problem, type Report, type Where } from "./problems.ts";
import type { Row } from "./table.ts";

export const STAND_INS = {
  name: { en: "Territory", pt: "Território" },
  challenge: { en: "Get there with your whole team.", pt: "Cheguem lá com a equipa toda." },
};

/** The organiser's replies to what the preview asks. */
export interface Replies {
  /** By row: whether a word such as "none" is a real answer. */
  realAnswers?: Record<number, boolean>;
  /** Whether "2.000" points are two thousand. */
  thousands?: boolean;
}

/** What the rows of one table share. */
export interface Context extends Replies {
  columns: Column[];
  language: Language;
  isMapped: boolean;
  /** Reading adds the columns whose cells it passes over. */
  unused: Set<Column>;
}

const EMPTY = { heading: "", text: "", shown: "" };

/** Reads one row's cells by role, and notes which field each problem belongs to. */
class RowReader {
  readonly problems: Problem[] = [];
  readonly faults: Fault[] = [];
  readonly usedLinks = new Set<string | undefined>();
  readonly row: Row;
  readonly where: Where;
  readonly context: Context;

  constructor(row: Row, where: Where, context: Context) {
    this.row = row;
    this.where = where;
    this.context = context;
  }

  reporter(field?: keyof Territory, said = ""): Report {
    return (code, ...values) => {
      this.problems.push({ code, values, where: this.where });
      if (isError({ code, values })) this.faults.push({ field, said: excerpt(said, 300), problem: { code, values } });
    };
  }

  cell(role: Role): Omit<Cell, "column"> {
    const [first, ...others] = cellsOf(this.row, this.context.columns, role);
    for (const { column, text } of others) if (!text.includes(first?.text ?? "")) this.context.unused.add(column);
    return first ?? EMPTY;
  }

  /** A cell that holds a spreadsheet's error, or a formula with no result, is reported and read as empty. */
  field<Value>(role: Role & keyof Territory, read: (cell: Omit<Cell, "column">, report: Report) => Value): Value {
    const cell = this.cell(role);
    const report = this.reporter(role, cell.shown);
    const isBroken = /^#(REF|VAL(UE|OR)|DIV\/0|N[AO]ME|N[UÚ]M|NUL[LO]|ERROR|SPILL)[!?]$/.test(cell.text);
    if (isBroken || cell.isUnworked) report(isBroken ? "cell-error" : "no-result", excerpt(cell.text));
    if (cell.isLocalDate) report("local-date", cell.shown);
    return read(isBroken || cell.isUnworked ? EMPTY : cell, report);
  }

  text(role: "name" | "challenge" | "hint"): string {
    return this.field(role, ({ shown }, report) => readText(shown, BOARD_LIMITS[role], report));
  }

  yesNo(role: "photo" | "qr" | "pictureOnTile"): boolean | undefined {
    return this.field(role, ({ text, heading }, report) => readYesNo(text, heading, report));
  }
}

function placeOf(reader: RowReader, cells: Cell[]): Place {
  const { row, context, usedLinks } = reader;
  const [lat, lon] = [reader.cell("lat"), reader.cell("lon")];
  const written = cellsOf(row, context.columns, "position");
  // A map link counts behind any cell, such as the place's name.
  const linked = cells.filter((cell) => cell.link && (cell.column.role === "position" || readLink(cell.link)));
  const positions = [
    ...written.filter(({ link, text }) => !link || isPosition(text)),
    ...linked.map((cell) => ({ ...cell, text: cell.link ?? "" })),
  ];
  for (const { link } of linked) usedLinks.add(link);
  const said = [lat, lon, ...positions].flatMap(({ text }) => text || []).join("; ");
  return readPlace({ geometry: row.geometry, lat, lon, positions }, reader.reporter("lat", said));
}

function quizOf(reader: RowReader): Pick<Territory, "answers" | "choices"> {
  const { row, context } = reader;
  const columns = context.columns.filter(({ role }) => role === "choices");
  const options = columns.map((column) => cellAt(row, column).shown);
  const written = reader.field("answers", ({ shown }, report) => {
    if (!mayBeNoAnswer(shown) || options.some((option) => !isBlank(option))) return readAnswers(shown, report);
    const reply = context.realAnswers?.[row.number];
    if (reply === undefined) report("real-answer", shown);
    return reply ? [shown] : [];
  });
  const report = reader.reporter("choices", options.filter(Boolean).join(" | "));
  const { choices, answers } = readChoices(options, written, report);
  return { choices, answers: answers.length > 0 ? answers : undefined };
}

function pictureOf(reader: RowReader): string | undefined {
  const own = reader.field("picture", ({ link, text }, report) => {
    reader.usedLinks.add(link);
    return readPicture(link ?? text, report);
  });
  const { text } = reader.cell("challenge");
  const inText = /<img\s[^<>]{0,500}?src=["'](https:[^"']+)/i.exec(text)?.[1]?.replaceAll("&amp;", "&");
  if (own && own !== inText) return own;
  reader.usedLinks.add(inText);
  return own ?? (inText && readPicture(inText, reader.reporter("picture", inText)));
}

/** `position` is the territory's place on the board, from 1. */
export function readRow(
  row: Row,
  where: Where,
  position: number,
  context: Context,
): { territory: MarkedTerritory; problems: Problem[] } {
  const { columns, language } = context;
  const reader = new RowReader(row, where, context);
  const report = reader.reporter();
  const cells = columns.map((column) => cellAt(row, column));

  where.name = reader.text("name");
  const place = placeOf(reader, cells);
  const address = reader.field("address", ({ shown }, report) =>
    readText(isBlank(shown) ? (place.address ?? "") : shown, BOARD_LIMITS.address, report),
  );
  const name = where.name || cutTo(address, BOARD_LIMITS.name).trim() || `${STAND_INS.name[language]} ${position}`;
  const challenge = reader.text("challenge");
  const standIn = STAND_INS.challenge[language];
  if (!where.name) report("no-name", name);
  if (!challenge && isFilled(columns, "challenge")) report("no-challenge", standIn);
  if (!place.pin && !place.failed) {
    if (place.link) report("short-link", excerpt(place.link));
    else if (/^\w{4,6}\+\w{2,3}\b/.test(address)) report("short-plus-code", excerpt(address));
    else if (address) report("address-only", excerpt(address));
    else if (context.isMapped) report("needs-pin");
  }

  const fields: Territory = {
    name,
    challenge: challenge || standIn,
    points: reader.field("points", ({ text }, report) => {
      if (isBlank(text) && reader.faults.some(({ field }) => field === "points")) return 0;
      return readPoints(text, context.thousands, report);
    }),
    lat: place.pin?.[0],
    lon: place.pin?.[1],
    outline: place.outline,
    ...quizOf(reader),
    address: address || undefined,
    picture: pictureOf(reader),
    pictureOnTile: reader.yesNo("pictureOnTile"),
    drawing: reader.field("drawing", ({ text }, report) => {
      const drawing = DRAWINGS.find((known) => known === text);
      if (text && !drawing) report("unknown-drawing", excerpt(text));
      return drawing;
    }),
    hint: isPlaceholder(reader.cell("hint").shown) ? undefined : reader.text("hint") || undefined,
    hintMinutes: reader.field("hintMinutes", ({ text, heading }, report) => readMinutes(text, heading, report)),
    tries: reader.field("tries", ({ text }, report) => readTries(text, report)),
    photo: reader.yesNo("photo"),
    qr: reader.yesNo("qr"),
  };

  const given = answerGivenAway(fields);
  if (given) report("gives-away", given);
  const hasLostLink = ({ column, link, text }: Cell): boolean =>
    column.role !== null &&
    link !== text &&
    link !== undefined &&
    (!reader.usedLinks.has(link) || text.split(/<(?:img|a)\s/i).length > 2);
  if (cells.some(hasLostLink)) report("lost-markup");
  const { faults, problems } = reader;
  const territory = { ...fields, faults: faults.length > 0 ? faults : undefined };
  const filled = Object.entries(territory).filter(([, value]) => value !== undefined);
  return { territory: Object.fromEntries(filled) as unknown as MarkedTerritory, problems };
}
