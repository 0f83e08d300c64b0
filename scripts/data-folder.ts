import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import { basename, dirname, join } from "node:path";

const SQLITE_HEADER = "SQLite format 3\0";
const SMALLEST_PAGE_BYTES = 512;
/** The flag of macOS's open(2) that takes an exclusive lock. Node has no name for it. */
const O_EXLOCK = 0x20;

/** Takes a lock that the system itself drops when this process ends, however it ends. Returns how to drop it sooner. */
async function lock(folder: string): Promise<() => void> {
  if (process.platform === "darwin") {
    const held = fs.openSync(folder, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK | O_EXLOCK);
    return () => fs.closeSync(held);
  }
  // Only one process can listen on a named pipe or an abstract socket, and neither leaves a file behind.
  const name = `bandeira-${createHash("sha256").update(fs.realpathSync.native(folder)).digest("hex")}`;
  const held = createServer((socket) => socket.destroy()).unref();
  await once(held.listen(process.platform === "win32" ? `\\\\.\\pipe\\${name}` : `\0${name}`), "listening");
  return () => held.close();
}

/** workerd keeps a folder for each class of object, and in it a database for each object and one for their alarms. */
function contentsOf(folder: string): string[] {
  const within = (parent: string): string[] => fs.readdirSync(parent).map((name) => join(parent, name));
  const classes = within(folder).filter(
    (path) => basename(path).startsWith("bandeira-") && fs.statSync(path).isDirectory(),
  );
  return [...classes, ...classes.flatMap(within).filter((path) => /\.sqlite(-wal|-shm)?$/.test(path))];
}

const holdsAlarms = (path: string): boolean => basename(path) === "metadata.sqlite";

/** This sees a file that was overwritten or cut short, but not damage further in. */
function isDamaged(path: string): boolean {
  const { size } = fs.statSync(path);
  const header = Buffer.alloc(SQLITE_HEADER.length);
  const file = fs.openSync(path, "r");
  fs.readSync(file, header);
  fs.closeSync(file);
  return size > 0 && (String(header) !== SQLITE_HEADER || size % SMALLEST_PAGE_BYTES !== 0);
}

/** workerd opens only the databases of alarms as it starts, and does not say which of them it could not read. */
export function damagedAlarms(folder: string, suspects = contentsOf(folder).filter(holdsAlarms)): Error {
  const advice =
    "Restore it from a backup, or remove it with its -wal and -shm files: the matches are kept apart from it.";
  return new Error(`${suspects.join(" or ")} is damaged. ${advice}`);
}

/** No request can reach an object whose database does not open, not even one to delete it. */
function setAside(path: string): void {
  const aside = join(dirname(path), "damaged", basename(path));
  fs.mkdirSync(dirname(aside), { recursive: true });
  for (const end of ["-wal", "-shm", ""]) if (fs.existsSync(path + end)) fs.renameSync(path + end, aside + end);
  console.error(`bandeira: ${path} is damaged, so its match or event is gone. The file is now in ${dirname(aside)}.`);
}

/** Makes the folder this server's alone and checks that matches can be kept in it. Returns how to give it up. */
export async function claimFolder(folder: string): Promise<() => void> {
  let release = (): void => {};
  try {
    fs.mkdirSync(folder, { recursive: true });
    release = await lock(folder);
    const contents = contentsOf(folder);
    for (const path of [folder, ...contents]) fs.accessSync(path, fs.constants.R_OK | fs.constants.W_OK);
    const damaged = contents.filter((path) => path.endsWith(".sqlite") && isDamaged(path));
    const alarms = damaged.find(holdsAlarms);
    if (alarms) throw damagedAlarms(folder, [alarms]);
    damaged.forEach(setAside);
    return release;
  } catch (error) {
    release();
    const { code, path = folder } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" || code === "EAGAIN") {
      throw new Error(`Another Bandeira is serving from ${folder}. Stop it, or choose another folder with --data.`);
    }
    throw code
      ? new Error(`Cannot write to ${path} (${code}). Allow it, or choose another folder with --data.`)
      : error;
  }
}
