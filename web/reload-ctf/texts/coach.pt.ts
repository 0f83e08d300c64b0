import type { coachTexts } from "./coach.ts";
import { counted } from "./effects.ts";

const corridas = (runs: number): string => counted(runs, "corrida");
const golpe = (attacks: number): string => (attacks > 1 ? `só o primeiro de ${attacks} ataques` : "o ataque");

export default {
  chance: (percent) => `Hipótese de a tua equipa ganhar depois disto: cerca de ${percent}.`,
  traps: (count) =>
    `O caminho passa por ${counted(count, "armadilha rival", "armadilhas rivais")}, e podes ficar por lá.`,
  plan: "O plano todo",
  runTo: (place, hexes) => `Correr ${counted(hexes, "casa")} até ${place}`,
  attack: (name, hurt, reload, attacks) =>
    `Atacar ${name} vale os dados: ${golpe(attacks)} tem ${hurt} de ferir e ${reload} de RELOAD.`,
  stop: (name, hurt, reload, attacks) =>
    `${name} tem a tua bandeira: ${golpe(attacks)} tem ${hurt} de ferir e ${reload} de a fazer cair.`,
  home: (runs) =>
    runs > 0
      ? `A bandeira só pontua no teu QG, e assim fica a ${corridas(runs)} dele.`
      : "Assim levas a bandeira ao teu QG, pronta a capturar.",
  chase: (runs) =>
    runs > 0
      ? `Sem a tua bandeira não ganhas Fama de QG, por isso fica a ${corridas(runs)} dela.`
      : "Sem a tua bandeira não ganhas Fama de QG, por isso não a largues de vista.",
  advance: (runs) =>
    runs > 0
      ? `Uma captura é o maior prémio, e assim a bandeira deles fica a ${corridas(runs)}.`
      : "Assim ficas junto da bandeira deles, a um passo de a levar.",
  plain: {
    capture: "Podes capturar neste turno, e nada dá mais Fama.",
    rescue: "Pisar a tua bandeira manda-a para casa, onde volta a dar Fama de QG.",
    steal: "A bandeira deles está ao teu alcance, e não ganham Fama de QG enquanto a tiveres.",
    relay: "Passar a bandeira aproveita as corridas de duas personagens.",
    tower: "A torre troca os teus sinalizadores por Fama antes que um RELOAD os espalhe.",
    blast: "Uma granada não gasta dados e obriga-os a relançar a melhor defesa.",
    hold: "Enquanto tiveres a bandeira deles, não ganham Fama de QG: a captura pode esperar por melhor altura.",
    gear: "Melhor equipamento compensa em todas as lutas que faltam.",
    beacon: "Um sinalizador custa um dado agora e dá Fama na torre.",
    escort: "A bandeira está com o teu colega: fica perto, para a proteger ou a levar.",
    heal: "Cada ferimento curado é um dado de volta, para agir e para defender.",
    fortify: "Sem nada melhor ao alcance, os dados que sobram tornam este terreno caro de atravessar.",
    position: "É dali que ficas melhor para os ataques que as duas equipas podem fazer a seguir.",
    rest: "Nada ao alcance vale um dado, e os que guardas defendem-te.",
    spent: "Já não tens dados para gastar.",
    character: "Das duas, esta é a que ganha mais vezes nas partidas do treinador.",
    keep: "Do que há para escolher, é o que mais te ajuda agora.",
    sign: "O sinal de uma armadilha é secreto, por isso os três valem o mesmo: isto é um palpite.",
    adjust: "Assim ficas com o equipamento mais útil nas mãos.",
  },
} satisfies ReturnType<typeof coachTexts>;
