import { createServer, request as forward, type IncomingMessage } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { test as base } from "./support.ts";

/**
 * What becomes of a request or a socket's handshake. `drop` cuts the connection, `hang` never answers, `lose` passes
 * the request on and cuts its answer, and a status is answered with a page, as Cloudflare's own errors are.
 */
export type Fault = "pass" | "drop" | "hang" | "lose" | 429 | 502 | 503;

export interface Asked {
  method: string;
  /** With its query. */
  path: string;
  socket: boolean;
  /** It would reach the Worker, so a spent quota would stop it. Static files do not. */
  worker: boolean;
}

export type Weather = Fault | ((asked: Asked) => Fault | undefined);

export interface Proxy {
  /** Open pages here instead of at `baseURL`. */
  url: string;
  /** Every request so far, with what became of it. */
  seen: (Asked & { fault: Fault })[];
  /**
   * Applies from now on, and to open sockets too: `hang` silences one, `lose` silences only the server's side, and any
   * other fault cuts it. A socket that has missed something stays deaf, and a request that hangs is cut by the next call.
   */
  set(weather: Weather): void;
  close(): void;
}

const WORKER = /^\/(api\/|m\/|e\/|fragments\/|embed\/|oembed)/;

const errorPage = (status: number) => `<!doctype html><title>Error ${status}</title><h1>Error ${status}</h1>`;

/** A proxy on loopback in front of the test server. */
export async function startProxy(target: string): Promise<Proxy> {
  const { hostname: host, port } = new URL(target);
  const seen: Proxy["seen"] = [];
  const connections = new Set<Socket>();
  const hanging = new Set<Socket>();
  const tunnels = new Set<() => void>();
  let weather: Weather = "pass";

  const faultOf = (asked: Asked): Fault => (typeof weather === "function" ? weather(asked) : weather) ?? "pass";

  function judge({ method = "GET", url: path = "/", socket: client }: IncomingMessage, socket: boolean) {
    const asked = { method, path, socket, worker: WORKER.test(path) };
    const fault = faultOf(asked);
    seen.push({ ...asked, fault });
    if (fault === "drop") client.destroy();
    if (fault === "hang") hanging.add(client);
    return { asked, fault };
  }

  const server = createServer((request, response) => {
    const { fault } = judge(request, false);
    if (fault === "drop" || fault === "hang") return;
    // A browser silently repeats a request that fails on a reused connection, which would hide the fault from the page.
    response.shouldKeepAlive = false;
    if (typeof fault === "number") {
      request
        .resume()
        .on("end", () => response.writeHead(fault, { "Content-Type": "text/html" }).end(errorPage(fault)));
      return;
    }
    const { method, url: path, headers } = request;
    const onward = forward({ host, port, method, path, headers, agent: false }, (answer) => {
      if (fault === "lose") answer.resume().on("end", () => response.destroy());
      else answer.pipe(response.writeHead(answer.statusCode ?? 502, { ...answer.headers, connection: "close" }));
    });
    request.pipe(onward).on("error", () => response.destroy());
  });

  server.on("upgrade", (request, client: Socket) => {
    const { asked, fault } = judge(request, true);
    client.on("error", () => client.destroy());
    if (fault === "drop" || fault === "hang") return;
    if (typeof fault === "number") {
      client.end(`HTTP/1.1 ${fault} Error\r\nContent-Type: text/html\r\nConnection: close\r\n\r\n${errorPage(fault)}`);
      return;
    }
    const onward = connect(Number(port), host);
    const lines = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${asked.path} HTTP/1.1\r\n${lines.join("")}\r\n`);
    const open = { up: true, down: fault !== "lose" };
    const cut = () => {
      tunnels.delete(review);
      client.destroy();
      onward.destroy();
    };
    function review() {
      const next = faultOf(asked);
      if (next === "hang") open.up = open.down = false;
      else if (next === "lose") open.down = false;
      else if (next !== "pass") cut();
    }
    tunnels.add(review);
    client.on("data", (bytes) => open.up && onward.write(bytes));
    onward.on("data", (bytes) => open.down && client.write(bytes));
    for (const end of [client, onward]) end.on("error", cut).on("end", cut).on("close", cut);
  });

  server.on("connection", (client) => connections.add(client.on("close", () => connections.delete(client))));
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    seen,
    set(next) {
      weather = next;
      for (const client of hanging) client.destroy();
      hanging.clear();
      for (const review of [...tunnels]) review();
    },
    close() {
      server.close();
      for (const client of connections) client.destroy();
    },
  };
}

/** A fault of the Worker's alone, with static files still served, as when a quota is spent. */
export const inWorker =
  (fault: Fault): Weather =>
  ({ worker }) =>
    worker ? fault : "pass";

/** The usual fixtures, and a proxy as `network`, which passes everything until it is told otherwise. */
export const test = base.extend<{ network: Proxy }>({
  network: async ({ baseURL }, use) => {
    const proxy = await startProxy(baseURL as string);
    await use(proxy);
    proxy.close();
  },
});
