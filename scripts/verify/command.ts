import { parseArgs } from "node:util";
import { verify } from "./checks.ts";
import { Finding, Site } from "./site.ts";

const USAGE = `Usage: bandeira verify URL [--passphrase TEXT] [--timeout SECONDS]

Plays a short match of each game at that address, checks the embeds and an alarm, and deletes what it made.

  --passphrase TEXT   the site's passphrase, if it has one (or set CREATE_PASSPHRASE)
  --timeout SECONDS   when to give up (120)`;

const FLAGS = {
  passphrase: { type: "string" },
  timeout: { type: "string", default: "120" },
  help: { type: "boolean", short: "h" },
} as const;

const PATIENCE_MS = 20_000;

/** Any link to the site will do. Without a scheme, a bare number or `localhost` is taken for a laptop. */
export function addressIn(text: string): URL {
  const scheme = /^(localhost|[\d.]+|\[.*\])(:|\/|$)/.test(text) ? "http" : "https";
  const whole = text.includes("://") ? text : `${scheme}://${text}`;
  if (!/^https?:/i.test(whole) || !URL.canParse(whole))
    throw new Error(`"${text}" is not a web address, such as https://play.example.org.`);
  return new URL(new URL(whole).origin);
}

/** `bandeira verify`. Says whether the site passed. */
export async function verifyCommand(args: string[]): Promise<boolean> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const [address, extra] = positionals;
  if (!address || extra) throw new Error("verify takes one address: bandeira verify https://play.example.org");
  const seconds = Number(values.timeout);
  if (!(seconds >= 1 && seconds <= 3600))
    throw new Error(`--timeout takes 1 to 3600 seconds, not "${values.timeout}".`);
  const stop = new AbortController();
  const stopWith = (why: string) => (): void => stop.abort(new Finding(why, true));
  setTimeout(stopWith(`The check gave up after ${seconds} s. --timeout allows longer.`), seconds * 1000).unref();
  // Only once, so that a second Ctrl-C does not wait for the deletions.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stopWith("The check was interrupted."));
  const passphrase = values.passphrase ?? process.env.CREATE_PASSPHRASE;
  return verify(new Site(addressIn(address), stop.signal, PATIENCE_MS, passphrase), console.log);
}
