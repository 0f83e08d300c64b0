import type { BotLevel, Language, Side, Text } from "../rules/game.ts";
import { inLanguage } from "../rules/text.ts";
import type { Seat, Snapshot } from "../wire/snapshot.ts";
import { GAME_NAMES } from "./games.ts";
import { liveryOf } from "./palette.ts";

export const LEVEL_NAMES: Record<BotLevel, Text> = {
  easy: { en: "Easy", pt: "Fácil" },
  normal: "Normal",
  hard: { en: "Hard", pt: "Difícil" },
  expert: { en: "Expert", pt: "Perito" },
};

export const levelNames = (language: Language): Record<BotLevel, string> =>
  Object.fromEntries(Object.entries(LEVEL_NAMES).map(([level, name]) => [level, inLanguage(name, language)])) as Record<
    BotLevel,
    string
  >;

export const gameName = (game: string, language: Language): string => inLanguage(GAME_NAMES[game] ?? game, language);

export const seatOf = ({ seats }: Pick<Snapshot, "seats">, id: string): Seat =>
  seats.find(({ seat }) => seat === id) ?? { seat: id, side: null, name: null, bot: null };

/** The sides that this snapshot's token plays for. */
export const yourSides = ({ seats, you }: Pick<Snapshot, "seats" | "you">): Side[] => [
  ...new Set(seats.flatMap(({ seat, side }) => (side && you.includes(seat) ? side : []))),
];

/** Whether only the host can hand this seat out, by a private link. */
export const isInvitedSeat = ({ seating }: Snapshot, { side, reserved }: Seat): boolean =>
  seating === "invite" || side === null || reserved === true;

/** Whether anyone with the match's link could take this seat now. */
export const isOpenSeat = (snapshot: Snapshot, seat: Seat): boolean =>
  seat.name === null && !seat.bot && !isInvitedSeat(snapshot, seat);

export const sideName = (side: Side | null, language: Language): string => inLanguage(liveryOf(side).name, language);

export type SeatLabel = Pick<Seat, "side" | "number">;

/** "Red 1", "Azul", "Referee". */
export const seatName = ({ side, number }: SeatLabel, language: Language): string =>
  `${sideName(side, language)} ${number ?? ""}`.trim();

/** A seat that the host hands out goes by its own name, in the host's language, until its player gives another. */
export const isSeatsOwn = (name: string, seat: Seat): boolean =>
  [seatName(seat, "en"), seatName(seat, "pt")].includes(name);

/** What every screen calls whoever sits there: a person's own name, a bot's name in its event, or else the seat's. */
export function playerName(seat: Seat, language: Language): string {
  const own = seatName(seat, language);
  if (seat.name !== null) return isSeatsOwn(seat.name, seat) ? own : seat.name;
  return seat.bot ? (seat.botName ?? `Bot ${own}`) : own;
}

/** Whoever plays for a side, each named once. It is empty while nobody does. */
export function playersOf({ seats }: Pick<Snapshot, "seats">, side: Side, language: Language): string {
  const taken = seats.filter((seat) => seat.side === side && (seat.name !== null || seat.bot));
  return [...new Set(taken.map((seat) => playerName(seat, language)))].join(" & ");
}
