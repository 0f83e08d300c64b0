import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { LIMITS } from "../../wire/limits.ts";
import { send } from "../shell/api.ts";
import { sendToCreate } from "../shell/creating.ts";
import { newToken } from "../shell/matches.ts";
import { noteSaved, SEATS_PAGE, saved } from "../shell/saving/saved.ts";
import { type Bundle, placesIn, readBundle } from "./bundle.ts";

// Boards do not fit in a QR code, so the link holds only a key, and the server keeps what that key has encrypted.
// Web Crypto would not do: a laptop's site has none, being plain HTTP.

/** More than a browser's storage can hold. */
export const MOST_BYTES = 16 * 1024 * 1024;

const derived = (purpose: string, key: string): Uint8Array => sha256(strToU8(`${purpose}:${key}`));
const cipherOf = (key: string): ReturnType<typeof xchacha20poly1305> =>
  managedNonce(xchacha20poly1305)(derived("cipher", key));
const addressOf = (key: string): string => `/api/saves/${bytesToHex(derived("id", key)).slice(0, 32)}`;

export const pathOf = (key: string, query = ""): string => `${SEATS_PAGE}${query}#save=${key}`;

export const keyIn = (link: string): string | undefined => /#save=([\w-]{0,22})/.exec(link)?.[1];

/** Leaves out the oldest boards for as long as it is too large for the server. */
function sealed(bundle: Bundle, key: string, leftOut = 0): { bytes: Uint8Array; leftOut: number } {
  const bytes = cipherOf(key).encrypt(deflateSync(strToU8(JSON.stringify(bundle))));
  const [game, things] = Object.entries(bundle.belongings).find(([, things]) => things.length > 0) ?? [];
  if (bytes.length <= LIMITS.saveBytes || !game || !things) return { bytes, leftOut };
  return sealed({ ...bundle, belongings: { ...bundle.belongings, [game]: things.slice(0, -1) } }, key, leftOut + 1);
}

/** Puts the bundle behind this browser's one link. Gives the number of boards that did not fit. */
export async function saveToLink(bundle: Bundle): Promise<number> {
  const key = saved.peek()?.key ?? newToken();
  const { bytes, leftOut } = sealed(bundle, key);
  await sendToCreate(addressOf(key), { method: "PUT", body: new Blob([bytes as BlobPart]) });
  noteSaved({ key, at: Date.now(), places: placesIn(bundle) });
  return leftOut;
}

/** Null if what is there was not made with this key. */
export async function loadFromLink(key: string): Promise<Bundle | null> {
  const bytes = new Uint8Array(await (await send(addressOf(key))).arrayBuffer());
  try {
    return readBundle(strFromU8(inflateSync(cipherOf(key).decrypt(bytes), { out: new Uint8Array(MOST_BYTES) })));
  } catch {
    return null;
  }
}

export async function deleteLink(key: string): Promise<void> {
  await send(addressOf(key), { method: "DELETE" });
  noteSaved(undefined);
}
