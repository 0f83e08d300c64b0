export interface PageSpec {
  /** The address, without `.html`. */
  path: string;
  /** A module under web/ whose default export is the page's component. */
  module: string;
  /** For crawlers and the moment before the script runs. */
  title: string;
  theme: "dark" | "light";
  /** The build draws the page into its HTML, so its first draw must use no browser API and no `style` attribute. */
  prerender?: boolean;
  /** Once visited, it reopens with no connection. */
  offline?: boolean;
}
