import type { texts } from "./texts.ts";

export default {
  title: "Frase-passe",
  why: "Para criar aqui uma partida ou um torneio é precisa uma frase-passe. Pede-a a quem gere este site. Só a escreves uma vez.",
  changed: "A frase-passe deste site mudou. Pede a nova a quem o gere.",
  joining: "Para entrar numa partida, basta o link.",
  empty: "Escreve a frase-passe.",
  go: "Continuar",
} satisfies ReturnType<typeof texts>;
