import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { DEFAULT_BRAND } from "../common/brand.ts";
import { lookOf } from "../common/look.ts";

export type Settings = Record<string, string>;

/** Something that the host has to put right. Its message says all that they need, so no stack is shown. */
export class BadSetting extends Error {
  override stack = this.message;
}

const LONGEST_NAME = 30;

/** Gives the value in the form that the rest relies on, or throws what it should have been. */
type Reader = (value: string) => string;

function must(condition: unknown, what: string): asserts condition {
  if (!condition) throw new Error(what);
}

const days: Reader = (value) => {
  must(/^\d*\.?\d+$/.test(value) && Number(value) > 0, "a number of days above 0");
  return value;
};

/** A setting that takes any text needs no entry. */
const READERS: Record<string, Reader> = {
  SITE_NAME(value) {
    const length = [...new Intl.Segmenter().segment(value)].length;
    must(length <= LONGEST_NAME && !/\p{Cc}/u.test(value), `one line of at most ${LONGEST_NAME} characters`);
    return value || DEFAULT_BRAND.name;
  },
  SITE_LOGO: (value) => (value === "default" ? "" : value),
  SITE_ACCENT(value) {
    const { accent } = lookOf(new URLSearchParams({ accent: value || DEFAULT_BRAND.accent }));
    must(accent, 'a colour in hexadecimal, such as "#2e7d32"');
    return accent;
  },
  KEEP_FINISHED_DAYS: days,
  KEEP_IDLE_DAYS: days,
  PUSH_ORIGINS(value) {
    const origins = value.match(/[^\s,]+/g) ?? [];
    must(
      origins.every((origin) => /^https?:\/\/[^/?#@]+\/?$/i.test(origin)),
      'origins with spaces between them, such as "https://*.push.apple.com"',
    );
    return value;
  },
};

export function readConfig(root: string): Record<string, unknown> {
  const text = readFileSync(join(root, "wrangler.toml"), "utf8");
  try {
    return parse(text);
  } catch (error) {
    const advice = 'A setting is written NAME = "value", with straight quotation marks.';
    throw new BadSetting(`wrangler.toml cannot be read. ${advice}\n${(error as Error).message}`);
  }
}

/** The `[vars]` of wrangler.toml, checked. `overrides` may replace any of them. */
export function readSettings(root: string, overrides: Record<string, string | undefined> = {}): Settings {
  const read = ([name, written]: [string, unknown]): [string, string] => {
    const value = String(overrides[name] ?? written).trim();
    try {
      return [name, READERS[name]?.(value) ?? value];
    } catch (error) {
      throw new BadSetting(`${name} must be ${(error as Error).message}, and it is ${JSON.stringify(value)}.`);
    }
  };
  return Object.fromEntries(Object.entries(readConfig(root).vars as object).map(read));
}

/** What a laptop can live with and a public site cannot. */
export function checkForCloudflare(settings: Settings): void {
  // Cloudflare serves over HTTPS, and such a page loads no image over plain HTTP, without a word to the player.
  if (/^http:/i.test(settings.TILE_URL ?? "")) {
    throw new BadSetting(
      "TILE_URL in wrangler.toml must begin with https://, or the deployed site's maps would have no tiles.",
    );
  }
  if ("CREATE_PASSPHRASE" in settings) {
    throw new BadSetting(
      "Take CREATE_PASSPHRASE out of wrangler.toml, where anyone who sees the repository can read it. Add a new one as a secret in Cloudflare's dashboard.",
    );
  }
}
