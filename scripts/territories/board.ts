import { createReadStream } from "node:fs";
import { basename, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { ROLES, type Role } from "../../web/territories/organiser/import/headings.ts";
import { type Choices, open, read } from "../../web/territories/organiser/import/index.ts";
import { FILE_LIMITS } from "../../web/territories/organiser/import/limits.ts";
import { explain, isAboutColumns, isError, isQuestion } from "../../web/territories/organiser/import/problems.ts";

const USAGE = `Usage: npm run -s board -- FILE [options]

Prints the board in FILE (CSV, TSV, xlsx, KML, KMZ, GPX, GeoJSON or a list) as JSON, ready to post as options.board.

  --ROLE COLUMN    say which column is which, by heading, letter or number;
                   ROLE is ${ROLES.join(", ")} or ignore
  --headings ROW   the row that holds the headings, or 0 for none
  --sheet NAME     the sheet of a workbook
  --leave-out ROW  leave out a row, or a layer by its name
  --take ROW       take a row that is hidden, or that looks like a title
  --real-answer ROW, --no-answer ROW
                   whether a word such as "none" in that row is the answer
  --thousands yes  "2.000" points are two thousand; with no, they are two
  --language pt    messages and stand-in texts in Portuguese`;

const COLUMN_FLAGS: [flag: string, role: Role | null][] = [
  ...ROLES.map((role): [string, Role] => [role, role]),
  ["ignore", null],
];

async function main(): Promise<number> {
  const flags = [
    ...COLUMN_FLAGS.map(([flag]) => flag),
    "headings",
    "sheet",
    "language",
    "leave-out",
    "take",
    "real-answer",
    "no-answer",
    "thousands",
  ];
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: Object.fromEntries(flags.map((flag) => [flag, { type: "string", multiple: true } as const])),
  });
  const [file, extra] = positionals;
  const headings = values.headings?.[0];
  if (file === undefined || extra !== undefined || !/^\d+$/.test(headings ?? "0"))
    throw new Error("Name one file, and a row by its number.");
  const language = values.language?.[0] === "pt" ? "pt" : "en";
  const byRow = (yes: string, no: string): Record<number, boolean> =>
    Object.fromEntries([yes, no].flatMap((flag) => (values[flag] ?? []).map((row) => [row, flag === yes])));
  const thousands = values.thousands?.[0];
  if (!/^(yes|no)$/.test(thousands ?? "no")) throw new Error("--thousands takes yes or no.");
  const choices: Choices = {
    rows: byRow("take", "leave-out"),
    layersLeftOut: values["leave-out"],
    realAnswers: byRow("real-answer", "no-answer"),
    thousands: thousands === undefined ? undefined : thousands === "yes",
    sheet: values.sheet?.[0],
    headings: headings === undefined ? undefined : Number(headings),
    columns: COLUMN_FLAGS.flatMap(([flag, role]) =>
      (values[flag] ?? []).map((column): [string, Role | null] => [column, role]),
    ),
  };

  // npm runs scripts from the project's root. One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(resolve(process.env.INIT_CWD ?? ".", file), { end: FILE_LIMITS.bytes }));
  const { board, entries, problems } = read(await open(bytes, basename(file), language), choices);
  const names = new Set(entries.flatMap(({ where, layer }) => [String(where.number), layer]));
  const unknown = ["leave-out", "take", "real-answer", "no-answer"]
    .flatMap((flag) => values[flag] ?? [])
    .find((name) => !names.has(name));
  if (unknown !== undefined && entries.length > 0) throw new Error(`There is no row or layer "${unknown}".`);
  for (const problem of problems)
    console.error(`${isError(problem) ? "error" : "warning"}: ${explain(problem, language)}`);
  if (problems.some(isAboutColumns) || problems.some(isQuestion)) console.error(`\n${USAGE}`);
  if (problems.some(isError)) return 1;
  console.log(JSON.stringify(board, null, 2));
  return 0;
}

process.exitCode = await main().catch((cause: Error) => {
  console.error(`error: ${cause.message}\n\n${USAGE}`);
  return 1;
});
