import type { Board } from "../board.ts";
import { type BoardId, CATALOGUE } from "./catalogue.ts";
import { LISBON } from "./lisbon.ts";
import { PARTY } from "./party.ts";
import { SOFA } from "./sofa.ts";

/** These hold every challenge and answer: a page that players open imports the catalogue instead. */
export const BOARDS: Record<BoardId, Board> = {
  lisbon: { ...CATALOGUE.lisbon, territories: LISBON },
  party: { ...CATALOGUE.party, territories: PARTY },
  sofa: { ...CATALOGUE.sofa, territories: SOFA },
};
