import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launch } from "../../scripts/launch.ts";

const scratch = fs.mkdtempSync(join(tmpdir(), "bandeira-"));
const ALARMS = "bandeira-Match/metadata.sqlite";
const GARBAGE = Buffer.alloc(4096, "not a database");

const flagsFor = (data: string) => ["dist/cli.js", "--port", "0", "--data", data];
const create = (url: string, headers = {}) =>
  fetch(`${url}/api/matches`, { method: "POST", headers, body: JSON.stringify({ game: "territories" }) });

async function started(data: string) {
  const server = await launch(process.execPath, flagsFor(data));
  onTestFinished(server.kill);
  return server;
}

function refusal(data: string, options = {}) {
  const { status, stderr } = spawnSync(process.execPath, flagsFor(data), {
    encoding: "utf8",
    timeout: 50_000,
    ...options,
  });
  expect(status).toBe(1);
  return stderr;
}

/** A folder that a killed server left with two matches in it. */
const used = { data: join(scratch, "used"), ids: [] as string[] };

function copyOfUsed(name: string) {
  fs.cpSync(used.data, join(scratch, name), { recursive: true });
  return join(scratch, name);
}

const statuses = async (url: string) =>
  (await Promise.all(used.ids.map(async (id) => (await fetch(`${url}/api/matches/${id}`)).status))).sort();

beforeAll(async () => {
  const server = await launch(process.execPath, flagsFor(used.data));
  for (const _ of [1, 2]) used.ids.push((await (await create(server.url)).json()).id);
  await server.kill();
}, 60_000);

afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

test("a second server on one folder refuses to start, by any path, until the first is killed", async () => {
  const data = copyOfUsed("shared");
  const alias = join(scratch, "alias");
  fs.symlinkSync(data, alias, "junction");
  const first = await started(data);
  expect(refusal(alias)).toContain(`Another Bandeira is serving from ${alias}.`);
  expect(await statuses(first.url)).toEqual([200, 200]);
  await first.kill();
  expect(await statuses((await started(alias)).url)).toEqual([200, 200]);
});

test("a folder or a file that cannot be written is refused by name", async () => {
  const data = copyOfUsed("read-only");
  // Root may write anything, so it checks as nobody, once the code is loaded.
  const check = `const { claimFolder } = await import("./scripts/data-folder.ts");
    if (process.getuid?.() === 0) process.setuid(65534);
    await claimFolder(process.argv[1]).catch(({ message }) => console.log(message));`;
  const inside = fs.readdirSync(data, { recursive: true }).map((name) => join(data, name));
  for (const path of [scratch, data, ...inside]) fs.chmodSync(path, 0o777);
  for (const path of [data, join(data, ALARMS)]) {
    fs.chmodSync(path, 0o555);
    const { stdout } = spawnSync(process.execPath, ["--import=tsx", "--input-type=module", "-e", check, data]);
    fs.chmodSync(path, 0o777);
    expect(String(stdout)).toContain(`Cannot write to ${path} (EACCES).`);
  }
});

test("a damaged database of alarms is refused by name, and the matches open without it", async () => {
  const data = copyOfUsed("alarms");
  const file = join(data, ALARMS);
  const firstPage = fs.readFileSync(file);
  for (const end of ["-wal", "-shm"]) fs.rmSync(file + end);
  fs.writeFileSync(file, GARBAGE);
  expect(refusal(data)).toContain(`bandeira: ${file} is damaged.`);
  fs.writeFileSync(file, Buffer.concat([firstPage.subarray(0, 100), GARBAGE.subarray(100)]));
  expect(refusal(data)).toContain(`bandeira: ${file} or `);
  fs.rmSync(file);
  expect(await statuses((await started(data)).url)).toEqual([200, 200]);
});

test("one damaged match is set aside, and the other is served", async () => {
  const folder = join(copyOfUsed("one-match"), "bandeira-Match");
  const name = fs.readdirSync(folder).find((name) => /^[\da-f]{64}\.sqlite$/.test(name));
  fs.writeFileSync(join(folder, name), GARBAGE);
  expect(await statuses((await started(join(folder, ".."))).url)).toEqual([200, 404]);
  expect(fs.readFileSync(join(folder, "damaged", name))).toEqual(GARBAGE);
});

test("a client's own CF-Connecting-IP does not escape the limit on creating matches", async () => {
  const { url } = await started(join(scratch, "limit"));
  const seen = new Set();
  // The limit is 300 in each minute of the clock, and a new minute may begin meanwhile.
  for (let batch = 0; batch < 14 && !seen.has(429); batch++) {
    const addresses = Array.from({ length: 50 }, (_, index) => `127.0.${batch}.${index}`);
    const answers = await Promise.all(addresses.map((address) => create(url, { "CF-Connecting-IP": address })));
    for (const { status } of answers) seen.add(status);
  }
  expect(seen).toEqual(new Set([201, 429]));
});

test.each([
  ["http://tiles.example/{z}/{x}/{y}.png", 1, "must begin with https://"],
  ["https://tiles.example/{z}/{x}/{y}.png", 0, ""],
])("before a deploy, the check of TILE_URL = %s exits with %i", (tiles, code, complaint) => {
  fs.writeFileSync(join(scratch, "wrangler.toml"), `vars = { TILE_URL = "${tiles}" }`);
  const script = ["node_modules/tsx/dist/cli.mjs", "scripts/check-settings.ts"].map((path) => resolve(path));
  const { status, stderr } = spawnSync(process.execPath, script, { cwd: scratch, encoding: "utf8" });
  expect([status, stderr]).toEqual([code, expect.stringContaining(complaint)]);
});
