/** The headers of every page. Images may come from any HTTPS address, since the map's tile server is a setting. */
export function pageHeaders(frameAncestors: string | null = "'none'"): Record<string, string> {
  const policy = [
    "default-src 'self'",
    "img-src 'self' data: blob: https:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(frameAncestors === null ? [] : [`frame-ancestors ${frameAncestors}`]),
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
  };
}
