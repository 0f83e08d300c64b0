import { CARDS } from "../../../rules/reload-ctf/cards.ts";
import type { Special, Swap, Weapon } from "../../../rules/reload-ctf/effects.ts";
import { RELOAD_AT } from "../../../rules/reload-ctf/numbers.ts";
import { counted, entry, explainers, listed } from "./effects.ts";
import type { glossary } from "./glossary.ts";

const injuries = (count: number): string => counted(count, "ferimento");
const smallInjuries = (count: number): string => counted(count, "ferimento ligeiro", "ferimentos ligeiros");
const STUN = "atordoa (corre menos uma vez no turno seguinte)";

const swap = ({ from, to, highest }: Swap): string =>
  `${highest ? "o teu número mais alto" : `um ${listed("pt", from, "disjunction")}`} passa a ${to === "skull" ? "caveira" : to}`;

function weapon({ range, dice, spaces, bonus }: Weapon): string {
  const extras = [
    bonus.injuries && `soma ${injuries(bonus.injuries)}`,
    bonus.small && `soma ${smallInjuries(bonus.small)}`,
    bonus.stun && STUN,
    bonus.teleport && `atira o alvo para ${bonus.teleport} casas de distância`,
  ];
  const reach = range ? `até ${counted(range, "casa")} de distância` : "na tua casa";
  return `Dispara ${dice} dados ${reach}, ${counted(spaces.length, "vez", "vezes")} por turno. Cada um que iguale um dado desta carta ${listed("pt", extras.filter(Boolean))}.`;
}

function special(effect: Special): string {
  switch (effect.kind) {
    case "boost":
      return "O teu próximo Correr, Saquear, Ativar ou Construir deste turno não gasta um dado teu.";
    case "aim":
      return "O teu próximo tiro deste turno ignora armaduras, com +1 no dado mais baixo.";
    case "charge":
      return "A próxima armadilha que montares neste turno causa 2 ferimentos.";
    case "demolish":
      return "Destrói uma armadilha ou um esconderijo rival na tua casa ou ao lado, ou um muro na sua borda.";
    case "heal":
      return `Cura ${injuries(effect.injuries)}.`;
    case "blast":
      return `Os rivais numa casa vizinha relançam ${effect.dice > 1 ? `os ${effect.dice} melhores dados` : "o melhor dado"} da linha; cada caveira é um ferimento.${effect.stun ? ` Também ${STUN}.` : ""}`;
    case "teleport":
      return `Teletransporta-te até ${effect.range} casas, nunca de ou para um QG.`;
  }
}

