import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, constants } from "node:zlib";

export interface Speed {
  roundTripMs: number;
  bytesPerMs: number;
}

export const SLOW_PHONE: Speed = { roundTripMs: 150, bytesPerMs: 1600 / 8 };
export const UNLIMITED: Speed = { roundTripMs: 0, bytesPerMs: Number.POSITIVE_INFINITY };

/** A request. A socket is one, and ends when its first snapshot has arrived. */
export interface Exchange {
  path: string;
  began: number;
  ended?: number;
  bytes: number;
  /** A socket takes two, its handshake and its hello, unless the hello is in its address. */
  roundTrips: number;
}

const COMPRESSED = /text|javascript|json|svg/;
/** A quick level, as a network that compresses on the fly uses. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };
const SOCKET_BYTES_BEFORE_SNAPSHOT = 64;

function end(exchange: Exchange): void {
  exchange.ended ??= Date.now();
}

/** A proxy on loopback that compresses, delays and counts. Answers share one link, in the order that they are ready. */
export class Network {
  readonly exchanges: Exchange[] = [];
  private freeAt = 0;
  private readonly sockets = new Set<Duplex>();
  private readonly server = createServer((asked, answer) => this.relay(asked, answer).catch(() => answer.destroy()));

  private constructor(
    private readonly port: number,
    private readonly speed: Speed,
  ) {
    this.server.on("upgrade", (asked, socket) => this.relaySocket(asked, socket));
  }

  /** In front of the server on this port of loopback. */
  static async open(port: number, speed: Speed): Promise<Network> {
    const network = new Network(port, speed);
    await once(network.server.listen(0, "127.0.0.1"), "listening");
    return network;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    for (const socket of this.sockets) socket.destroy();
    this.server.close().closeAllConnections();
  }

  private begin(path = "", roundTrips = 1): Exchange {
    const exchange = { path, began: Date.now(), bytes: 0, roundTrips };
    this.exchanges.push(exchange);
    return exchange;
  }

  private up(): Promise<void> {
    return sleep(this.speed.roundTripMs / 2);
  }

  private down(bytes: number): Promise<void> {
    this.freeAt = Math.max(this.freeAt, Date.now()) + bytes / this.speed.bytesPerMs;
    return sleep(this.freeAt - Date.now() + this.speed.roundTripMs / 2);
  }

  private async relay(asked: IncomingMessage, answer: ServerResponse): Promise<void> {
    const { url: path, method } = asked;
    const exchange = this.begin(path);
    answer.on("close", () => end(exchange));
    await this.up();
    const headers = { ...asked.headers, "accept-encoding": "identity" };
    const sent = asked.pipe(request({ host: "127.0.0.1", port: this.port, path, method, headers, agent: false }));
    const [got] = (await once(sent, "response")) as [IncomingMessage];
    const plain = await buffer(got);
    const compress = COMPRESSED.test(got.headers["content-type"] ?? "");
    const body = compress ? brotliCompressSync(plain, BROTLI) : plain;
    await this.down(body.length);
    const { "transfer-encoding": _, ...kept } = got.headers;
    const encoding = compress ? { "content-encoding": "br" } : {};
    answer.writeHead(got.statusCode ?? 502, { ...kept, ...encoding, "content-length": body.length }).end(body);
    exchange.bytes = body.length;
    end(exchange);
  }

  private relaySocket({ url, headers }: IncomingMessage, browser: Duplex): void {
    const exchange = this.begin(url, url?.includes("hello=") ? 1 : 2);
    const server = connect(this.port, "127.0.0.1").setNoDelay();
    for (const socket of [browser, server]) this.sockets.add(socket.on("error", () => socket.destroy()));
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const send = (data: string | Buffer): Promise<unknown> => this.up().then(() => server.write(data));
    send(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    browser.on("data", send).on("end", () => end(exchange));
    let arriving = Promise.resolve();
    server.on("data", (data: Buffer) => {
      const handshake = data.subarray(0, 5).toString() === "HTTP/" ? data.indexOf("\r\n\r\n") + 4 : 0;
      arriving = Promise.all([arriving, this.down(data.length)]).then(() => {
        browser.write(data);
        if (exchange.ended) return;
        exchange.bytes += data.length - handshake;
        if (exchange.bytes > SOCKET_BYTES_BEFORE_SNAPSHOT) end(exchange);
      });
    });
  }
}
