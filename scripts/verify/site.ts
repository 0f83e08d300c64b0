import type { Problem } from "../../wire/failure.ts";
import { PASSPHRASE_HEADER } from "../../wire/snapshot.ts";

/** What went wrong, in words for the host. After a `fatal` one, no other check could pass. */
export class Finding extends Error {
  constructor(
    message: string,
    readonly fatal = false,
    readonly code = "",
  ) {
    super(message);
  }
}

const QUOTA = "The site has spent its daily quota on Cloudflare. It starts afresh at midnight UTC.";
const CERTIFICATE = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;

/** Refusals that any later check would meet too. */
const FATAL: Record<string, string> = {
  "quota-spent": QUOTA,
  "passphrase-needed": "The site needs its passphrase to create a match. Give it with --passphrase.",
  "wrong-passphrase": "That is not the site's passphrase.",
  "too-many-guesses": "Too many wrong passphrases came from this network. Try again in a minute.",
  "too-many-matches": "Too many matches were created from this network. Try again in a minute.",
};

export function refused({ code, message }: Problem): Finding {
  return new Finding(FATAL[code] ?? `The site refused: ${message} (${code})`, code in FATAL, code);
}

function unreachable({ cause, message }: Error, { host, hostname }: URL): Finding {
  const { code = "", message: detail = message } = Object(cause);
  const say = (why: string): Finding => new Finding(why, true);
  if (code === "ENOTFOUND" || code === "EAI_AGAIN")
    return say(
      `The name ${hostname} was not found. Check its spelling and this computer's connection. A new address can take some minutes to appear.`,
    );
  if (code === "ECONNREFUSED")
    return say(`Nothing answers at ${host}. Check the address, and that the server is running.`);
  if (CERTIFICATE.test(code))
    return say(`The certificate of ${host} is not valid (${code}). A new address can take some minutes to get one.`);
  if (code.startsWith("ERR_SSL"))
    return say(`${host} does not speak HTTPS. For a laptop, begin the address with http://.`);
  return say(`The connection to ${host} failed: ${detail}.`);
}

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

export function jsonIn<Value>(text: string): Value | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

interface Call {
  method?: string;
  token?: string;
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** The site that is being checked, and what has been made on it. */
export class Site {
  /** The host's token of each match and event, by its path. */
  readonly made = new Map<string, string>();

  constructor(
    readonly url: URL,
    /** Ends the checks, at the time limit or on Ctrl-C. */
    readonly stop: AbortSignal,
    /** How long any one answer may take. */
    readonly patienceMs: number,
    private readonly passphrase = "",
  ) {}

  /** Whatever the status. A redirect is not followed, since it would take tokens and the passphrase elsewhere. */
  async fetch(path: string, { method, token, body, headers, signal = this.stop }: Call = {}): Promise<Answer> {
    const patience = AbortSignal.timeout(this.patienceMs);
    try {
      const response = await fetch(new URL(path, this.url), {
        method: method ?? (body ? "POST" : "GET"),
        headers: {
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(body && { "Content-Type": "application/json" }),
          ...headers,
        },
        body: JSON.stringify(body),
        redirect: "manual",
        signal: AbortSignal.any([signal, patience]),
      });
      return { status: response.status, headers: response.headers, text: await response.text() };
    } catch (error) {
      signal.throwIfAborted();
      if (patience.aborted) throw new Finding(`${this.url.host} gave no answer in ${this.patienceMs / 1000} s.`, true);
      throw unreachable(error as Error, this.url);
    }
  }

  /** An answer that must be a success. */
  async get(path: string, call?: Call): Promise<Answer> {
    const answer = await this.fetch(path, call);
    const { status, headers, text } = answer;
    if (status < 300 || status === 304) return answer;
    const error = jsonIn<{ error?: Problem }>(text)?.error;
    if (error?.code) throw refused(error);
    // Past the daily quota, Cloudflare answers with a page of its own.
    if (status === 429) throw new Finding(QUOTA, true);
    if (headers.has("cf-mitigated"))
      throw new Finding(
        "Cloudflare asks visitors to prove that they are human, which this check and embeds cannot do. Turn that off for this address.",
        true,
      );
    const elsewhere = headers.get("Location");
    if (elsewhere) {
      const { origin } = new URL(elsewhere, this.url);
      throw new Finding(
        `The address sends visitors on to ${origin}. If that is the site, verify that address; if it is a login, players will meet it too.`,
        true,
      );
    }
    if (/\b1102\b/.test(text))
      throw new Finding(`Cloudflare stopped ${path} for using too much processor time (error 1102).`);
    throw new Finding(`${path} answered with error ${status}.`, false, String(status));
  }

  async call<Value>(path: string, call?: Call): Promise<Value> {
    const value = jsonIn<Value>((await this.get(path, call)).text);
    if (value === undefined)
      throw new Finding(`${path} did not answer in JSON. Something in between may be changing the answers.`);
    return value;
  }

  /** It is not cut short by `stop`: without its answer, what it made could not be deleted. */
  async create(kind: "matches" | "events", body: object): Promise<{ id: string; path: string; host: string }> {
    this.stop.throwIfAborted();
    const headers = this.passphrase ? { [PASSPHRASE_HEADER]: encodeURIComponent(this.passphrase) } : undefined;
    const call = { body, headers, signal: new AbortController().signal };
    const { id, hostToken: host } = await this.call<{ id: string; hostToken: string }>(`/api/${kind}`, call);
    const path = `/api/${kind}/${id}`;
    this.made.set(path, host);
    return { id, path, host };
  }

  /** Deletes all that was made, even after `stop`, and checks that it is gone. */
  async clear(): Promise<void> {
    const { signal } = new AbortController();
    const remove = async ([path, token]: [string, string]): Promise<void> => {
      await this.fetch(path, { method: "DELETE", token, signal });
      if ((await this.fetch(path, { signal })).status === 404) this.made.delete(path);
    };
    await Promise.allSettled([...this.made].map(remove));
    if (this.made.size > 0)
      throw new Finding(
        `These could not be deleted, and will expire by themselves: ${[...this.made.keys()].join(", ")}`,
      );
  }
}
