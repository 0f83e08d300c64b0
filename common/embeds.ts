/** The parameters of a frame's address, which are also the attributes of `<bandeira-match>` and `<bandeira-event>`. */
export const SETTINGS = ["lang", "theme", "accent", "background", "watch", "transport"] as const;

/** One thing to show: a match, a game for each visitor to start, or an event. */
export type Embed = Partial<Record<"match" | "game" | "event" | "view" | (typeof SETTINGS)[number], string>>;

/** Heights in pixels for a frame that cannot size itself. */
export const HEIGHTS = { table: 640, poster: 400, score: 210 } as const;

export function embedPath(embed: Embed): string {
  const { match = "", game, event, view } = embed;
  const part = encodeURIComponent;
  let path = `${part(match)}${match && view === "score" ? "/score" : ""}`;
  if (event) path = `e/${part(event)}`;
  else if (game && !match) path = `play/${part(game)}`;
  const query = new URLSearchParams();
  // With its game named, a frame fetches the game's scripts before it has heard from the match.
  if (match && game && !event && view !== "score") query.set("game", game);
  for (const name of SETTINGS) if (embed[name] !== undefined) query.set(name, embed[name]);
  return `/embed/${path}${String(query) && "?"}${query}`;
}

/** Location for Territories, the Copy buttons, and an event's projector mode. */
export const FRAME_ALLOW = "geolocation; clipboard-write; fullscreen";
