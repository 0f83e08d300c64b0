import { pageHeaders } from "../../common/headers.ts";

const RULES: Record<string, Record<string, string>> = {
  // A sandboxed frame has no origin, so it fetches even our own scripts and fonts across origins.
  "/*": { ...pageHeaders(), "Access-Control-Allow-Origin": "*" },
  "/assets/*": { "Cache-Control": "public, max-age=31536000, immutable" },
};

/** The `_headers` file, which covers static files only. The Worker sets the same on its own pages. */
export const headersFile = (): string =>
  Object.entries(RULES)
    .flatMap(([path, headers]) => [path, ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`)])
    .join("\n");
