import { LISTINGS } from "./games.ts";
import type { PageSpec } from "./page.ts";

export const PAGES: PageSpec[] = [
  {
    path: "/index",
    module: "home/Home.tsx",
    title: "Team games from a link",
    theme: "dark",
    prerender: true,
    offline: true,
  },
  { path: "/match", module: "match/MatchPage.tsx", title: "Match", theme: "dark", offline: true },
  { path: "/404", module: "shell/DeadLink.tsx", title: "This link leads nowhere", theme: "dark", prerender: true },
  ...LISTINGS.flatMap(({ pages }) => pages),

  // Embeds
  { path: "/embed-match", module: "embed/MatchFrame.tsx", title: "Match", theme: "dark" },
  { path: "/embed-score", module: "embed/ScoreFrame.tsx", title: "Score", theme: "dark" },
  { path: "/embed-play", module: "embed/PlayFrame.tsx", title: "Play", theme: "dark" },

  // Events
  { path: "/events/new", module: "event/create/NewEvent.tsx", title: "Run a tournament", theme: "dark" },
  { path: "/event", module: "event/EventPage.tsx", title: "Event", theme: "dark" },
  { path: "/embed-event", module: "event/EventEmbed.tsx", title: "Event", theme: "dark" },
];
