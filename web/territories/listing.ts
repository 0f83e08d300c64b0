import type { Text } from "../../rules/game.ts";
import type { Judge, Options } from "../../rules/territories/types.ts";
import type { Listing } from "../listing.ts";
import { span } from "./format.ts";

/** A board of typed answers is also made with `honour`, so saying that could mislead. */
const JUDGING: Partial<Record<Judge, Text>> = {
  rival: { en: "The other team judges", pt: "Avalia a outra equipa" },
  referee: { en: "A referee judges", pt: "Avalia um árbitro" },
};

/** The outdoor clocks are cut down to the pace of a puzzle, and a second trump makes the first minutes livelier. */
const ALONE = {
  board: "sofa",
  minutes: 8,
  startingCards: 2,
  challengeMinutes: 2,
  barMinutes: 2,
  secondChanceMinutes: 0.5,
  shuffleMinutes: 0.5,
  closingMinutes: 1,
};

function terms({ minutes, challengeMinutes, judge, moveOn, arrivalMetres, photos, deck }: Options): Text[] {
  return [
    { en: `${span(minutes)} to play`, pt: `${span(minutes)} de jogo` },
    challengeMinutes < minutes && {
      en: `${span(challengeMinutes)} for a challenge`,
      pt: `${span(challengeMinutes)} por desafio`,
    },
    JUDGING[judge],
    moveOn && { en: "Walk on while a claim waits", pt: "Segue caminho enquanto esperas" },
    arrivalMetres > 0 && { en: "Your phone confirms arrival", pt: "O telemóvel confirma a chegada" },
    photos && { en: "Claims take a photo", pt: "Prova com fotografia" },
    Object.values(deck).every((copies) => copies === 0) && { en: "No trumps", pt: "Sem trunfos" },
  ].filter((term) => term !== false && term !== undefined);
}

export const territories: Listing = {
  id: "territories",
  name: { en: "Territories", pt: "Territórios" },
  theme: "light",
  steps: false,
  followers: true,
  officials: true,
  cardboard: false,
  belongings: () => import("./organiser/library/carry.ts"),
  screen: () => import("./screen.tsx"),
  poster: () => import("./Poster.tsx"),
  eventForm: () => import("./event/form.tsx"),
  eventQueue: () => import("./event/Queue.tsx"),
  pitch: {
    en: "Up to twelve teams race to conquer a town, a park or a party, one challenge at a time, with four trumps to turn it round.",
    pt: "Até doze equipas correm para conquistar uma cidade, um parque ou uma festa, desafio a desafio, com quatro trunfos para virar o jogo.",
  },
  facts: [
    { en: "2 to 12 teams, any size", pt: "2 a 12 equipas, de qualquer tamanho" },
    { en: "Outdoors or on the sofa", pt: "Na rua ou no sofá" },
  ],
  friends: { label: { en: "Organise a game", pt: "Organizar um jogo" }, path: "/territories/new" },
  alone: {
    label: { en: "Try it alone", pt: "Experimentar a solo" },
    seats: ["red"],
    options: { ...ALONE, open: 4 },
    variants: [{ label: { en: "Try six teams", pt: "Experimentar seis equipas" }, options: { ...ALONE, teams: 6 } }],
    levels: false,
    intro: () => import("./intro/Intro.tsx"),
  },
  terms,
  slow: ({ minutes }: Options) => minutes >= 30,
  minutes: ({ minutes }: Options) => minutes,
  form: "/territories/new",
  rules: "/rules/territories",
  links: [{ path: "/territories/editor", label: { en: "Use your own places", pt: "Usar os teus locais" } }],
  hostLinks: [
    { path: "/territories/print", label: { en: "Print the pack", pt: "Imprimir o material" }, foremost: true },
    { path: "/territories/new", label: { en: "New match on this board", pt: "Nova partida neste tabuleiro" } },
  ],
  pages: [
    {
      path: "/rules/territories",
      module: "territories/rules/RulesPage.tsx",
      title: "How to play Territories",
      offline: true,
      theme: "light",
      prerender: true,
    },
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
      path: "/territories/scan",
      module: "territories/scan/ScanPage.tsx",
      title: "Territories",
      offline: true,
      theme: "light",
    },
    {
      path: "/territories/print",
      module: "territories/organiser/print/PrintPage.tsx",
      title: "Print the pack",
      theme: "light",
    },
  ],
};
