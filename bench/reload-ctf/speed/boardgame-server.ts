import type { Server as HttpServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";

/** The little that is used of boardgame.io, typed here since the normal install does not have it. */
interface BoardgameServer {
  FlatFile: new (options: { dir: string }) => object;
  Server(options: object): { run(options: object): Promise<{ appServer: HttpServer }> };
}

const [port, folder] = process.argv.slice(2);
process.env.NODE_ENV = "production";
const { Server, FlatFile }: BoardgameServer = createRequire(import.meta.url)("boardgame.io/server");

/** The cheapest move there is. Undo is off, since it would keep and send a copy of the state for every move. */
const game = {
  disableUndo: true,
  setup: (_context: unknown, state: object) => ({ ...state, moves: 0 }),
  moves: {
    count({ G }: { G: { moves: number } }): void {
      G.moves++;
    },
  },
};

const { appServer } = await Server({
  games: [
    { ...game, name: "whole" },
    { ...game, name: "deltas", deltaState: true },
  ],
  db: folder ? new FlatFile({ dir: folder }) : undefined,
  origins: false,
}).run({ port: { host: "127.0.0.1", port: Number(port) } });
console.log(`boardgame.io is ready on http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
