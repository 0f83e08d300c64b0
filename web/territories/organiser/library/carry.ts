import * as v from "valibot";
import { DRAWINGS } from "../../../../rules/territories/pictures.ts";
import type { Draft } from "../draft.ts";
import { CODES } from "../import/problems.ts";
import { addBoard, boards, isSaved } from "./boards.ts";

// Moves a whole library between browsers. A draft may be unfinished, so only its types are checked here.

const text = v.union([v.string(), v.object({ en: v.string(), pt: v.string() })]);
const problem = v.looseObject({
  code: v.picklist(CODES),
  values: v.array(v.union([text, v.number()])),
  where: v.optional(
    v.object({ unit: v.picklist(["row", "line", "place"]), number: v.number(), name: v.optional(v.string()) }),
  ),
});
const each = (schema: v.GenericSchema, ...fields: string[]): v.ObjectEntries =>
  Object.fromEntries(fields.map((field) => [field, v.optional(schema)]));

const territory = v.looseObject({
  key: v.number(),
  name: text,
  challenge: text,
  points: v.number(),
  hint: v.optional(text),
  drawing: v.optional(v.picklist(DRAWINGS)),
  outline: v.optional(v.array(v.strictTuple([v.number(), v.number()]))),
  ticks: v.optional(v.array(v.boolean())),
  faults: v.optional(v.array(v.looseObject({ said: v.string(), problem }))),
  ...each(v.number(), "lat", "lon", "tries", "hintMinutes"),
  ...each(v.string(), "address", "picture", "code"),
  ...each(v.boolean(), "photo", "qr", "pictureOnTile"),
  ...each(v.array(v.string()), "answers", "choices"),
});

const shape = v.looseObject({
  name: text,
  note: v.optional(text),
  territories: v.array(territory),
  problems: v.optional(v.array(problem)),
});

const isDraft = (value: unknown): value is Draft => v.is(shape, value);

/** Every board, as plain JSON, with its answers and its unfinished rows. */
export const pack = (): Draft[] => boards.value.map(({ draft }) => draft);

/** Nothing here is replaced: a board that differs in any way is added beside its twin. Gives how many were lost. */
export const unpack = (packed: unknown[]): number =>
  packed.toReversed().filter((draft) => !isDraft(draft) || !isSaved(addBoard(draft).id)).length;
