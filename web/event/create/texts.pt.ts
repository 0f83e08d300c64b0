import type { texts } from "./texts.ts";

const some = (count: number, noun: string): string => `${count}\u00a0${noun}${count === 1 ? "" : "s"}`;

export default {
  title: "Organizar um torneio",
  lead: "Cola a lista das equipas. Cada uma recebe um link para todo o evento, e os resultados chegam sozinhos.",
  name: "Nome do evento",
  nameExample: "Taça de Verão",
  game: "Jogo",
  format: "Formato",
  formats: { knockout: "Eliminatórias", "round-robin": "Todos contra todos" },
  formatHow: {
    knockout: "Quem perde sai. As primeiras equipas da lista ficam com as folgas e só se cruzam no fim.",
    "round-robin": "Todos jogam uma vez contra todos. Com um número ímpar, cada equipa folga uma ronda.",
  },
  teams: "Equipas, uma por linha",
  teamsExample: "Lobos\nÁguias\nOs Vizinhos\nLata Velha (bot difícil)",
  teamsHow: "Para um bot, escreve (bot), (bot fácil) ou (bot difícil) depois do nome.",
  addBot: "Juntar um bot",
  outline: (teams, matches, rounds, byes) =>
    `${teams} equipas: ${some(matches, "partida")} em ${some(rounds, "ronda")}${byes > 0 ? `, com ${some(byes, "folga")}` : ""}.`,
  faults: {
    "too-few-teams": (limit) => `Um evento precisa de pelo menos ${limit} equipas.`,
    "too-many-teams": (limit, count) => `Este formato aceita até ${limit} equipas, e a lista tem ${count}.`,
    "duplicate-team": (name) => `«${name}» aparece duas vezes na lista. Cada equipa precisa de um nome só seu.`,
    "name-too-long": (name, longest) => `«${name}» é demasiado comprido. Um nome tem no máximo ${longest} caracteres.`,
  },
  create: "Criar o evento",
} satisfies ReturnType<typeof texts>;
