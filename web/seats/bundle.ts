import * as v from "valibot";
import { BOT_LEVELS } from "../../rules/game.ts";
import { LISTINGS } from "../games.ts";
import { type Person, type Place, peopleAt } from "../shell/keyring.ts";
import { loadCode } from "../shell/lazy.tsx";
import { keysFrom, recall, remember } from "../shell/storage.ts";

// A bundle may come from anybody's link, so only these entries are taken from one, and only in these shapes.

const [text, maybeText] = [v.string(), v.optional(v.string())];
const ID = "[0-9a-f]{24}";
const label = v.object({ side: v.nullable(text), number: v.optional(v.number()) });
const who = v.object({
  name: v.nullable(text),
  seats: v.array(text),
  labels: v.optional(v.array(label)),
  follows: v.optional(v.boolean()),
  version: v.optional(v.number()),
});

const ENTRIES: [key: RegExp, value: v.GenericSchema][] = [
  [
    new RegExp(`^key:(match|team|organiser|referee):${ID}:`),
    v.object({
      token: maybeText,
      host: maybeText,
      who: v.optional(who),
      unchecked: v.optional(v.boolean()),
      usedAt: v.number(),
    }),
  ],
  [
    new RegExp(`^match:${ID}$`),
    v.object({
      game: text,
      title: v.union([text, v.object({ en: text, pt: text })]),
      status: v.picklist(["lobby", "playing", "finished"]),
      names: v.array(text),
      score: v.nullable(v.record(text, v.number())),
      seenAt: v.number(),
      expiresAt: v.number(),
      event: v.nullish(text),
    }),
  ],
  [
    new RegExp(`^event:${ID}$`),
    v.object({ name: text, game: text, finished: v.boolean(), seenAt: v.optional(v.number()), expiresAt: v.number() }),
  ],
  [
    new RegExp(`^record:${ID}$`),
    v.array(
      v.object({
        name: maybeText,
        bot: v.optional(v.picklist(BOT_LEVELS)),
        outcome: v.picklist(["won", "drew", "lost"]),
      }),
    ),
  ],
  [/^name$/, text],
];

const bundleSchema = v.object({
  bandeiraSeats: v.literal(1),
  entries: v.record(text, v.unknown()),
  /** By game. */
  belongings: v.record(text, v.array(v.unknown())),
});

/** Everything that a browser holds. */
export type Bundle = v.InferOutput<typeof bundleSchema>;

/** Undefined for an entry that is none of ours, or is damaged. */
function checked(key: string, value: unknown): unknown {
  const [, schema] = ENTRIES.find(([pattern]) => pattern.test(key)) ?? [];
  const parsed = schema && v.safeParse(schema, value);
  return parsed?.success ? parsed.output : undefined;
}

export function readBundle(json: string): Bundle | null {
  const parsed = v.safeParse(v.pipe(text, v.parseJson(), bundleSchema), json);
  return parsed.success ? parsed.output : null;
}

export async function packBundle(): Promise<Bundle> {
  const entries = keysFrom("").map((key) => [key, checked(key, recall(key))]);
  const belongings: Bundle["belongings"] = {};
  for (const { id, belongings: load } of LISTINGS) if (load) belongings[id] = (await loadCode(load)).pack();
  return { bandeiraSeats: 1, entries: Object.fromEntries(entries.filter(([, value]) => value)), belongings };
}

const placeOf = (key: string): Place => key.split(":").slice(1, 3).join(":") as Place;

export const placesIn = ({ entries }: Bundle): Place[] => [
  ...new Set(Object.keys(entries).flatMap((key) => (key.startsWith("key:") ? placeOf(key) : []))),
];

export function countsOf(bundle: Bundle): { matches: number; events: number; boards: number } {
  const ids = (...kinds: string[]): number => {
    const names = [...placesIn(bundle), ...Object.keys(bundle.entries)].map((name) => name.split(":"));
    return new Set(names.flatMap(([kind = "", id]) => (kinds.includes(kind) ? [id] : []))).size;
  };
  const boards = Object.values(bundle.belongings).flat().length;
  return { matches: ids("match"), events: ids("event", "team", "organiser", "referee"), boards };
}

/** Adds to what this browser holds, and leaves it the same person wherever it is somebody. Gives how much was lost. */
export async function unpackBundle(bundle: Bundle): Promise<number> {
  const taken = new Set(placesIn(bundle).filter((place) => peopleAt(place).some(({ token, host }) => token || host)));
  let lost = 0;
  for (const [key, carried] of Object.entries(bundle.entries)) {
    const [value, own] = [checked(key, carried), recall<Person>(key)];
    let merged = own ?? value;
    if (value && key.startsWith("key:")) {
      const person = value as Person;
      const order = taken.has(placeOf(key)) && { usedAt: -1 };
      merged = { ...person, ...order, ...own, host: own?.host ?? person.host } as Person;
    }
    if (value === undefined || !remember(key, merged)) lost++;
  }
  for (const { id, belongings: load } of LISTINGS) {
    const packed = bundle.belongings[id];
    if (load && packed?.length) lost += (await loadCode(load)).unpack(packed);
  }
  return lost;
}
