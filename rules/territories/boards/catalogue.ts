import type { Text } from "../../game.ts";

export const BOARD_IDS = ["lisbon", "party", "sofa"] as const;
export type BoardId = (typeof BOARD_IDS)[number];

/** In territories. */
export const BOARD_SIZES: Record<BoardId, number> = { lisbon: 36, party: 36, sofa: 36 };

/** What anyone may know of a built-in board. Pages import this, so that challenges and answers stay out of them. */
export const CATALOGUE: Record<BoardId, { name: Text; note: Text }> = {
  lisbon: {
    name: { en: "A walk in Lisbon", pt: "Passeio por Lisboa" },
    note: {
      en: "Squares and viewpoints between Chiado, Alfama and Graça. The pins are approximate: check them on foot before you play. Watch for trams, and stay on the pavement.",
      pt: "Praças e miradouros entre o Chiado, Alfama e a Graça. Os marcadores são aproximados: confirma-os a pé antes de jogar. Atenção aos elétricos, e anda sempre pelo passeio.",
    },
  },
  party: {
    name: { en: "House party", pt: "Festa em casa" },
    note: {
      en: "For any house, garden or park. All you need is paper, a pen and whatever is lying around.",
      pt: "Para qualquer casa, jardim ou parque. Só precisas de papel, de uma caneta e do que houver à mão.",
    },
  },
  sofa: {
    name: { en: "Sofa puzzles", pt: "Enigmas de sofá" },
    note: {
      en: "Puzzles with one typed answer each. Nobody has to get up, and nobody has to judge.",
      pt: "Enigmas com uma resposta escrita cada um. Ninguém tem de se levantar, e ninguém tem de arbitrar.",
    },
  },
};
