import * as v from "valibot";
import { byType } from "../by-type.ts";
import { fits } from "../length.ts";
import { type Action, CARDS, MAX_ANSWER } from "./types.ts";

export const idSchema = v.pipe(v.string(), v.maxLength(100));
export const textSchema = (limit: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => fits(text, limit), `At most ${limit} characters.`),
  );
export const verdictSchema = v.object({ type: v.literal("verdict"), claim: idSchema, success: v.boolean() });

const meant = v.optional(idSchema);
const photo = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0)));

export const actionSchema: v.GenericSchema<unknown, Action> = byType([
  v.object({ type: v.literal("travel"), territory: idSchema }),
  v.object({ type: v.literal("cancel"), territory: meant, free: v.optional(v.boolean()) }),
  v.object({ type: v.literal("begin"), territory: meant, arrived: v.optional(v.boolean()) }),
  v.object({ type: v.literal("scan"), code: idSchema }),
  v.object({ type: v.literal("hint"), territory: meant }),
  v.object({ type: v.literal("report"), territory: meant, success: v.boolean(), photo }),
  v.object({ type: v.literal("answer"), territory: meant, text: textSchema(MAX_ANSWER), photo }),
  verdictSchema,
  v.object({ type: v.literal("play"), card: v.picklist(CARDS), territory: v.optional(idSchema) }),
  v.object({ type: v.literal("keep"), territory: idSchema }),
]);
