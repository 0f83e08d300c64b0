import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { GAMES } from "../rules/games.ts";
import type { Created, Snapshot } from "../wire/snapshot.ts";
import { launch, portAt, scratchFolder } from "./launch.ts";

const npm = (cwd: string, ...words: string[]): unknown =>
  execFileSync("npm", [...words, "--loglevel=error"], { cwd, stdio: ["ignore", "ignore", "inherit"] });

function tarball(): string {
  const folder = scratchFolder();
  npm(".", "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0] as string);
}

async function get(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, { headers: { Connection: "close" }, ...init });
  assert.ok(response.ok, `${url} answered ${response.status}`);
  return response.text();
}

/** Every file that the checkout's own build made must be served by the installed one. */
async function checkSite(url: string): Promise<void> {
  const files = readdirSync("dist/site", { recursive: true, encoding: "utf8" }).map((file) =>
    file.replaceAll(sep, "/"),
  );
  // Bundles are named by a hash of what they hold, so they are found through the pages that load them.
  const named = files.filter((file) => /\.\w+$/.test(file) && !file.startsWith("assets/"));
  const bundles = new Set<string>();
  for (const file of named) {
    const text = await get(`${url}/${file}`);
    if (file.endsWith(".html")) for (const [path] of text.matchAll(/\/assets\/[\w.-]+/g)) bundles.add(path);
  }
  assert.ok(bundles.size > 0, "No page loads a script");
  for (const path of bundles) await get(url + path);
}

async function startMatch(url: string, game: string): Promise<string> {
  const created = await get(`${url}/api/matches`, { method: "POST", body: JSON.stringify({ game }) });
  const { id, hostToken }: Created = JSON.parse(created);
  const lobby: Snapshot = JSON.parse(await get(`${url}/api/matches/${id}`));
  const claim = { seats: lobby.seats.map(({ seat }) => seat), name: "Ana" };
  await get(`${url}/api/matches/${id}/seats`, { method: "POST", body: JSON.stringify(claim) });
  await get(`${url}/api/matches/${id}/start`, { method: "POST", headers: { Authorization: `Bearer ${hostToken}` } });
  assert.match(await get(`${url}/m/${id}`), /og:title/);
  return `/api/matches/${id}`;
}

async function checkSettings(command: string, flags: string[], home: string): Promise<void> {
  copyFileSync("web/public/icon.svg", join(home, "ours.svg"));
  const settings = { SITE_NAME: "Troop 7", SITE_LOGO: "ours.svg", CREATE_PASSPHRASE: "pão" };
  const server = await launch(command, flags, home, settings);
  assert.match(await get(server.url), /Troop 7<\/title>/);
  assert.match(await get(`${server.url}/icon.svg`), /data:image\/png/);
  execFileSync(command, ["verify", server.url, "--passphrase", "pão"], { cwd: home, stdio: "inherit" });
  await server.kill();
}

async function checkInstalled(source: string): Promise<void> {
  const home = scratchFolder();
  writeFileSync(join(home, "package.json"), "{}");
  npm(home, "install", "--prefer-offline", "--no-audit", source);
  const command = join(home, "node_modules/.bin/bandeira");
  const flagsFor = (port: number): string[] => ["--port", String(port), "--data", "kept"];

  let server = await launch(command, [...flagsFor(portAt(0)), "--host", "127.0.0.1", "--unlimited"], home);
  const { url, port } = server;
  assert.ok(server.greeting.includes(renderUnicodeCompact(url, { border: 2 })), "--host printed no QR code");
  await checkSite(url);
  const paths = await Promise.all(GAMES.map(({ id }) => startMatch(url, id)));
  const read = (): Promise<string[]> => Promise.all(paths.map((path) => get(url + path)));
  const matches = await read();

  const second = spawnSync(command, flagsFor(port), { cwd: home, encoding: "utf8", timeout: 60_000 });
  assert.equal(second.status, 1);
  assert.match(second.stderr, new RegExp(`Port ${port} is already in use`));

  for (const signal of ["SIGKILL", "SIGTERM", "SIGINT"]) {
    // Only the command gets the signal. A workerd left behind would keep the port from the next start.
    process.kill(server.pid, signal);
    assert.notEqual(await Promise.race([server.exited, sleep(20_000, "hung", { ref: false })]), "hung", signal);
    server = await launch(command, flagsFor(port), home);
    assert.deepEqual(await read(), matches, `The matches changed after ${signal}`);
  }
  await server.kill();
  await checkSettings(command, flagsFor(port), home);
}

const { values } = parseArgs({ options: { git: { type: "boolean" } } });
await checkInstalled(values.git ? `git+${pathToFileURL(".").href}` : tarball());
console.log(`Installed from ${values.git ? "git" : "the tarball"}, bandeira serves everything and survives a restart.`);
