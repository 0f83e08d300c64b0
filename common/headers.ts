interface Framing {
  /** Who may frame the page, as a source list. Null is anyone. */
  ancestors: string | null;
  /** The site's own origin. */
  origin: string;
}

/** The headers of every page. Images may come from any address, since the map's tile server is a setting. */
export function pageHeaders(framing?: Framing): Record<string, string> {
  // In a sandboxed frame, Safari matches 'self' with nothing, so the origin and its socket's are named as well.
  const named = framing ? ` ${framing.origin} ${framing.origin.replace("http", "ws")}` : "";
  const ancestors = framing ? framing.ancestors : "'none'";
  const policy = [
    `default-src 'self'${named}`,
    // Web workers start from a blob, which is all that a sandboxed frame allows. 'self' is for the service worker.
    "worker-src 'self' blob:",
    "img-src 'self' data: blob: https: http:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(ancestors === null ? [] : [`frame-ancestors ${ancestors}`]),
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
  };
}
