import { fork } from "node:child_process";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { serve } from "./serve.ts";
import { verifyCommand } from "./verify/command.ts";

const USAGE = `Usage: bandeira [--port N] [--host H] [--data DIR] [--unlimited]
       bandeira verify URL

  --port N      the port to serve on (8787)
  --host H      the address to listen on (127.0.0.1); 0.0.0.0 lets the room join, and prints a QR code
  --data DIR    where matches are kept (.data)
  --unlimited   no rate limits, for load tests

Settings such as SITE_NAME, SITE_LOGO, SITE_ACCENT and CREATE_PASSPHRASE are read from the environment.
verify checks a running site; see bandeira verify --help.`;

const FLAGS = {
  port: { type: "string", default: "8787" },
  host: { type: "string" },
  data: { type: "string", default: ".data" },
  unlimited: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
} as const;

const KEEPER = "BANDEIRA_KEEPER";

/** Where other devices reach the server, the likeliest first: a room's Wi-Fi is seldom in Docker's 172 range. */
function roomAddresses(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  const rank = (address: string): number => ["10.", "192.168."].findIndex((range) => address.startsWith(range));
  const outward = Object.values(networkInterfaces())
    .flat()
    .flatMap((found) => (found?.family === "IPv4" && !found.internal ? found.address : []));
  return [...outward.sort((a, b) => rank(b) - rank(a)), "127.0.0.1"];
}

function fail(message: string): never {
  console.error(`bandeira: ${message}`);
  process.exit(1);
}

/**
 * workerd would outlive a command that is killed outright, and hold on to the port. So a second process keeps it, and
 * exits when its line to this one closes, which Miniflare answers by stopping workerd.
 */
function startKeeper(): void {
  const keeper = fork(fileURLToPath(import.meta.url), process.argv.slice(2), {
    env: { ...process.env, [KEEPER]: "1" },
  });
  keeper.on("exit", (code) => process.exit(code ?? 1));
  const stop = (): unknown => keeper.connected && keeper.send("stop");
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  // npm's signals end at the shell that it runs us in, so there we stop when our parent has gone.
  const parent = process.ppid;
  const byNpm = ["start", "npx"].includes(process.env.npm_lifecycle_event ?? "");
  if (byNpm) setInterval(() => process.ppid !== parent && stop(), 250);
}

async function main(): Promise<void> {
  const [command, ...rest] = process.argv.slice(2);
  if (command === "verify") process.exit((await verifyCommand(rest)) ? 0 : 1);
  const { values } = parseArgs({ options: FLAGS });
  if (values.help) return console.log(USAGE);
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535) throw new Error(`--port takes 0 to 65535, not "${values.port}".`);
  if (!process.env[KEEPER]) return startKeeper();

  for (const event of ["message", "disconnect", "SIGINT", "SIGTERM", "SIGHUP"])
    process.on(event, () => process.exit(0));
  if (!process.connected) return;
  const { host = "127.0.0.1", unlimited } = values;
  const data = resolve(values.data);
  const root = fileURLToPath(new URL("..", import.meta.url));
  // Ctrl-C reaches workerd too, and the wait lets the signal be taken for what it is.
  const onStop = (): unknown => setTimeout(() => fail("workerd stopped. Start again to go on where you were."), 500);
  const address = await (await serve({ root, host, port, data, unlimited, onStop })).ready;
  const [url = "", ...others] = roomAddresses(host).map((name) => `http://${name}:${address.port || 80}`);
  if (values.host) console.log(renderUnicodeCompact(url, { border: 2 }));
  console.log(`Bandeira is ready on ${url}${others.length > 0 ? ` (and ${others.join(", ")})` : ""}`);
  console.log(`Matches are kept in ${data}`);
  if (process.env.CREATE_PASSPHRASE?.trim()) console.log("Creating a match or an event needs the passphrase.");
}

try {
  await main();
} catch (error) {
  fail(`${(error as Error).message}\nRun it with --help for the options.`);
}
