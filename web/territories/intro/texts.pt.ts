import type { texts } from "./texts.ts";

export default {
  title: "Como se joga",
  goal: (bots, time) =>
    `É uma corrida contra ${bots === 1 ? "um bot" : `${bots} bots`}, sem turnos. Ao fim de ${time}, ganha quem tiver mais pontos.`,
  pick: (time) => `Escolhe um território e resolve o enigma. Tens ${time} e uma tentativa.`,
  conquer: "Se acertares primeiro, os pontos são teus. Se errares, tentas noutro lado.",
  trumps: "Cada conquista dá um trunfo. O Roubo tira um território a um rival, e o Escudo bloqueia um dos teus.",
  start: "Pôr o relógio a contar",
} satisfies ReturnType<typeof texts>;
