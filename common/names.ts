import { type BotLevel, type Language, TEAMS, type Team, type Text } from "../rules/game.ts";
import { inLanguage } from "../rules/text.ts";
import type { Seat, Snapshot } from "../wire/snapshot.ts";

export const GAME_NAMES: Record<string, Text> = {
  "reload-ctf": "RELOAD: Capture the Flag",
  territories: { en: "Territories", pt: "Territórios" },
};

export const TEAM_NAMES: Record<Team, Text> = {
  red: { en: "Red", pt: "Vermelho" },
  blue: { en: "Blue", pt: "Azul" },
};

export const LEVEL_NAMES: Record<BotLevel, Text> = {
  easy: { en: "Easy", pt: "Fácil" },
  normal: "Normal",
  hard: { en: "Hard", pt: "Difícil" },
};

const REFEREE: Text = { en: "Referee", pt: "Árbitro" };

export const gameName = (game: string, language: Language): string => inLanguage(GAME_NAMES[game] ?? game, language);

/** A team's seats are named after it, with a number if it has several. Any other seat is the referee's. */
export const teamOfSeat = (seat: string): Team | null => TEAMS.find((team) => seat.startsWith(team)) ?? null;

/** Whether only the host can hand this seat out, by a private link. */
export const isInvitedSeat = ({ seating }: Snapshot, { seat, reserved }: Seat): boolean =>
  seating === "invite" || !teamOfSeat(seat) || reserved === true;

/** Whether anyone with the match's link could take this seat now. */
export const isOpenSeat = (snapshot: Snapshot, seat: Seat): boolean =>
  seat.name === null && !seat.bot && !isInvitedSeat(snapshot, seat);

/** "Red 1", "Azul", "Referee". */
export function seatName(seat: string, language: Language): string {
  const team = teamOfSeat(seat);
  if (!team) return inLanguage(REFEREE, language);
  return `${inLanguage(TEAM_NAMES[team], language)} ${seat.slice(team.length)}`.trim();
}

/** What every screen calls whoever sits there: a person's own name, a bot's name in its event, or else the seat's. */
export const playerName = ({ seat, name, bot, botName }: Seat, language: Language): string =>
  name ?? (bot ? (botName ?? `Bot ${seatName(seat, language)}`) : seatName(seat, language));
