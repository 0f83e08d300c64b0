import type { texts } from "./texts.ts";

export default {
  board: "Tabuleiro",
  ownBoard: "O meu tabuleiro",
  sameBoard: "Todas as mesas usam este tabuleiro, por isso um desafio pode repetir-se noutra ronda.",
  writeBoard: "Escreve o teu",
  minutes: "Minutos por partida",
  judge: "Quem avalia os desafios?",
  judges: { honour: "Cada equipa", rival: "A outra equipa", referee: "Um árbitro" },
} satisfies ReturnType<typeof texts>;
