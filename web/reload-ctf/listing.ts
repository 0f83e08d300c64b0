import type { Listing } from "../listing.ts";

export const reloadCtf: Listing = {
  id: "reload-ctf",
  theme: "dark",
  steps: true,
  offline: true,
  followers: false,
  screen: () => import("./screen.tsx"),
  pitch: {
    en: "Two against two on a televised island. Every die you spend to move is a die you defend with.",
    pt: "Dois contra dois numa ilha em direto. Cada dado que gastas a agir é um dado com que te defendes.",
  },
  facts: [{ en: "1 to 4 players", pt: "1 a 4 jogadores" }, "20 min", { en: "Dice and hexes", pt: "Dados e hexágonos" }],
  friends: { label: { en: "Play with friends", pt: "Jogar com amigos" } },
  alone: { label: { en: "Play against bots", pt: "Jogar contra bots" }, seats: ["red1", "red2"], levels: true },
  rules: "/rules/reload-ctf",
  links: [
    { path: "/reload-ctf/tutorial", label: { en: "Learn in 5 minutes", pt: "Aprender em 5 minutos" } },
    { path: "/reload-ctf/new", label: { en: "Maps and options", pt: "Mapas e opções" } },
    { path: "/reload-ctf/editor", label: { en: "Map editor", pt: "Editor de mapas" } },
  ],
  hostLinks: [],
};
