import type { texts } from "./texts.ts";

export default {
  title: "Jogos de equipa a partir de um link",
  headline: "Envia um link. Joguem juntos.",
  lead: "Dois jogos de equipa para telemóveis e ecrãs grandes. Sem conta e sem instalar nada.",
  level: "Bots",
  rules: "Regras",
  yours: "As tuas partidas",
  status: {
    lobby: "Por começar",
    playing: "A decorrer",
    finished: "Terminada",
  },
  outcome: { won: "Ganhaste", shared: "Vitória partilhada", lost: "Perdeste" },
  whenLastSeen: (status) => `${status} na última visita`,
  yourTurn: "É a tua vez",
  left: (time) => `tens ${time}`,
  starts: (when) => `Começa ${when}`,
  you: "Tu",
  playingAs: (name) => `Jogas como ${name}`,
  rename: "Mudar o nome",
  giveName: "Dizer o teu nome",
  nameForNext: "Para as próximas partidas",
  keepName: "Ficar com este nome",
  restore: "Trazer lugares guardados",
  record: ["Contra", "Vitórias", "Empates", "Derrotas"],
  bots: (level) => `Bots, nível ${level}`,
  showAll: (count) => `Mostrar as ${count}`,
  unofficial:
    "RELOAD é um jogo de tabuleiro de François Rouzé e Jean-Marc Tribet, publicado pela Kolossal Games. Esta mesa não é oficial.",
} satisfies ReturnType<typeof texts>;
