import { bot } from "./bot/index.ts";
import { commands } from "./commands.ts";
import { engine, type ReloadGame } from "./engine.ts";
import { notices } from "./notices.ts";
import { actionSchema, optionsSchema } from "./schemas.ts";

export const reloadCtf: ReloadGame = {
  ...engine,
  options: optionsSchema,
  eventDefaults: { hints: false },
  action: actionSchema,
  bot,
  commands,
  notices,
};
