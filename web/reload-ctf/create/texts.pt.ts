import { CLOCKS } from "../../../rules/reload-ctf/numbers.ts";
import type { texts } from "./texts.ts";

export default {
  title: "Nova partida de RELOAD",
  map: "Escolhe a ilha",
  groups: {
    roomy: { name: "Mapas amplos", about: "Há tempo para equipar, flanquear e defender." },
    quick: { name: "Mapas rápidos", about: "As bandeiras estão ao alcance desde a primeira ronda." },
  },
  customMap: "O teu mapa",
  customAbout: "Feito no editor de mapas.",
  customUnplayable: "Este mapa ainda não dá para jogar.",
  brokenLink: "O mapa desta ligação está incompleto. Pede a ligação outra vez.",
  drawMap: "Desenha o teu mapa",
  editMap: "Editar o teu mapa",
  options: "Define as regras",
  characters: {
    legend: "Personagens",
    draft: ["Com habilidades", "Cada jogador escolhe uma de duas personagens, cada uma com o seu truque."],
    none: ["Todas iguais", "Ninguém tem habilidades. É a forma mais simples de começar."],
  },
  secondCapture: {
    legend: "A segunda captura",
    fame: ["Fecha a ronda", "Joga-se a ronda até ao fim e ganha quem tiver mais Fama."],
    wins: ["Ganha logo", "Ganha a primeira equipa a capturar duas vezes, seja qual for a Fama."],
  },
  clock: {
    legend: "Relógio de turno",
    none: ["Nenhum", "Cada um demora o que quiser."],
    live: ["Em direto", `${CLOCKS.live.turn / 1000} segundos por turno. Um bot joga por quem esgotar o tempo.`],
    daily: ["Um dia por turno", "Joga quando puderes. Um bot joga por quem deixar passar um dia."],
  },
  hints: {
    legend: "Dicas",
    on: ["Com dicas", "Qualquer jogador pode perguntar o que faria o treinador."],
    off: ["Sem dicas", "Cada um descobre as suas jogadas."],
  },
  fame: "Valores de Fama e Superstar",
  fameAbout: "A equipa que chegar a Superstar ganha logo. Se tens a caixa do jogo, usa os números das fichas.",
  changed: "alterados",
  superstar: "Superstar",
  outOfRange: (min, max) => `Um número inteiro de ${min} a ${max}.`,
  reset: "Repor os valores deste mapa",
  friends: "Jogar com amigos",
  oneFriend: "Jogar com um amigo",
  bots: "Jogar contra bots",
  level: "Nível dos bots",
} satisfies ReturnType<typeof texts>;
