import {
  DICE,
  FAME,
  LAST_TURN,
  RELOAD_AT,
  SPACES,
  SUPERSTAR,
  TURNS_PER_ROUND,
} from "../../../../rules/reload-ctf/numbers.ts";
import type en from "./en.ts";

export default {
  title: "Aprende RELOAD em cinco minutos",
  progress: (chapter, of) => `Parte ${chapter} de ${of}`,
  chapters: {
    run: "Correr",
    loot: "Saquear",
    defence: "Defender",
    fight: "Lutar",
    flag: "Apanhar a bandeira",
    pass: "Passá-la",
    capture: "Capturar",
  },
  lessons: {
    respawn: ["És da equipa vermelha e queres a bandeira azul.", "Toca no QG vermelho e confirma para entrar."],
    run: [`Tens ${DICE} dados, e cada ação gasta um.`, "Toca na Aldeia e Corre para lá."],
    crate: [`Esse dado mostra agora ${SPACES.run[0]}. E há aqui uma caixa!`, "Toca nela e Saqueia-a."],
    keep: ["Ficas com uma de duas cartas.", "Escolhe a Pistola de Plasma."],
    advance: ["Cada corrida deixa um dado mais baixo do que a anterior.", "Corre para a casa seguinte."],
    rest: ["Sobram-te dois dados. Compensa poupar alguns.", "Toca em Terminar turno."],
    line: [
      "O 4, o 3 e o 2 que gastaste são agora a tua defesa. Os dois que poupaste lançam-se se te atacarem.",
      "Aí vem o Azul.",
    ],
    held: [
      "Maior dado contra maior dado. O teu 3 e o teu 2 ganharam: dois ferimentos para o Azul 1.",
      "Hora de ripostar.",
    ],
    charge: ["Agora és o Vermelho 2. Podes correr várias casas de uma vez.", "Toca na casa do Azul 1 e Corre."],
    close: ["Antes de atacar, vês sempre as probabilidades.", "Toca no Azul 1 e Luta."],
    reloaded: [
      `${RELOAD_AT} ferimentos são um RELOAD: o Azul 1 sai da ilha e tu ganhas Fama.`,
      "Toca em Terminar turno.",
    ],
    guard: [
      `Ganha quem tiver mais Fama. Daqui em diante, acabar o turno com a bandeira no QG vale ${FAME.hq}.`,
      "O Azul 2 fica de guarda.",
    ],
    equip: ["O Vermelho 1 recuperou os dados. Equipa-te antes de gastar algum.", "Equipa a Pistola de Plasma."],
    shoot: ["Quem dispara nunca se fere.", "Toca no Azul 2 e Dispara."],
    raid: ["O guarda está ferido, e não te pode barrar o caminho.", "Corre para o QG azul."],
    flag: ["Levar a bandeira ocupa uma mão.", "Toca na bandeira e Saqueia-a."],
    escape: ["É tua! O teu colega está na casa ao lado.", "Corre de volta ao Vermelho 2."],
    pass: ["O Vermelho 2 joga antes de ti, e passar não gasta dados.", "Toca na tua casa e passa a bandeira."],
    handover: ["Se quem a leva sofrer RELOAD, a bandeira cai.", "Toca em Terminar turno."],
    back: ["Ninguém fica de fora muito tempo.", "Vê o Azul 1 voltar com uma carta nova."],
    home: ["O caminho está livre.", "Corre com a bandeira até ao teu QG."],
    capture: ["Falta só um dado.", "Toca no teu QG e captura a bandeira."],
  },
  captured: [`Captura! São ${FAME.capture} de Fama, o maior prémio do jogo.`, "Já sabes jogar."],
  next: "Seguinte",
  doIt: "Faz por mim",

  ready: "Já podes entrar em direto",
  recap: {
    star: `Ganha quem tiver mais Fama ao fim de ${LAST_TURN / TURNS_PER_ROUND} rondas, ou da ronda de uma segunda captura. Quem chegar a ${SUPERSTAR.default} ganha logo.`,
    trap: "Também podes Curar, e Construir muros, armadilhas e um esconderijo. Cada personagem tem o seu truque.",
    crate: "Toca em qualquer coisa para saber o que faz. A Dica sugere uma jogada, e Desfazer volta atrás.",
  },
  playBots: "Jogar contra bots",
  playFriends: "Jogar com amigos",
  rules: "Ler as regras completas",
  again: "Repetir o tutorial",
} satisfies typeof en;
