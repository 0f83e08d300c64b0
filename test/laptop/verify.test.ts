import { execFile } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launch } from "../../scripts/launch.ts";
import { serve } from "../../scripts/serve.ts";
import { verify } from "../../scripts/verify/checks.ts";
import { addressIn } from "../../scripts/verify/command.ts";
import { awaitAlarm } from "../../scripts/verify/play.ts";
import { Site } from "../../scripts/verify/site.ts";

const PHRASE = "pão de ló";
const scratch = fs.mkdtempSync(join(tmpdir(), "bandeira-"));
let real: Awaited<ReturnType<typeof launch>>;

beforeAll(async () => {
  const flags = ["dist/cli.js", "--port", "0", "--data", join(scratch, "real"), "--unlimited"];
  real = await launch(process.execPath, flags, ".", { CREATE_PASSPHRASE: PHRASE });
}, 60_000);

afterAll(async () => {
  await real.kill();
  fs.rmSync(scratch, { recursive: true, force: true });
});

async function listening(server: http.Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const answering = (status, body = "", headers = {}) =>
  listening(http.createServer((_, response) => response.writeHead(status, headers).end(body)));

/** The real server behind something that meddles. `intercept` says whether it has dealt with the request itself. */
async function behind({ sockets = false, intercept = (_request, _response): unknown => false, headers = {} }) {
  const created = new Set<string>();
  const server = http.createServer((request, response) => {
    const path = /^\/api\/(matches|events)\/\w+/.exec(request.url)?.[0];
    if (path) created.add(path);
    if (intercept(request, response)) return;
    // Node keeps an idle connection for the same 5 s after which workerd closes it, so none is kept.
    const onward = http.request(
      real.url + request.url,
      { method: request.method, headers: request.headers, agent: false },
      (answer) => answer.pipe(response.writeHead(answer.statusCode, { ...answer.headers, ...headers })),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  server.on("upgrade", (request, socket) => {
    socket.on("error", () => {});
    if (!sockets) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const onward = net.connect(real.port, "127.0.0.1").on("error", () => socket.destroy());
    const head = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${request.url} HTTP/1.1\r\n${head.join("")}\r\n`);
    socket.pipe(onward).pipe(socket);
  });
  async function expectAllDeleted() {
    expect(created.size).toBeGreaterThan(0);
    for (const path of created) expect((await fetch(real.url + path)).status, path).toBe(404);
  }
  return { url: await listening(server), expectAllDeleted };
}

const never = new AbortController().signal;

/** What it says of a site that must fail. */
async function failing(url, passphrase = PHRASE, patienceMs = 20_000) {
  const lines: string[] = [];
  expect(await verify(new Site(new URL(url), never, patienceMs, passphrase), (line) => lines.push(line))).toBe(false);
  return lines.join("\n");
}

function run(...words) {
  const child = execFile(process.execPath, ["dist/cli.js", "verify", ...words]);
  let said = "";
  child.stdout.on("data", (text) => (said += text));
  return { child, ended: once(child, "close").then(([status]) => ({ status, said })) };
}

test("the command passes a working site, and leaves nothing on it", async () => {
  const { url, expectAllDeleted } = await behind({ sockets: true });
  const { status, said } = await run(`${url}/m/anything`, "--passphrase", PHRASE).ended;
  expect(said).not.toMatch(/FAILED|skipped/);
  expect(said.match(/^ok .*(on the socket|by polling|embed|alarm)/gm)).toHaveLength(6);
  expect(status).toBe(0);
  await expectAllDeleted();
});

test("it asks for the passphrase, and tells a wrong one", async () => {
  const { status, said } = await run(real.url).ended;
  expect([status, said]).toEqual([1, expect.stringContaining("Give it with --passphrase")]);
  expect(await failing(real.url, "pao de lo")).toContain("That is not the site's passphrase.");
});

test("an address where nothing listens", async () => {
  const server = http.createServer();
  const url = await listening(server);
  await once(server.close(), "close");
  expect(await failing(url)).toContain("Nothing answers at 127.0.0.1");
});

test("https to a laptop", async () => {
  expect(await failing((await answering(200)).replace("http", "https"))).toContain("does not speak HTTPS");
});

test.each([
  [200, "<h1>Bakery</h1>", {}, "it is not Bandeira"],
  [200, '{"ok":true}', {}, "it is not Bandeira"],
  [404, "Not found", {}, "it is not Bandeira"],
  [403, "Forbidden", {}, "A login or a firewall"],
  [403, "", { "cf-mitigated": "challenge" }, "prove that they are human"],
  [302, "", { Location: "http://127.0.0.1:1/login" }, "sends visitors on to http://127.0.0.1:1."],
  [429, "<h1>Error 1027</h1>", {}, "spent its daily quota"],
  [502, "Bad gateway", {}, "The server is in trouble"],
])("a server that answers %i %s %j", async (status, body, headers, words) => {
  const said = await failing(await answering(status, body, headers));
  expect(said).toContain(words);
  expect(said.match(/FAILED/g)).toHaveLength(1);
});

test("a server that never answers", async () => {
  expect(await failing(await listening(http.createServer(() => {})), "", 200)).toContain("gave no answer in 0.2 s");
});

test("blocked sockets and a header against framing are each named, and polling is still checked", async () => {
  const { url, expectAllDeleted } = await behind({ headers: { "x-frame-options": "SAMEORIGIN" } });
  const said = await failing(url);
  expect(said).toContain("WebSockets are blocked");
  expect(said).toContain("a header forbids framing");
  expect(said).toContain("ok      Territories, by polling");
  expect(said).toContain("skipped An alarm");
  await expectAllDeleted();
});

test("a quota that runs out in the middle ends the checks, and what was made is deleted", async () => {
  const error = { code: "quota-spent", message: "Spent." };
  const { url, expectAllDeleted } = await behind({
    intercept: (request, response) =>
      request.url.endsWith("/seats") && response.writeHead(503).end(JSON.stringify({ error })),
  });
  const said = await failing(url);
  expect(said.match(/spent its daily quota/g)).toHaveLength(1);
  await expectAllDeleted();
});

test("what cannot be deleted is named", async () => {
  const { url } = await behind({
    intercept: (request, response) => request.method === "DELETE" && response.writeHead(500).end(),
  });
  expect(await failing(url)).toMatch(/could not be deleted.*\/api\/matches\/\w+/);
});

test("at its time limit it gives up, and still deletes", async () => {
  const { url, expectAllDeleted } = await behind({ intercept: (request) => request.url.endsWith("/seats") });
  const { status, said } = await run(url, "--passphrase", PHRASE, "--timeout", "5").ended;
  expect([status, said]).toEqual([1, expect.stringContaining("gave up after 5 s")]);
  await expectAllDeleted();
});

test("Ctrl-C deletes too", async () => {
  const { url, expectAllDeleted } = await behind({
    intercept: (request) => request.url.endsWith("/seats") && child.kill("SIGINT"),
  });
  const { child, ended } = run(url, "--passphrase", PHRASE);
  expect(await ended).toEqual({ status: 1, said: expect.stringContaining("interrupted") });
  await expectAllDeleted();
});

test("a deployment whose alarms do nothing fails, though reading the match would end it", async () => {
  const built = fs.readFileSync("dist/worker.js", "utf8");
  const script = built.replace(/async alarm\(\) ?\{/, "$& return;");
  expect(script).not.toBe(built);
  const server = await serve({
    root: ".",
    host: "127.0.0.1",
    port: 0,
    data: join(scratch, "deaf"),
    unlimited: true,
    script,
  });
  onTestFinished(() => server.dispose());
  const site = new Site(await server.ready, never, 3000);
  await expect(awaitAlarm(site)).rejects.toThrow("nothing woke it");
  expect((await site.call([...site.made.keys()][0])).status).toBe("finished");
});

test("an address may be typed in any usual way", () => {
  expect(addressIn("play.example.org/m/abc#token=x").href).toBe("https://play.example.org/");
  expect(addressIn("192.168.1.5:8787").href).toBe("http://192.168.1.5:8787/");
  expect(addressIn("localhost:8787").href).toBe("http://localhost:8787/");
  for (const text of ["ftp://example.org", "my site"]) expect(() => addressIn(text)).toThrow("is not a web address");
});
