import type { texts } from "./texts.ts";

const TEAM = { red: "equipa vermelha", blue: "equipa azul" };

export default {
  result: "Resultado",
  youWon: "O palco é teu",
  youLost: "Não foi a tua noite",
  thatsAWrap: "Fim da emissão",
  wins: (team) => `Vitória ${team === "red" ? "vermelha" : "azul"}!`,
  sharedWin: "Vitória partilhada!",
  annulled: "Partida anulada",
  fame: "de Fama",

  byHost: "O organizador terminou a partida mais cedo.",
  byRuling: "Ficou decidido assim, seja qual for a Fama.",
  noWinner: "Ninguém ganha, e a Fama não conta.",
  resigned: (loser) => `A ${TEAM[loser]} desistiu.`,
  superstar: (team, fame) => `A ${TEAM[team]} chegou a Superstar, aos ${fame} de Fama.`,
  bothSuperstars: (fame) => `As duas equipas chegaram a Superstar (${fame} de Fama) no mesmo instante.`,
  secondCapture: (team) => `A ${TEAM[team]} capturou a bandeira pela segunda vez, o que dá logo a vitória.`,
  lastRound: (team) => `A ${TEAM[team]} capturou a bandeira duas vezes, por isso essa ronda foi a última.`,
  bothCaptured: "As duas equipas capturaram a bandeira duas vezes, por isso essa ronda foi a última.",
  supply: "Jogou-se o último turno.",
  byFame: (team, lead) => `A ${TEAM[team]} terminou com mais ${lead} de Fama.`,
  byCaptures: (team, most, fewer) =>
    `Com a Fama empatada, a ${TEAM[team]} ganha nas fichas de Captura, ${most} a ${fewer}.`,
  byHq: (team, most, fewer) =>
    `Com a Fama e as capturas empatadas, a ${TEAM[team]} ganha nas fichas de Evento QG, ${most} a ${fewer}.`,
  level: "As equipas empataram na Fama, nas fichas de Captura e nas fichas de Evento QG.",

  nextLevel: (level) => `Nível seguinte: ${level}`,
  review: "Analisar com o treinador",
  watchReplay: "Ver a repetição",
  seeBoard: "Ver o tabuleiro",
  bySource: "De onde veio a Fama",
  source: "Origem",
  tokens: (count) => (count === 1 ? "1 ficha" : `${count} fichas`),
  noFame: "Ninguém pontuou.",
  overTime: "A corrida à Fama",
  turnAxis: "turno",
  chartInWords: (points) =>
    `A Fama ao longo da partida. ${points.map(({ turn, red, blue }) => `Turno ${turn}: Vermelho ${red}, Azul ${blue}.`).join(" ")}`,
  cast: "O elenco",
  player: "Jogador",
  feats: { captures: "Capturas", reloads: "RELOADs", injuries: "Feriu", runs: "Passos" },
  highlights: "Melhores momentos",
  turn: (turn) => `Turno ${turn}`,
  captured: (name) => `${name} captura a bandeira`,
  reloaded: (name, victim) => `${name} causa RELOAD a ${victim}`,
} satisfies ReturnType<typeof texts>;
