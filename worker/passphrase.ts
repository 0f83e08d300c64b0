import { timingSafeEqual } from "hono/utils/buffer";
import type { Env } from "../durable/env.ts";
import { refuse } from "../wire/errors.ts";

const SHUT_OUT_MS = 60_000;

/**
 * When each address that guessed too often may try again. The platform's limiter cannot be asked without counting, and
 * right answers must not count, since a whole venue may share an address.
 */
const shutOut = new Map<string, number>();

/** Keyboards differ in how they spell an accent or a quotation mark, and phones add a space after a word. */
const plain = (text: string): string => text.normalize("NFKC").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim();

/** A browser has to percent-encode a header, and someone with curl will not. */
function spellings(header: string): string[] {
  try {
    return [header, decodeURIComponent(header)];
  } catch {
    return [header];
  }
}

/** Refuses unless the site has no passphrase, or the header holds it. */
export async function checkPassphrase(env: Env, address: string, header: string | undefined): Promise<void> {
  const wanted = env.CREATE_PASSPHRASE?.trim();
  if (!wanted) return;
  if (!header) throw refuse("passphrase-needed");
  const verdicts = await Promise.all(spellings(header).map((given) => timingSafeEqual(plain(given), plain(wanted))));
  for (const [known, until] of shutOut) if (until <= Date.now()) shutOut.delete(known);
  if (shutOut.has(address)) throw refuse("too-many-guesses");
  if (verdicts.includes(true)) return;
  if (env.UNLIMITED || (await env.GUESSES.limit({ key: address })).success) throw refuse("wrong-passphrase");
  shutOut.set(address, Date.now() + SHUT_OUT_MS);
  throw refuse("too-many-guesses");
}
