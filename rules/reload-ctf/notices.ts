import type { Notices } from "../game.ts";
import type { LogEvent } from "./events.ts";
import type { Action, View } from "./types.ts";

/** How long before the end of a clock its player is warned. */
const WARNINGS = {
  live: {
    before: 20_000,
    body: { en: "In 20 seconds a bot plays for you.", pt: "Em 20 segundos um bot joga por ti." },
  },
  daily: {
    before: 3 * 3_600_000,
    body: { en: "In three hours a bot plays for you.", pt: "Em três horas um bot joga por ti." },
  },
};

const YOUR_TURN = { en: "Your turn", pt: "É a tua vez" };
const ADJUST = { en: "Adjust your gear", pt: "Ajusta o equipamento" };
const HURRY = { en: "Your clock is running out", pt: "O teu tempo está a acabar" };

export const notices: Notices<View, Action, LogEvent> = {
  concerns({ seats, view: { waiting, overdue, phase, turn, clock, deadline } }) {
    if (!waiting.some((seat) => seats.includes(seat) && !overdue.includes(seat))) return [];
    const title = phase === "adjust" ? ADJUST : YOUR_TURN;
    const waited = { tag: "turn", mark: `${turn} ${title.en}`, title, until: deadline };
    // The notice that the match is starting already calls everyone to the set-up.
    const concerns = phase === "set-up" ? [] : [waited];
    if (clock === "none" || deadline === null) return concerns;
    const { before, body } = WARNINGS[clock];
    return [...concerns, { ...waited, mark: `${waited.mark} hurry`, title: HURRY, body, from: deadline - before }];
  },
  over: () => ({ title: { en: "Your turn has passed", pt: "A tua vez já passou" } }),
};
