import * as v from "valibot";
import { BOT_LEVELS } from "../rules/game.ts";
import { fits } from "../rules/length.ts";
import { isPhone } from "./briefing.ts";
import { type ErrorCode, refuse } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { nameSchema } from "./names.ts";
import { PHRASES } from "./snapshot.ts";

const requestId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(128));
const seat = v.pipe(v.string(), v.maxLength(32));
const version = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const creationSchema = v.object({
  game: v.string(),
  options: v.nullish(v.unknown(), {}),
  seating: v.optional(v.picklist(["open", "invite"]), "open"),
  rematch: v.optional(v.picklist(["anyone", "host"]), "anyone"),
  duel: v.optional(v.boolean(), false),
});

export const ownToken = v.pipe(
  v.string(),
  v.regex(/^[\w.~+/=-]{22,128}$/, "A token is 22 to 128 random letters, digits, - or _"),
);

export const claimSchema = v.object({
  seats: v.pipe(v.array(seat), v.nonEmpty("Name at least one seat")),
  name: nameSchema,
  token: v.optional(ownToken),
});

/** With no seat, it withdraws this token's request. */
export const returningSchema = v.object({ seat: v.nullable(seat), token: ownToken });

export const startSchema = v.object({ bots: v.optional(v.picklist(BOT_LEVELS), "normal") });

/** The action itself is read by its game's schema, once the token and the id have been checked. */
export const moveSchema = v.object({ id: requestId, seat, seen: version, action: v.looseObject({ type: v.string() }) });

export const commandSchema = v.looseObject({ id: requestId, type: v.string(), seat: v.optional(seat) });
export const undoSchema = v.object({ to: v.optional(version) });
export const freeingSchema = v.object({ reserve: v.optional(v.boolean(), false) });
export const renamingSchema = v.object({ name: nameSchema });

const A_TIME = "A start is a whole number of milliseconds since 1970, or null";
export const schedulingSchema = v.object({
  at: v.nullable(v.pipe(v.number(A_TIME), v.safeInteger(A_TIME))),
  ...startSchema.entries,
});

export const written = (most: number): v.GenericSchema<string | undefined, string> =>
  v.pipe(
    v.optional(v.string(), ""),
    v.trim(),
    v.check((text) => fits(text, most), `It has at most ${most} characters`),
  );

export const briefingSchema = v.object({
  text: written(LIMITS.briefingText),
  place: written(LIMITS.briefingPlace),
  phone: v.pipe(
    written(LIMITS.briefingPhone),
    v.check((phone) => !phone || isPhone(phone), "Give one number, in digits, such as +351 210 000 000"),
  ),
});

const label = v.pipe(v.string(), v.regex(/^[\w,-]{1,24}$/));

const within = (degrees: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(-degrees), v.maxValue(degrees));

export const sayingSchema = v.object({
  id: requestId,
  seat: v.optional(seat),
  to: v.picklist(["all", "team", "officials"]),
  /** The side that an official writes to. */
  side: v.nullish(seat),
  text: v.optional(v.pipe(v.string(), v.trim()), ""),
  kind: v.optional(v.picklist(["help", "coming"])),
});

/** What is left out stays as it is. */
export const moderationSchema = v.object({
  off: v.optional(v.boolean()),
  muted: v.optional(v.record(seat, v.boolean()), {}),
});

/** A host who has no seat leaves it out. */
export const signalSchema = v.object({
  seat: v.nullish(seat, null),
  signal: v.variant("kind", [
    v.object({ kind: v.literal("ping"), at: label }),
    v.object({ kind: v.literal("phrase"), phrase: v.picklist(PHRASES) }),
    v.object({ kind: v.literal("judging"), claim: v.nullable(label), device: label }),
    v.object({
      kind: v.literal("position"),
      at: v.nullable(v.strictTuple([within(90), within(180)])),
      accuracy: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
    }),
  ]),
});

const lobbyWishSchema = v.object({ lang: v.picklist(["en", "pt"]), hosting: v.optional(v.boolean(), false) });

export const helloSchema = v.object({
  token: v.nullish(v.string()),
  since: v.nullish(version),
  deltas: v.optional(v.boolean(), false),
  copies: v.optional(v.boolean(), false),
  steps: v.optional(v.boolean(), false),
  lobby: v.optional(lobbyWishSchema),
  ack: v.optional(v.pipe(v.string(), v.maxLength(64))),
  hidden: v.optional(v.boolean(), false),
  /** Asks for the chat from this time on. */
  chat: v.optional(version),
});

export const sightSchema = v.object({ hidden: v.boolean() });

export type Creation = v.InferOutput<typeof creationSchema>;
export type Claim = v.InferOutput<typeof claimSchema>;
export type Move = v.InferOutput<typeof moveSchema>;
export type Command = v.InferOutput<typeof commandSchema>;
export type Returning = v.InferOutput<typeof returningSchema>;
export type Saying = v.InferOutput<typeof sayingSchema>;
export type Moderation = v.InferOutput<typeof moderationSchema>;
export type Signalled = v.InferOutput<typeof signalSchema>;
export type LobbyWish = v.InferOutput<typeof lobbyWishSchema>;
export type Hello = v.InferOutput<typeof helloSchema>;

const LONGEST_DETAIL = 300;

/** Parses, or refuses with the first thing that is wrong and where it is. */
export function parse<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  code: ErrorCode = "bad-request",
): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  throw refuse(code, `${path ? `${path}: ` : ""}${issue.message}`.slice(0, LONGEST_DETAIL));
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}

/** JSON can spell half an emoji, which no page or header can hold. */
const HALF_ESCAPED = /\\ud[89a-f]/i;
const wellFormed = (_key: string, value: unknown): unknown =>
  typeof value === "string" ? value.toWellFormed() : value;

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw refuse("bad-json");
  }
  if (nestsDeeper(value, LIMITS.nesting)) throw refuse("too-deep");
  return HALF_ESCAPED.test(text) ? JSON.parse(text, wellFormed) : value;
}
