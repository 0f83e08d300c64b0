import type { texts } from "./texts.ts";

export default {
  toMatch: "Ir para a partida",
  damaged: {
    title: "Não foi possível ler este código",
    detail: "Lê-o outra vez, ou escreve no ecrã da tua equipa o código que está impresso por baixo.",
  },
  noSeat: {
    title: "Este navegador não está na partida",
    detail:
      "Este cartaz faz parte de um jogo de Territórios. Se estás a jogar, lê o bilhete da tua equipa e depois outra vez o cartaz. Se tens o jogo aberto noutro navegador ou aplicação, escolhe lá este local e escreve este código:",
  },
  follower: {
    title: "É o capitão que começa o desafio",
    detail: "Este telemóvel só acompanha a equipa. O capitão lê o cartaz, ou escreve este código:",
  },
  official: {
    title: "Este cartaz é da tua partida",
    detail: "A equipa que o ler começa o desafio do local. Este navegador gere a partida, por isso nada aconteceu.",
  },
  notStarted: {
    title: "A partida ainda não começou",
    detail: "Nada aconteceu. Lê o cartaz outra vez quando a partida estiver a decorrer e este local estiver em jogo.",
  },
  otherMatch: {
    title: "Este código foi impresso para outra partida",
    detail: "A tua ainda não começou, e nada mudou nela.",
  },
  over: { title: "A partida terminou", detail: "Este cartaz já não começa nenhum desafio." },
} satisfies ReturnType<typeof texts>;
