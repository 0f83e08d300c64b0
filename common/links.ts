/** What a private link carries in its fragment: a seat's token, one that only sees, or the host's. */
export interface LinkKeys {
  token?: string;
  view?: string;
  host?: string;
}

/** Tokens go in the fragment, which browsers never send. */
export function fragmentOf({ token, view, host }: LinkKeys): string {
  const pairs = Object.entries({ token, view, host }).flatMap(([name, key]) => (key ? [`${name}=${key}`] : []));
  return pairs.length > 0 ? `#${pairs.join("&")}` : "";
}

/** Leaves out what a chat adds after a link, such as a bracket. A key that was cut off whole is an empty string. */
export function keysIn(fragment: string): LinkKeys {
  const pairs = new URLSearchParams(fragment.slice(1));
  const [token, view, host] = ["token", "view", "host"].map((name) => pairs.get(name)?.match(/^[\w.~+/=-]*/)?.[0]);
  return { token, view, host };
}

/** A match's address from the site's root. */
export const matchPath = (id: string, keys: LinkKeys = {}): string => `/m/${id}${fragmentOf(keys)}`;

/** The lobby's requests carry the host's token here, beside a seat's in `Authorization`. */
export const HOST_HEADER = "Bandeira-Host";
