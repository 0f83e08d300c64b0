import { LOBBY_VIEW } from "../common/opening.ts";
import { LISTINGS } from "./games.ts";
import type { PageSpec } from "./page.ts";

const eachGames = (module: string): Record<string, string> =>
  Object.fromEntries(LISTINGS.map(({ id }) => [id, `${id}/${module}`]));

const MATCH_VIEWS = { [LOBBY_VIEW]: "match/lobby/Lobby.tsx", ...eachGames("screen.tsx") };

export const PAGES: PageSpec[] = [
  {
    path: "/index",
    module: "home/Home.tsx",
    title: "Team games from a link",
    theme: "dark",
    prerender: true,
    offline: true,
  },
  { path: "/match", module: "match/MatchPage.tsx", title: "Match", theme: "dark", offline: true, views: MATCH_VIEWS },
  { path: "/seats", module: "seats/SeatsPage.tsx", title: "Your seats", theme: "dark", offline: true, startsApp: true },
  { path: "/404", module: "shell/DeadLink.tsx", title: "This link leads nowhere", theme: "dark", prerender: true },
  ...LISTINGS.flatMap(({ pages }) => pages),

  // Embeds
  { path: "/embed-match", module: "embed/MatchFrame.tsx", title: "Match", theme: "dark", views: MATCH_VIEWS },
  { path: "/embed-score", module: "embed/ScoreFrame.tsx", title: "Score", theme: "dark", views: {} },
  {
    path: "/embed-play",
    module: "embed/PlayFrame.tsx",
    title: "Play",
    theme: "dark",
    views: eachGames("Poster.tsx"),
    alsoLoads: Object.values(eachGames("intro/Intro.tsx")),
  },

  // Events
  { path: "/events/new", module: "event/create/NewEvent.tsx", title: "Run a tournament", theme: "dark" },
  { path: "/event", module: "event/EventPage.tsx", title: "Event", theme: "dark" },
  { path: "/embed-event", module: "event/EventEmbed.tsx", title: "Event", theme: "dark", views: {} },
];
