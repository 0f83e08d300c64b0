import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Launched {
  /** On loopback, whatever address it listens on. */
  url: string;
  port: number;
  pid: number;
  /** What it printed until it was ready. */
  greeting: string;
  exited: Promise<unknown>;
  /** SIGKILL for it and all that it started. */
  kill(): Promise<void>;
}

const START_PATIENCE_MS = 90_000;

const leftovers = new Set<() => void>();
process.on("exit", () => {
  for (const clear of [...leftovers].reverse()) clear();
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

/** A folder that is removed when this script ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "bandeira-"));
  leftovers.add(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Starts a server in a process group of its own, and waits until it prints "ready on" and its address. */
export async function launch(command: string, flags: string[], cwd?: string, settings = {}): Promise<Launched> {
  const env = { ...process.env, ...settings };
  const child = spawn(command, flags, { cwd, env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  await once(child, "spawn");
  const pid = child.pid as number;
  // The pipe closes when the last process that inherited it has gone.
  const exited = once(child, "close").then(() => leftovers.delete(killGroup));
  const killGroup = (): void => {
    if (leftovers.delete(killGroup)) process.kill(-pid, "SIGKILL");
  };
  leftovers.add(killGroup);
  const patience = setTimeout(killGroup, START_PATIENCE_MS);
  let greeting = "";
  const port = await new Promise<number>((resolve, reject) => {
    child.stdout.setEncoding("utf8").on("data", (text) => {
      greeting += text;
      const port = /ready on http:\S+:(\d+)\s/.exec(greeting)?.[1];
      if (port) resolve(Number(port));
    });
    exited.then(() => reject(new Error(`${command} ${flags.join(" ")} did not start.`)));
  }).finally(() => clearTimeout(patience));
  const kill = async (): Promise<void> => {
    killGroup();
    await exited;
  };
  return { url: `http://127.0.0.1:${port}`, port, pid, greeting, exited, kill };
}

/** `PORT` pins a script's servers to that port and the next few. Otherwise the system picks free ones. */
export const portAt = (offset: number): number => (process.env.PORT ? Number(process.env.PORT) + offset : 0);

/** The built product, as `npm start` runs it, without rate limits. */
export const launchBandeira = (port: number, data: string): Promise<Launched> =>
  launch(process.execPath, ["dist/cli.js", "--port", String(port), "--data", data, "--unlimited"]);
