import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const encoder = new TextEncoder();

/** 128 bits of SHA-256. Web Crypto's digest would put an `await` between checking a request and writing it. */
export const digest = (input: string | Uint8Array): string =>
  bytesToHex(sha256(typeof input === "string" ? encoder.encode(input) : input)).slice(0, 32);

export const newToken = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));

/** What is stored in place of a token. */
export const keyOf = (token: string): string => digest(`key:${token}`);

/** A token that whoever has `parent` can work out again, so that it need not be stored to be shown twice. */
export const derivedToken = (parent: string, purpose: string): string => digest(`for:${purpose}:${parent}`);

export const followerToken = (token: string): string => derivedToken(token, "follower");

const ID_BODY = 22;
const checked = (body: string): string => body + digest(`id:${body}`).slice(0, 2);

/** An id ends in a checksum, so that most mistyped or invented ones are turned away without waking an object. */
export const newId = (from: string = newToken()): string => checked(from.slice(0, ID_BODY));

export const isId = (id: string): boolean => id.length === ID_BODY + 2 && id === newId(id);
