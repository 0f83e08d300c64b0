import type { texts } from "./texts.ts";

export default {
  ownTab: "Abrir noutro separador",
  playAt: "Para jogar, vai a",
  sitIn: (seat) => `Ocupar ${seat}`,
  orWatch: "Ou fica só a assistir: a partida vai aparecer aqui.",
  willBegin: "A partida aparece aqui assim que começar.",
  play: "Jogar",
  resume: "Voltar à tua partida",
  replaceSure: "A tua partida ainda não acabou. Se começares outra, esta página deixa de te levar até ela.",
  startAnother: "Começar outra",
  playAnother: "Jogar uma nova partida",
  withFriends: "Convidar amigos",
  noAccount: "Grátis e sem conta.",
  rules: "Como se joga",
} satisfies ReturnType<typeof texts>;
