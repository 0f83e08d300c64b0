import type { MapHex } from "../../../rules/reload-ctf/types.ts";
import { counted, listed } from "./effects.ts";
import type { Told, texts } from "./table.ts";

const teams = { red: "Vermelho", blue: "Azul" };
const flags = { red: "bandeira vermelha", blue: "bandeira azul" };
const PLACES = {
  plains: "a planície",
  jungle: "a selva",
  mountain: "a montanha",
  village: "a aldeia",
  tower: "a torre",
  hq: "o QG",
};
const PIECES = { wall: "um muro", trap: "uma armadilha", hideout: "um esconderijo" };

const place = (hex?: MapHex): string =>
  `${PLACES[hex?.terrain ?? "plains"]}${hex?.team ? ` ${teams[hex.team].toLowerCase()}` : ""}`;

const harm: ReturnType<typeof texts>["harm"] = (name, { injuries, reload }, words) =>
  reload
    ? `${name} vai ao chão!`
    : injuries > 0
      ? `${name} sofre ${words.injuries(injuries)}.`
      : `${name} não se fere.`;

const won: ReturnType<typeof texts>["won"] = ({ winners: [winner, shared], reason }) => {
  if (reason === "annulled") return "A partida foi anulada.";
  const outcome = winner && !shared ? `Vitória do ${teams[winner]}` : "A vitória é partilhada";
  if (reason === "ruling") return `${outcome}, por decisão do organizador.`;
  return reason === "host" ? `O organizador terminou a partida. ${outcome}.` : `${outcome}${shared ? "." : "!"}`;
};

const told: Told = {
  lineup: () => "Tudo a postos. Estamos em direto!",
  keep: ({ seat, cards, count }, { who, words }) =>
    `${who(seat)} fica com ${
      cards
        ? listed(
            "pt",
            cards.map((card) => words.cards[card]),
          )
        : counted(count, "carta")
    }.`,
  turn: ({ seat, turn }, { who }) => `Turno ${turn}: ${who(seat)}`,
  respawn: ({ seat }, { who }) => `${who(seat)} aterra na ilha.`,
  equip: ({ seat, card }, { who, words }) => `${who(seat)} equipa ${words.cards[card]}.`,
  unequip: ({ seat, card }, { who, words }) => `${who(seat)} guarda ${words.cards[card]} na mochila.`,
  run: ({ seat, to, portal }, { who, hex }) =>
    `${who(seat)} ${portal ? "atravessa um portal" : "corre"} para ${place(hex(to))}.`,
  teleport: ({ seat, to }, { who, hex }) => `${who(seat)} teletransporta-se para ${place(hex(to))}.`,
  crate: ({ seat, stars }, { who, words }) => `${who(seat)} abre uma caixa de ${words.stars(stars)}.`,
  beacon: ({ seat }, { who }) => `${who(seat)} apanha um sinalizador.`,
  village: ({ seat }, { who }) => `${who(seat)} revista a aldeia.`,
  tower: ({ seat, beacons }, { who }) =>
    `${who(seat)} acende ${counted(beacons, "sinalizador", "sinalizadores")} na torre.`,
  "flag-taken": ({ seat, flag }, { who }) => `${who(seat)} apanha a ${flags[flag]}!`,
  "flag-dropped": ({ seat, flag }, { who }) => `${who(seat)} larga a ${flags[flag]}.`,
  "flag-fell": ({ flag }) => `A ${flags[flag]} cai ao chão.`,
  "flag-passed": ({ from, to }, { who }) => `${who(from)} passa a bandeira a ${who(to)}.`,
  "flag-returned": ({ seat, flag }, { who }) => `${who(seat)} devolve a ${flags[flag]} ao QG.`,
  capture: ({ seat, flag }, { who }) => `${who(seat)} captura a ${flags[flag]}!`,
  "trap-set": ({ seat, sign }, { who, words }) =>
    `${who(seat)} monta uma armadilha${sign ? ` (${words.signs[sign]})` : ""}.`,
  "trap-sprung": ({ seat, picked, sign, outcome, injuries }, { who, words }) =>
    `${who(seat)} joga ${words.signs[picked]} contra ${words.signs[sign]} e ${{ won: "desarma a armadilha", tied: "não se mexe mais neste turno", lost: `sofre ${words.injuries(injuries)}` }[outcome]}.`,
  hideout: ({ seat }, { who }) => `${who(seat)} monta um esconderijo.`,
  walls: ({ seat, edges }, { who }) => `${who(seat)} ergue ${counted(edges.length, "muro")}.`,
  demolish: ({ seat, piece }, { who }) => `${who(seat)} destrói ${PIECES[piece]}.`,
  heal: ({ seat, target, healed }, { who, words }) =>
    healed > 0 ? `${who(seat)} cura ${words.injuries(healed)}${target === seat ? "" : ` de ${who(target)}`}.` : "",
  fight: ({ attacker, target, card, harm: hurt }, { who, words }) =>
    card
      ? `${who(attacker)} dispara com ${words.cards[card]}. ${harm(who(target), hurt.target, words)}`
      : `${who(attacker)} parte para a luta. ${harm(who(target), hurt.target, words)} ${harm(who(attacker), hurt.attacker, words)}`,
  blast: ({ target, injuries }, { who, words }) =>
    `A explosão apanha ${who(target)}${injuries > 0 ? `: ${words.injuries(injuries)}` : ", sem ferir"}.`,
  stun: ({ seat }, { who }) => `${who(seat)} sofre atordoamento.`,
  reload: ({ seat }, { who }) => `${who(seat)} fica fora de combate, perde as cartas e volta no próximo turno.`,
  use: ({ seat, card }, { who, words }) => `${who(seat)} usa ${words.cards[card]}.`,
  give: ({ seat, to, what, card }, { who, words }) =>
    `${who(seat)} dá ${card ? words.cards[card] : what === "card" ? "uma carta" : "um sinalizador"} a ${who(to)}.`,
  "end-turn": ({ seat }, { who }) => `${who(seat)} termina o turno.`,
  "hq-event": ({ team, scored }) => (scored ? "" : `A ${flags[team]} está fora: não há Fama de QG.`),
  fame: ({ team, kind, value }, { words }) => `${teams[team]} +${value} de Fama (${words.fame[kind].name}).`,
  timeout: ({ seats }, { who }) => `Acabou o tempo: um bot joga por ${listed("pt", seats.map(who))}.`,
  result: won,
};

