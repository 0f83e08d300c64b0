import type { Language, Text } from "../../rules/game.ts";
import { DEFAULT_MAP } from "../../rules/reload-ctf/default-map.ts";
import { CLOCKS, FAME, FAME_KINDS, SUPERSTAR } from "../../rules/reload-ctf/numbers.ts";
import type { FameKind, Setup } from "../../rules/reload-ctf/types.ts";
import type { Listing } from "../listing.ts";

const SECONDS = CLOCKS.live.turn / 1000;

const CLOCK_TERMS: Record<Setup["clock"], Text> = {
  none: { en: "No clock", pt: "Sem relógio" },
  live: { en: `${SECONDS} seconds a turn`, pt: `${SECONDS} segundos por turno` },
  daily: { en: "A day a turn", pt: "Um dia por turno" },
};

const WORTH: Record<FameKind, Record<Language, string>> = {
  capture: { en: "A capture", pt: "Uma captura" },
  reload: { en: "A RELOAD", pt: "Um RELOAD" },
  hq: { en: "An HQ event", pt: "Um evento de QG" },
  beacon: { en: "A beacon", pt: "Um sinalizador" },
  injury: { en: "An injury", pt: "Um ferimento" },
  spirit: { en: "Team spirit", pt: "O espírito de equipa" },
  trap: { en: "A trap", pt: "Uma armadilha" },
};

const ON_DEFAULT_MAP = { map: DEFAULT_MAP };

/** The clock, and whatever differs from the rule page. */
function terms({ clock, characters, secondCapture, superstar, fame, hints }: Omit<Setup, "map">): Text[] {
  return [
    CLOCK_TERMS[clock],
    hints === false && { en: "No hints", pt: "Sem dicas" },
    characters === "none" && { en: "No abilities", pt: "Sem habilidades" },
    secondCapture === "wins" && { en: "A second capture wins", pt: "A segunda captura ganha" },
    superstar !== SUPERSTAR.default && {
      en: `Superstar at ${superstar} fame`,
      pt: `Superstar aos ${superstar} de Fama`,
    },
    ...FAME_KINDS.filter((kind) => fame[kind] !== FAME[kind]).map((kind) => ({
      en: `${WORTH[kind].en} is worth ${fame[kind]}`,
      pt: `${WORTH[kind].pt} vale ${fame[kind]}`,
    })),
  ].filter((term) => term !== false);
}

export const reloadCtf: Listing = {
  id: "reload-ctf",
  name: "RELOAD",
  theme: "dark",
  steps: true,
  followers: false,
  officials: false,
  cardboard: true,
  screen: () => import("./screen.tsx"),
  poster: () => import("./Poster.tsx"),
  eventForm: () => import("./event/form.tsx"),
  pitch: {
    en: "Two against two on a televised island. Every die you spend to move is a die you defend with.",
    pt: "Dois contra dois numa ilha em direto. Cada dado que gastas a agir é um dado com que te defendes.",
  },
  facts: [{ en: "1 to 4 players", pt: "1 a 4 jogadores" }, "20 min", { en: "Dice and hexes", pt: "Dados e hexágonos" }],
  friends: { label: { en: "Play with friends", pt: "Jogar com amigos" }, options: ON_DEFAULT_MAP },
  duel: { label: { en: "Play with one friend", pt: "Jogar com um amigo" } },
  alone: {
    label: { en: "Play against bots", pt: "Jogar contra bots" },
    seats: ["red1", "red2"],
    options: ON_DEFAULT_MAP,
    levels: true,
  },
  terms,
  slow: ({ clock }: Setup) => clock === "daily",
  minutes: () => 30,
  form: "/reload-ctf/new",
  rules: "/rules/reload-ctf",
  links: [
    { path: "/reload-ctf/tutorial", label: { en: "Learn in 5 minutes", pt: "Aprender em 5 minutos" } },
    { path: "/reload-ctf/new", label: { en: "Maps and options", pt: "Mapas e opções" } },
    { path: "/reload-ctf/editor", label: { en: "Map editor", pt: "Editor de mapas" } },
  ],
  hostLinks: [],
  pages: [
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
  ],
};
