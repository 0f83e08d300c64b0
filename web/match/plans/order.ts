import type { Typed } from "../../../rules/game.ts";
import { send } from "../../shell/api.ts";
import { newToken } from "../../shell/matches.ts";
import type { Connection } from "../connection/connection.ts";

/** One try at a host's command. It skips the outbox, so that its form is still there to show a refusal. */
export async function order<Command extends Typed>({ feed, keys }: Connection, command: Command): Promise<void> {
  await send(`${feed.path}/commands`, { token: keys.host, body: { ...command, id: newToken() } });
  if (!feed.hasSocket) feed.refresh();
}