export default {
  teams,
  told,
  harm,
  won,

  island: "A ilha. As setas mudam de casa.",
  position: (row, place) => `Fila ${row}, casa ${place}`,
  carriedBy: (name) => `levada por ${name}`,
  inReach: "Ao teu alcance",
  boardOf: (name) => `Tabuleiro de ${name}`,
  diceOf: (name) => `Dados de ${name}`,
  spacesLeft: (free, all) => `${free} de ${all} espaços livres`,
  noGear: "Ainda sem equipamento",
  allSpent: "Todos gastos",
  equipped: "Equipado",
  bot: (level) => `Bot ${level}`,
  you: "Tu",
  online: "Online",
  offline: "Offline",
  fameOf: (team) => `Fama do ${teams[team]}:`,
  turnsLeft: (count) => (count === 1 ? "último turno" : "turnos"),
  toWin: "meta de Fama",
  headStart: (team, fame) => `O ${teams[team]} começa com ${fame} de Fama, por jogar em segundo.`,
  timeLeft: "Tempo restante",
  log: "O que aconteceu",
  pinged: (name, where) => `${name} aponta para: ${where}`,
  tookBack: (name) => `${name} ensaia uma jogada e volta atrás.`,
  queued: "A tua jogada está à espera",
  overdue: "Sem tempo: um bot joga por ti",
  missed: "Enquanto estiveste fora…",
  waitingFor: (names) => `À espera de ${listed("pt", names)}`,
  playing: (name, player) => (player.endsWith(name) ? `Joga ${player}` : `Joga ${name} (${player})`),
  attacks: {
    ranged: (name, target) => `${name} faz pontaria a ${target}…`,
    close: (name, target) => `${name} atira-se a ${target}…`,
  },
  cast: "Personagens",
  yourTurn: {
    move: "És tu: escolhe uma casa",
    carry: "Leva a bandeira ao teu QG",
    capture: "Chegaste: captura!",
    spent: "Está feito: termina o turno",
    finish: "És tu: age ou termina",
  },
  asked: {
    "set-up": "Prepara-te",
    keep: "És tu: escolhe as cartas",
    respawn: "És tu: escolhe a casa onde aterras",
    sign: "És tu: vence a armadilha",
    adjust: "Ajusta o equipamento",
    over: "",
  },
  draft: {
    character: (name) => `${name}: escolhe a personagem`,
    keep: (name, count) => `${name}: fica com ${counted(count, "carta")}`,
    disarm: (name) => `${name} caiu numa armadilha!`,
  },
  goal: "Rouba a bandeira rival e leva-a ao teu QG. Desde o turno 4, a tua pontua se estiver em casa. Ganha quem tiver mais Fama.",
  primer: {
    flag: "Saqueia a bandeira rival, leva-a ao teu QG e Ativa para a capturar. Desde o turno 4, a tua pontua no fim de cada turno teu, se estiver em casa.",
    dice: "Cada ação gasta um dado, e os dados que gastas são a tua defesa até ao teu próximo turno.",
    fights: "Com quatro ferimentos, uma personagem faz RELOAD: larga a bandeira e recomeça.",
    gear: "Há equipamento nas caixas e nas aldeias. Toca ou aponta para qualquer coisa para saber o que faz.",
  },
  toBackpack: "O equipamento vai para a mochila e equipa-se no início do teu próximo turno.",
  trapStakes: "Se ganhares, tens Fama. Se empatares, ficas aqui. Se perderes, feres-te.",
  youHave: "Já tens:",
  botsPick: "A escolha do treinador",
  banners: {
    capture: "Captura!",
    reload: "RELOAD!",
    "trap-sprung": "Armadilha!",
    blast: "Bum!",
    "flag-returned": "Bandeira salva!",
    "flag-taken": "Bandeira roubada!",
    heal: "Curativo",
    timeout: "Acabou o tempo",
    turn: "É a tua vez",
  },
  undo: "Anular",
  noUndo: "Nada para anular: dados lançados, cartas tiradas ou escolhidas e jogadas dos outros não voltam atrás.",
  alreadySeen: (cards) => `Anulado, mas os rivais já viram: ${listed("pt", cards)}.`,
  hint: "Dica",
  skip: "Avançar",
  endTurn: "Terminar turno",
  defence: "Defesa",
  shelteredDefence: "Ao abrigo",
  showResult: "Ver o resultado",
} satisfies ReturnType<typeof texts>;
