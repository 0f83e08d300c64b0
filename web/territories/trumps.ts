import type { Text } from "../../rules/game.ts";
import type { Card } from "../../rules/territories/types.ts";

/** `amongMany` replaces the effect where there are more than two teams. */
export const TRUMPS: Record<Card, { name: Text; effect: Text; amongMany?: Text }> = {
  shield: {
    name: { en: "Shield", pt: "Escudo" },
    effect: {
      en: "Locks one of your territories for good, and stops a thief who is already on the way.",
      pt: "Bloqueia de vez um território teu, e trava um ladrão que já vá a caminho.",
    },
  },
  steal: {
    name: { en: "Steal", pt: "Roubo" },
    effect: {
      en: "Go to an unlocked rival territory and pass its challenge: it becomes yours, locked.",
      pt: "Vai a um território adversário desbloqueado e supera o desafio: fica teu, e bloqueado.",
    },
    amongMany: {
      en: "Go to any other team's unlocked territory and pass its challenge: it becomes yours, locked.",
      pt: "Vai a um território desbloqueado de qualquer outra equipa e supera o desafio: fica teu, e bloqueado.",
    },
  },
  "second-chance": {
    name: { en: "Second Chance", pt: "Segunda Oportunidade" },
    effect: {
      en: "Just failed at a neutral territory? Try the same challenge once more, straight away.",
      pt: "Acabaste de falhar num território neutro? Tenta o mesmo desafio mais uma vez, já.",
    },
  },
  shuffle: {
    name: { en: "Shuffle", pt: "Baralhar" },
    effect: {
      en: "The rival keeps one neutral territory. All the others give way to new ones.",
      pt: "O adversário mantém um território neutro. Todos os outros dão lugar a novos.",
    },
    amongMany: {
      en: "The other team with the fewest points keeps one neutral territory. The rest give way to new ones, unless a challenge is under way there.",
      pt: "A outra equipa com menos pontos mantém um território neutro. Os restantes dão lugar a novos, salvo onde haja um desafio a decorrer.",
    },
  },
};

export const effectOf = (card: Card, teams: number): Text =>
  (teams > 2 && TRUMPS[card].amongMany) || TRUMPS[card].effect;
