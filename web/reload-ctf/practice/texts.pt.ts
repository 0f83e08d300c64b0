import type { texts } from "./texts.ts";

export default {
  practice: "Treino, não guardado",
  from: (turn, team) => `${team}, desde o turno ${turn}`,
  level: "Nível dos bots. Mudá-lo recomeça o treino",
  restart: "Recomeçar",
  again: "Tentar outra vez",
  leave: "Sair do treino",
  won: "Desta vez ganhaste!",
  lost: "Os bots ganharam.",
  shared: "Vitória partilhada.",
  neverBegan: "Esta partida acabou antes do primeiro turno, por isso não há de onde jogar.",
} satisfies ReturnType<typeof texts>;
