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
  /** An app that is installed from this page starts at the address that it had, and not at the home page. */
  startsApp?: boolean;
  /**
   * For a page that strangers open by link: the modules, reached by `import()`, of which it opens with one. Such a page
   * is bundled alone, and the Worker names the scripts of its view and language in its head.
   */
  views?: Record<string, string>;
  /** What else such a page may ask a listing for. The rest of each listing is left out of its bundle. */
  alsoLoads?: string[];
}
