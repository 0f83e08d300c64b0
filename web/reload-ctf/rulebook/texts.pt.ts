import { DICE, FAME, LAST_TURN, RELOAD_AT, SUPERSTAR, TURNS_PER_ROUND } from "../../../rules/reload-ctf/numbers.ts";
import chapters from "./chapters.pt.ts";
import type { texts } from "./texts.ts";

export default {
  title: "As regras de RELOAD: Capture the Flag",
  kicker: "Como se joga",
  pitch:
    "Duas equipas, uma ilha e as câmaras a gravar. Rouba a bandeira deles, guarda a tua e sai de lá com mais Fama.",
  heroPicture:
    "Uma ilha com um QG vermelho e um azul. Uma personagem vermelha foge com a bandeira azul, seguida por uma azul.",
  tutorial: "Aprender a jogar",
  play: "Começar uma partida",
  minute: "Num minuto",
  basics: {
    flag: `*Traz a bandeira deles.* Corre até ao QG rival, Saqueia a bandeira, volta e Ativa o teu QG: ${FAME.capture} de Fama. Pelo caminho, podes passá-la ao teu colega.`,
    dice: `*Cada ação custa um dado.* Tens ${DICE}. Os números que gastas ficam a defender-te até ao teu próximo turno: quanto mais fazes, mais fácil é acertar-te.`,
    fight: `*Luta-se dado contra dado.* O maior enfrenta o maior, e um dado batido é um ferimento. Com ${RELOAD_AT} sofres RELOAD: largas tudo e recomeças no teu QG.`,
    fame: `*Ganha quem tiver mais Fama.* O programa acaba ao fim de ${LAST_TURN / TURNS_PER_ROUND} rondas, ou na ronda da segunda captura de uma equipa, ou logo que alguém chegue a ${SUPERSTAR.default}.`,
  },
  contents: "Capítulos",
  inFull: "As regras completas",
  originsAbout: "Cada regra diz de onde vem.",
  origins: {
    published: { name: "Publicada", about: "Das regras publicadas de Capture the Flag." },
    base: {
      name: "Jogo base",
      about: "Do próprio RELOAD, tal como o descrevem as críticas e uma versão feita por um fã.",
    },
    house: { name: "Da casa", about: "Decisão nossa, onde as outras se calam ou deixam dúvidas." },
  },
  chapters,
  spent: "Corres duas vezes e Saqueias",
  defence: "A tua defesa até ao próximo turno",
  spacesCaption:
    "Os espaços de cada ação enchem-se a partir da esquerda. Uma arma de longo alcance tem os seus, na carta.",
  shots: "Tiros",
  attacker: "Atacante",
  target: "Alvo",
  rangedExample: "O 5 bate o 4, e o 3 só empata. O 2 bate o 1. O alvo sofre 2 ferimentos.",
  closeExample:
    "A caveira fere primeiro o dado mais baixo do alvo. Depois o 5 bate o 4 e o 3 do alvo bate o 2; os outros pares empatam. O alvo sofre 2 ferimentos e o atacante 1.",
  deck: (stars, cards) => `Baralho de ${stars} ${stars === 1 ? "estrela" : "estrelas"}, ${cards} cartas`,
  copies: (count) => `${count} cópias`,
  unofficial:
    "RELOAD é um jogo de tabuleiro de François Rouzé e Jean-Marc Tribet, e pertence à sua editora, a Kolossal Games. Esta mesa não é oficial nem tem ligação a eles. Os textos, a arte e os mapas são nossos. Se gostares, procura a caixa.",
} satisfies ReturnType<typeof texts>;
