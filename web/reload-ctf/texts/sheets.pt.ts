import { counted } from "./effects.ts";
import type { sheetTexts } from "./sheets.ts";

export default {
  fight: { ranged: "Tiroteio", close: "Corpo a corpo" },
  rolled: "lançou",
  verdicts: {
    cancelled: "anulam",
    skull: "fere",
    removed: "desvia",
    beaten: "fere",
    small: "ligeiro",
    held: "aguenta",
    tie: "empate",
    spare: "sobra",
  },
  scene: {
    missed: "Falhou!",
    blocked: "Aguentou!",
    grazed: "De raspão",
    unhurt: "Escapou",
    stunned: "Atordoamento",
    won: "Desarmada!",
    tied: "Não sai daqui!",
  },
  bonus: "Ativou o bónus da arma:",
  armour: (name, count) => `A armadura de ${name} trava ${count}.`,
  skullRule: "Uma caveira a mais transforma o dado mais baixo num ferimento.",
  smallRule: "Um ferimento ligeiro só baixa 1 ao dado mais baixo, a não ser que seja um 1.",
  carryOn: "Continuar",
  offBoard: "Fora da ilha até ao seu próximo turno.",
  carrying: "Leva a bandeira.",
  inStealth: "Com furtividade: só leva tiros da própria casa.",
  stunned: "Atordoamento: corre menos uma vez.",
  nothing: "Ainda nada.",
  fame: "Fama",
  source: "Ganha-se com",
  ending: ({ superstar, turnsLeft, secondCapture }) =>
    `Chega a ${superstar} de Fama para ganhar logo como Superstar. Senão, ganha quem tiver mais Fama daqui a ${counted(turnsLeft, "turno")}. A segunda captura de uma equipa ${secondCapture === "wins" ? "ganha logo" : "faz dessa ronda a última"}.`,
  rules: "Ler as regras",
} satisfies ReturnType<typeof sheetTexts>;
