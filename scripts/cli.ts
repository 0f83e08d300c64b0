import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { serve } from "./serve.ts";

const USAGE = `Usage: bandeira [--port N] [--host H] [--data DIR] [--unlimited]

  --port N      the port to serve on (8787)
  --host H      the address to listen on (127.0.0.1); 0.0.0.0 lets the room join, and prints a QR code
  --data DIR    where matches are kept (.data)
  --unlimited   no rate limits, for load tests`;

/** Where other devices reach a server that listens on every interface. */
function roomAddress(host: string): string {
  if (host !== "0.0.0.0" && host !== "::") return host.includes(":") ? `[${host}]` : host;
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((address) => address?.family === "IPv4" && !address.internal)?.address ?? "127.0.0.1";
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "8787" },
      host: { type: "string" },
      data: { type: "string", default: ".data" },
      unlimited: { type: "boolean", default: false },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535) throw new Error(`--port takes 0 to 65535, not "${values.port}".`);
  const { host = "127.0.0.1", unlimited } = values;
  const data = resolve(values.data);
  const server = await serve({ root: fileURLToPath(new URL("..", import.meta.url)), host, port, data, unlimited });
  const url = `http://${roomAddress(host)}:${(await server.ready).port}`;
  if (values.host) console.log(renderUnicodeCompact(url, { border: 2 }));
  console.log(`Bandeira is ready on ${url}\nMatches are kept in ${data}`);
}

try {
  await main();
} catch (error) {
  console.error(`bandeira: ${(error as Error).message}\nRun it with --help for the options.`);
  process.exit(1);
}
