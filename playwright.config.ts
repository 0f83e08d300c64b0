import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium.ts";

const port = process.env.PORT ?? "8790";
const baseURL = `http://127.0.0.1:${port}`;
// Workers load this file too, and inherit the folder.
process.env.BANDEIRA_TEST_DATA ??= mkdtempSync(join(tmpdir(), "bandeira-"));

export const bandeira = {
  command: `node dist/cli.js --port ${port} --unlimited --data "${process.env.BANDEIRA_TEST_DATA}"`,
  url: `${baseURL}/api/health`,
  gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
} as const;

export default defineConfig({
  testDir: "test/browser",
  outputDir: "test-results/chromium",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: process.env.CI ? 3 : 1,
  // A test that passes only on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL,
    actionTimeout: 30_000,
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    launchOptions: chromiumOptions(),
  },
  webServer: bandeira,
});