export default {
  cards: {
    bow: "Arco",
    "assault-rifle": "Espingarda de Assalto",
    "combat-shotgun": "Caçadeira de Combate",
    crossbow: "Besta",
    "hand-cannon": "Canhão de Mão",
    "machine-gun": "Metralhadora",
    "precision-rifle": "Espingarda de Precisão",
    "pump-shotgun": "Caçadeira de Repetição",
    "rocket-launcher": "Lança-Foguetes",
    pistol: "Pistola",
    "sniper-rifle": "Espingarda Sniper",
    "submachine-gun": "Pistola-Metralhadora",
    "ex-sniper": "Sniper EX",
    neutralizer: "Neutralizador",
    translocator: "Translocador",
    "plasma-gun": "Pistola de Plasma",
    "quad-launcher": "Lançador Quádruplo",
    "v-cannon": "Canhão V",
    baton: "Bastão",
    sickle: "Foice",
    "hand-axe": "Machadinha",
    tomahawk: "Tomahawk",
    machete: "Catana",
    "survival-knife": "Faca de Mato",
    "force-rod": "Bastão de Força",
    "sonic-cleaver": "Cutelo Sónico",
    chainsaw: "Motosserra",
    "light-helmet": "Capacete Leve",
    "riot-vest": "Colete Antimotim",
    "military-helmet": "Capacete Militar",
    "military-vest": "Colete Militar",
    "tool-kit": "Ferramentas",
    medkit: "Estojo Médico",
    "healing-armour": "Armadura Curativa",
    "active-camouflage": "Camuflagem Ativa",
    "arachnid-pack": "Arnês Aracnídeo",
    exosuit: "Exosqueleto",
    "tactical-helmet": "Capacete Tático",
    "energy-drink": "Bebida Energética",
    painkiller: "Analgésico",
    "ap-ammo": "Munição Perfurante",
    "explosive-trap": "Armadilha Explosiva",
    "tactical-explosive": "Explosivo Tático",
    grenade: "Granada",
    "stun-grenade": "Granada Atordoante",
    "personal-portal": "Portal Pessoal",
  },
  ...explainers({
    weapon,
    special,
    melee: (swaps) => `Quando lanças num combate corpo a corpo, ${listed("pt", swaps.map(swap))}.`,
    piercing: () => "Ignora armaduras.",
    heavy: () => "Pesada: bloqueia o teu último espaço de Correr.",
    smallArmour: (count) => `Anula ${smallInjuries(count)} em cada combate.`,
    skullArmour: (count) => `Anula ${injuries(count)} de caveira em cada combate.`,
    build: (more) => `Os teus dados de Construir valem mais ${more}.`,
    sureHeal: () => "O teu dado de Curar é sempre caveira, o que cura mais 1.",
    stealth: (kind) =>
      `Furtividade: só leva tiros da própria casa. Perde-se ao levar uma bandeira${kind === "always" ? "" : " e, depois de um combate, até ao turno seguinte"}.`,
    range: (more) => `Dispara ${counted(more, "casa")} mais longe.`,
    seesStealth: () => "Ignora a furtividade.",
    extraHands: (more) => `Dá-te mais ${more} mão.`,
    runSpaces: (spaces) => `Veloz: ${spaces.length} passos por turno, com dados de ${listed("pt", spaces)}.`,
    extraRun: (value) => `Mais um espaço de Correr, de valor ${value}.`,
    aim: (more) => `+${more} no dado mais baixo de cada tiro.`,
    crateDraw: (more) => `Tira mais ${more} carta de cada caixa.`,
    reach: () => "Braço comprido: uma vez por turno, pode Saquear uma caixa ou um sinalizador numa casa vizinha.",
    cover: () => "Difícil de atingir: sob ataque, relança o dado mais baixo que usou no turno.",
    recovery: (count) => `Cura ${injuries(count)} no fim de cada turno.`,
  }),
  slotOf(card) {
    const { slot, hands } = CARDS[card];
    return { hand: counted(hands, "mão"), head: "Cabeça", torso: "Tronco", special: "Uso único, sem dado" }[slot];
  },
  stars: (count) => counted(count, "estrela"),
  injuries,
  smallInjuries,
  faces: { skull: "caveira", injury: "ferimento", unrolled: "dado por lançar" },
  signs: { rock: "Pedra", paper: "Papel", scissors: "Tesoura" },
  terrain: {
    plains: entry("Planície", "Campo aberto: um dado de Correr para entrar."),
    jungle: entry("Selva", "Furtividade: quem está aqui só leva tiros desta mesma casa."),
    mountain: entry("Montanha", "Dois dados de Correr para entrar. Daqui, os tiros chegam 1 casa mais longe."),
    village: entry("Aldeia", "Ativa aqui para tirar três cartas de 1 estrela e ficar com duas."),
    tower: entry("Torre", "Ativa aqui para trocar os sinalizadores que levas por Fama."),
    hq: entry(
      "QG",
      "Traz a bandeira rival ao teu QG e Ativa para capturar. Se acabares o turno aqui, relanças o teu dado de defesa mais baixo quando te atacarem.",
    ),
  },
  things: {
    flag: entry(
      "Bandeira",
      "Os rivais saqueiam-na e levam-na numa mão. Se cair, volta ao QG assim que a sua equipa lá chegar.",
    ),
    crate: entry("Caixa de Suprimentos", "Saqueia-a para tirar duas cartas dessas estrelas e ficar com uma."),
    beacon: entry("Sinalizador", "Saqueia-o e Ativa uma torre para ganhar Fama."),
    portal: entry("Portal", "Um Correr leva-te a qualquer outro portal."),
    wall: entry("Muro", "Trava a passagem e os tiros, exceto os da equipa que o ergueu."),
    trap: entry("Armadilha", "Um rival que entre joga pedra, papel, tesoura contra ela e arrisca um ferimento."),
    hideout: entry(
      "Esconderijo",
      "Se acabares o turno num esconderijo da tua equipa, relanças o teu dado de defesa mais baixo quando te atacarem.",
    ),
    pool: entry("Reserva de defesa", "Os dados que não gastaste. Lança-los quando te atacam."),
    line: entry(
      "Linha de Combate",
      "Os dados que gastaste, do maior para o menor. Defendem-te até ao teu próximo turno, e cada dado batido é um ferimento.",
    ),
    injuries: entry(
      "Ferimentos",
      `Cada um tira-te um dado. Com ${RELOAD_AT} sofres RELOAD: perdes as cartas e recomeças no QG. Um ferimento ligeiro baixa 1 ao dado mais fraco da linha.`,
    ),
    backpack: entry(
      "Mochila",
      "Os rivais não a veem. O equipamento só conta depois de equipado, antes do primeiro dado do teu turno.",
    ),
  },
  spaces: {
    run: entry("Correr", "Avança para a casa ao lado. Cada corrida deixa um dado mais fraco na tua defesa."),
    loot: entry("Saquear", "Apanha a bandeira rival, uma caixa ou um sinalizador na tua casa."),
    activate: entry("Ativar", "Usa uma aldeia ou uma torre, ou captura a bandeira no teu QG."),
    build: entry("Construir", "Monta uma armadilha ou o teu esconderijo, ergue muros ou deita-os abaixo."),
    heal: entry("Curar", "Cura 1 ferimento teu, ou 2 de um colega na tua casa; mais 1 se sair caveira."),
    close: entry(
      "Lutar",
      "Combate corpo a corpo com um rival na tua casa. Ambos se podem ferir, e depois não gastas mais dados.",
    ),
  },
  fame: {
    capture: entry("Captura", "Levar a bandeira rival ao teu QG."),
    reload: entry("RELOAD", `Causar o ${RELOAD_AT}.º ferimento a um rival.`),
    hq: entry(
      "Evento de QG",
      "Acabar o turno com a tua bandeira no QG, do turno 4 em diante. O Azul começa com um, por jogar em segundo.",
    ),
    beacon: entry("Sinalizador", "Cada sinalizador levado a uma torre."),
    injury: entry("Ferimento", "Um combate que fere um rival."),
    spirit: entry("Espírito de equipa", "Curar um colega, ou uma armadilha ou um RELOAD na casa dele."),
    trap: entry("Armadilha", "Vencer o duelo de uma armadilha."),
  },
} satisfies ReturnType<typeof glossary>;
