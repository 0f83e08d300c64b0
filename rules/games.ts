import type { Game } from "./game.ts";
import { reloadCtf } from "./reload-ctf/index.ts";
import { territories } from "./territories/index.ts";

export const GAMES: readonly Game[] = [reloadCtf, territories];

export const gameById = (id: string): Game | undefined => GAMES.find((game) => game.id === id);
