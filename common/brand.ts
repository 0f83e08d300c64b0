/** What the build draws. `scripts/brand/` then puts a site's own name and colour in their place. */
export const DEFAULT_BRAND = { name: "Bandeira", accent: "#ffc93c" } as const;
