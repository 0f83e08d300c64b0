import type { texts } from "./texts.ts";

export default {
  board: "Tabuleiro",
  ownBoard: "O meu tabuleiro",
  sameBoard: "Todas as mesas usam este tabuleiro, por isso um desafio pode repetir-se noutra ronda.",
  writeBoard: "Escreve o teu",
  asItIs: (name) => `${name}, como está`,
} satisfies ReturnType<typeof texts>;
