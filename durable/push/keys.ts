import { DurableObject } from "cloudflare:workers";
import { encodeBase64Url } from "hono/utils/encode";
import type { Env } from "../env.ts";

/** What the site signs its pushes with (RFC 8292). Browsers tie each subscription to the public half. */
export interface KeyPair {
  publicKey: string;
  privateKey: JsonWebKey;
}

async function newPair(): Promise<KeyPair> {
  const curve = { name: "ECDSA", namedCurve: "P-256" };
  const { publicKey, privateKey } = (await crypto.subtle.generateKey(curve, true, ["sign"])) as CryptoKeyPair;
  return {
    publicKey: encodeBase64Url((await crypto.subtle.exportKey("raw", publicKey)) as ArrayBuffer).replaceAll("=", ""),
    privateKey: (await crypto.subtle.exportKey("jwk", privateKey)) as JsonWebKey,
  };
}

/** The one object that makes the site's key pair and keeps it for good, so that a host has no secret to set. */
export class PushKeys extends DurableObject<Env> {
  async pair(): Promise<KeyPair> {
    const { kv } = this.ctx.storage;
    const pair = kv.get<KeyPair>("pair") ?? (await newPair());
    // Another call may have stored one meanwhile.
    if (!kv.get("pair")) kv.put("pair", pair);
    return kv.get("pair") as KeyPair;
  }
}

let known: KeyPair | undefined;

/** The pair never changes, so each isolate asks for it once. */
export async function keyPair(env: Env): Promise<KeyPair> {
  known ??= await (env.PUSH_KEYS.getByName("site") as unknown as PushKeys).pair();
  return known;
}
