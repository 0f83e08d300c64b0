import type { Territory } from "./board.ts";
import type { Amendment, Setup, State } from "./types.ts";

export function withAmendment(territory: Territory, amendment: Amendment | undefined): Territory {
  if (!amendment) return territory;
  const fields = Object.entries({ ...territory, ...amendment }).filter(([, value]) => value !== null);
  return Object.fromEntries(fields) as unknown as Territory;
}

/** The setup with the corrections made in play so far. */
export function amended(setup: Setup, { amendments }: State): Setup {
  if (!amendments) return setup;
  const territories = setup.board.territories.map((territory, index) => withAmendment(territory, amendments[index]));
  return { ...setup, board: { ...setup.board, territories } };
}
