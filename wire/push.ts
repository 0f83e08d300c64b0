import * as v from "valibot";
import type { Language } from "../rules/game.ts";

const endpoint = v.pipe(v.string(), v.maxLength(2048), v.url());

const bytes = (count: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(new RegExp(`^[\\w+/-]{${Math.ceil((count * 4) / 3)}}={0,2}$`), `Expected ${count} bytes in base64url`),
  );

/** A browser's `PushSubscription` as JSON. `label` is the client's own, and comes back in each notice's address. */
export const subscriptionSchema = v.object({
  endpoint,
  keys: v.object({ p256dh: bytes(65), auth: bytes(16) }),
  language: v.optional(v.picklist(["en", "pt"]), "en"),
  label: v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,16}$/))),
  /** For a host who also has a seat, and is told everything else under that. */
  onlyHelp: v.optional(v.boolean()),
});

/** With no endpoint, all of the token's subscriptions end. */
export const unsubscriptionSchema = v.object({ endpoint: v.optional(endpoint) });

export type Subscription = v.InferOutput<typeof subscriptionSchema>;

/** What a push holds, once decrypted. */
export interface Pushed {
  title: string;
  body: string;
  language: Language;
  /** What a tap opens, from the site's root. */
  url: string;
  /** The match or event, and whom it addresses there. */
  scope: string;
  /** A notice replaces the one before it with the same tag. Each tag begins with its scope. */
  tag: string;
  /** It only says that something is over, and should make no sound. */
  quiet: boolean;
  /** It stays true, like a message, so later pushes leave it alone. */
  lasting: boolean;
  /** The tags that still apply. Any other notice of this scope that is not lasting is over. */
  standing: string[];
  /** A page whose notices are all over: the event's, once a table has begun, or a match's own at its end. */
  ends?: string;
}
