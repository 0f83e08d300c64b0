/** The id of the map that the site offers first. It stands apart so that a page can name it without loading the map book. */
export const DEFAULT_MAP = "lagoon";
