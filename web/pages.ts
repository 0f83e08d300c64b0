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

  // RELOAD
  {
    path: "/reload-ctf/tutorial",
    module: "reload-ctf/tutorial/Tutorial.tsx",
    title: "Learn RELOAD in five minutes",
    offline: true,
    theme: "dark",
  },
  {
    path: "/rules/reload-ctf",
    module: "reload-ctf/rulebook/Rulebook.tsx",
    title: "The rules of RELOAD: Capture the Flag",
    offline: true,
    theme: "dark",
    prerender: true,
  },
  { path: "/reload-ctf/new", module: "reload-ctf/create/NewMatch.tsx", title: "New RELOAD match", theme: "dark" },
  { path: "/reload-ctf/editor", module: "reload-ctf/editor/Editor.tsx", title: "Map editor", theme: "dark" },

  // Territories
  {
    path: "/rules/territories",
    module: "territories/rules/RulesPage.tsx",
    title: "How to play Territories",
    offline: true,
    theme: "light",
    prerender: true,
  },

  // Organising Territories
  {
    path: "/territories/new",
    module: "territories/organiser/Organiser.tsx",
    title: "Organise a game of Territories",
    theme: "light",
  },
  {
    path: "/territories/editor",
    module: "territories/organiser/editor/page.ts",
    title: "Board editor",
    theme: "light",
  },
  {
    path: "/territories/print",
    module: "territories/organiser/print/PrintPage.tsx",
    title: "Print the pack",
    theme: "light",
  },

  // Embeds
  { path: "/embed-match", module: "embed/MatchFrame.tsx", title: "Match", theme: "dark" },
  { path: "/embed-score", module: "embed/ScoreFrame.tsx", title: "Score", theme: "dark" },
  { path: "/embed-play", module: "embed/PlayFrame.tsx", title: "Play", theme: "dark" },

  // Events
  { path: "/events/new", module: "event/create/NewEvent.tsx", title: "Run a tournament", theme: "dark" },
  { path: "/event", module: "event/EventPage.tsx", title: "Event", theme: "dark" },
  { path: "/embed-event", module: "event/EventEmbed.tsx", title: "Event", theme: "dark" },
];
