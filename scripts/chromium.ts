import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The headless shell comes first: with no window to set up, it opens a new browser context several times faster. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** The Chromium or Chrome in `CHROMIUM_PATH` or on PATH, able to reach loopback only. */
export function chromiumOptions(): LaunchOptions {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((file) => existsSync(file));
  if (!executablePath) throw new Error("No Chromium or Chrome is on PATH. Install one, or set CHROMIUM_PATH.");
  const loopbackOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";
  return { executablePath, args: ["--disable-gpu", "--disable-quic", loopbackOnly] };
}
