/** What a private link carries in its fragment: a seat's token, one that only sees, or the host's. */
export interface LinkKeys {
  token?: string;
  view?: string;
  host?: string;
}

/** A match's address from the site's root. Tokens go in the fragment, which browsers never send. */
export function matchPath(id: string, keys: LinkKeys = {}): string {
  const pairs = Object.entries(keys).flatMap(([name, token]) => (token ? [`${name}=${token}`] : []));
  return `/m/${id}${pairs.length > 0 ? `#${pairs.join("&")}` : ""}`;
}

/** The lobby's requests carry the host's token here, beside a seat's in `Authorization`. */
export const HOST_HEADER = "Bandeira-Host";
