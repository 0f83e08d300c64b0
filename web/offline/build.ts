export const BUILD_FILE = "/build.json";

export interface SiteBuild {
  /** Changes with any script or style. Each page carries its own as `data-build`. */
  id: string;
  /** The files that each page, by its address, and each game's screen, by its id, may need. */
  parts: Record<string, string[]>;
}

/** The built page that every /m/:id is served from. */
export const MATCH_PAGE = "/match";

export const addressOf = ({ path }: { path: string }): string => path.replace(/index$/, "");
