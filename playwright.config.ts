import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => BROWSERS.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((file) => existsSync(file));
if (!executablePath) throw new Error("No Chromium or Chrome is on PATH. Install one, or set CHROMIUM_PATH.");

const port = process.env.PORT ?? "8790";
const baseURL = `http://127.0.0.1:${port}`;
// Workers load this file too, and inherit the folder.
process.env.BANDEIRA_TEST_DATA ??= mkdtempSync(join(tmpdir(), "bandeira-"));

export default defineConfig({
  testDir: "test/browser",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: process.env.CI ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL,
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    launchOptions: {
      executablePath,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    },
  },
  webServer: {
    command: `node dist/cli.js --port ${port} --unlimited --data "${process.env.BANDEIRA_TEST_DATA}"`,
    url: `${baseURL}/api/health`,
    gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
  },
});
