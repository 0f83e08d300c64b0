import { once } from "node:events";
import type { Page } from "@playwright/test";
import { WebSocket } from "ws";
import { PING } from "../wire/frames.ts";

/**
 * Stand-ins that repeat every request, socket, frame and close of one real page. A hundred real frames would share a
 * thread, fall behind and reconnect, which a hundred phones do not.
 */
export class Echo {
  /** Frames sent by the page and its stand-ins, without the pings that the platform answers free of charge. */
  messages = 0;
  private readonly owed: (() => Promise<unknown>)[] = [];

  constructor(page: Page, standIns: number, isCounted: (url: string) => boolean) {
    const each = <Value>(work: (index: number) => Promise<Value>): Promise<Value[]> =>
      Promise.all(Array.from({ length: standIns }, (_, index) => work(index)));
    page.on("request", (request) => {
      if (!isCounted(request.url())) return;
      const init = { method: request.method(), body: request.postData() };
      this.owed.push(() => each(async () => (await fetch(request.url(), init)).arrayBuffer()));
    });
    page.on("websocket", (real) => {
      const sockets: WebSocket[] = [];
      const onEach = (act: (socket: WebSocket) => void, answer: string): void => {
        this.owed.push(() =>
          Promise.all(
            sockets.map((socket) => {
              act(socket);
              return once(socket, answer);
            }),
          ),
        );
      };
      this.owed.push(() =>
        each((index) => {
          sockets[index] = new WebSocket(real.url());
          return once(sockets[index], "open");
        }),
      );
      real.on("framesent", ({ payload }) => {
        if (payload !== PING) this.messages += 1 + standIns;
        onEach((socket) => socket.send(payload), "message");
      });
      real.on("close", () => onEach((socket) => socket.close(), "close"));
    });
  }

  /** Does what the page has done since the last call, in the same order. */
  async catchUp(): Promise<void> {
    for (let step = this.owed.shift(); step; step = this.owed.shift()) await step();
  }
}
