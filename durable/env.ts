/** The bindings and settings of wrangler.toml. */
export interface Env {
  MATCHES: DurableObjectNamespace;
  EVENTS: DurableObjectNamespace;
  PUSH_KEYS: DurableObjectNamespace;
  SAVES: DurableObjectNamespace;
  ASSETS: Fetcher;
  CREATIONS: RateLimit;
  GUESSES: RateLimit;
  BUILD: { id: string };
  KEEP_FINISHED_DAYS: string;
  KEEP_IDLE_DAYS: string;
  TILE_URL: string;
  TILE_ATTRIBUTION: string;
  FRAME_ANCESTORS: string;
  PUSH_ORIGINS: string;
  SITE_NAME: string;
  /** A secret. Unset or empty, anyone may create matches and events. */
  CREATE_PASSPHRASE?: string;
  /** Set by the `bandeira` command, where no Cloudflare stands between a client and the Worker. */
  LAPTOP?: string;
  /** Set by `--unlimited`: no rate limits, for load tests. */
  UNLIMITED?: string;
}
