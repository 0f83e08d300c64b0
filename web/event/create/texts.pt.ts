import type { texts } from "./texts.ts";

const some = (count: number, noun: string): string => `${count}\u00a0${noun}${count === 1 ? "" : "s"}`;

export default {
  title: "Organizar um torneio",
  lead: "Cola a lista das equipas, ou deixa-as inscrever-se. Cada uma recebe um link para todo o evento, e os resultados chegam sozinhos.",
  name: "Nome do evento",
  nameExample: "Taça de Verão",
  game: "Jogo",
  format: "Formato",
  formats: { knockout: "Eliminatórias", "round-robin": "Todos contra todos", swiss: "Suíço" },
  formatHow: {
    swiss:
      "Ninguém vai para casa. Cada ronda junta equipas com pontos parecidos, e quem chega tarde entra na seguinte.",
    knockout: "Quem perde sai. As primeiras equipas da lista ficam com as folgas e só se cruzam no fim.",
    "round-robin": "Todos jogam uma vez contra todos. Com um número ímpar, cada equipa folga uma ronda.",
  },
  teams: "Equipas, uma por linha",
  teamsExample: "Lobos\nÁguias\nOs Vizinhos\nLata Velha (bot difícil)",
  teamsHow: "Para um bot, escreve (bot), (bot fácil), (bot difícil) ou (bot perito) depois do nome.",
  addBot: "Juntar um bot",
  outline: (teams, matches, rounds, byes) =>
    `${teams} equipas: ${some(matches, "partida")} em ${some(rounds, "ronda")}${byes > 0 ? `, com ${some(byes, "folga")}` : ""}.`,
  faults: {
    "too-few-teams": (limit) => `Um evento precisa de pelo menos ${limit} equipas.`,
    "too-many-teams": (limit, count) => `Este formato aceita até ${limit} equipas, e a lista tem ${count}.`,
    "duplicate-team": (name) => `«${name}» aparece duas vezes na lista. Cada equipa precisa de um nome só seu.`,
    "name-too-long": (name, longest) => `«${name}» é demasiado comprido. Um nome tem no máximo ${longest} caracteres.`,
  },
  rounds: "Rondas",
  mostRounds: (teams, most) => `Com ${teams} equipas, o máximo é ${most}.`,
  enough: "As que bastem para haver um vencedor",
  topCut: "Acabar com eliminatórias",
  noCut: "Não",
  top: (size) => `Top ${size}`,
  signUp: "As equipas inscrevem-se sozinhas",
  capacity: "Vagas",
  waitingList: "Ter lista de espera",
  approval: "Eu aprovo cada inscrição",
  gathers: "As equipas inscrevem-se na página do evento. As que puseres aqui já têm vaga.",
  timetable: "Horário e mesas",
  startsAt: "Começa em",
  zone: (zone) => `No teu fuso horário, ${zone}. Cada pessoa vê-o no seu, e nada começa antes.`,
  roundMinutes: "Minutos de uma ronda à seguinte",
  shortRounds: (minutes) =>
    `Uma partida dura cerca de ${minutes} minutos, por isso as rondas seguintes começariam atrasadas.`,
  atOnce: "Assim que puder",
  addBreak: "Juntar um intervalo",
  removeBreak: "Tirar este intervalo",
  breakName: "Intervalo",
  afterRound: "Após a ronda",
  minutes: "Minutos",
  grace: "Minutos até à falta de comparência",
  never: "Nunca",
  cardboard: "Jogamos com o jogo de cartão, e indicamos os resultados",
  create: "Criar o evento",
} satisfies ReturnType<typeof texts>;
