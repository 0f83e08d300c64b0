import { encryptNotification } from "@block65/webcrypto-web-push";
import { sign } from "hono/utils/jwt/jwt";
import { refuse } from "../../wire/errors.ts";
import type { Pushed, Subscription } from "../../wire/push.ts";
import type { Env } from "../env.ts";
import { digest } from "../keys.ts";
import { keyPair } from "./keys.ts";

const PATIENCE_MS = 10_000;
const HOUR_S = 3600;
/** How long a push service keeps a notice that has no end of its own, for a phone that is off. */
const LONGEST_LIFE_S = 24 * HOUR_S;

export interface Address extends Subscription {
  /** The site's host name, which a push service is given as the sender's contact. */
  site: string;
}

/** In `PUSH_ORIGINS`, a `*` stands for part of a host name, or for a port. */
function isAllowed({ PUSH_ORIGINS }: Env, endpoint: string): boolean {
  const { origin } = new URL(endpoint);
  const patterns = PUSH_ORIGINS.toLowerCase().match(/[^\s,]+/g) ?? [];
  const source = (pattern: string): string =>
    pattern
      .replace(/\/$/, "")
      .replace(/[^\w*]/g, "\\$&")
      .replaceAll("*", "[\\w.-]+");
  return endpoint.startsWith(`${origin}/`) && patterns.some((one) => new RegExp(`^${source(one)}$`).test(origin));
}

// Padded to the standard's 4 KB, a message is too long for the bridge that reaches Firefox on Android.
const encrypted = (to: Subscription, text: string): Promise<Uint8Array<ArrayBuffer>> =>
  encryptNotification({ ...to, expirationTime: null }, new TextEncoder().encode(text), { pad: false });

/** Refuses a subscription to which nothing could ever be sent. */
export async function checkSubscription(env: Env, subscription: Subscription): Promise<void> {
  if (!isAllowed(env, subscription.endpoint)) throw refuse("bad-push-origin");
  await encrypted(subscription, "").catch(() => {
    throw refuse("bad-request", "keys: They are not a browser's P-256 key and its secret.");
  });
}

/** The library's own header takes only https:// endpoints, and a host may list a relay on the same machine. */
async function authorization(env: Env, { endpoint, site }: Address): Promise<string> {
  const { publicKey, privateKey } = await keyPair(env);
  const claims = {
    aud: new URL(endpoint).origin,
    sub: `https://${site}`,
    exp: Math.floor(Date.now() / 1000) + 12 * HOUR_S,
  };
  return `vapid t=${await sign(claims, { ...privateKey, alg: "ES256" })}, k=${publicKey}`;
}

/** Sends one notice (RFC 8030), and says whether the subscription lives. It throws when another try may do better. */
export async function send(env: Env, to: Address, pushed: Pushed, until?: number | null): Promise<boolean> {
  if (!isAllowed(env, to.endpoint)) return false;
  const life = Math.ceil(((until ?? Infinity) - Date.now()) / 1000);
  const answer = await fetch(to.endpoint, {
    method: "POST",
    headers: {
      Authorization: await authorization(env, to),
      "Content-Encoding": "aes128gcm",
      "Content-Type": "application/octet-stream",
      TTL: String(Math.max(1, Math.min(life, LONGEST_LIFE_S))),
      Urgency: pushed.quiet ? "normal" : "high",
      // A notice that still waits at the service is replaced there. The secret keeps the service from reading the tag.
      Topic: digest(to.keys.auth + pushed.tag),
    },
    body: await encrypted(to, JSON.stringify(pushed)),
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  await answer.body?.cancel();
  const { ok, status } = answer;
  if (status === 404 || status === 410) return false;
  if (ok) return true;
  const complaint = `${new URL(to.endpoint).origin} answered a push with ${status}`;
  if (status === 408 || status === 429 || status >= 500) throw new Error(complaint);
  console.error(complaint);
  return true;
}
