import { defineConfig } from "@playwright/test";
import { bandeira } from "../../playwright.config.ts";
import { ADDRESSES, PORTS } from "./ports.ts";

const gracefulShutdown = { signal: "SIGTERM", timeout: 5000 } as const;

/** Playwright only runs these tests. The browsers are the system's own, driven through their WebDriver servers. */
export default defineConfig({
  testDir: ".",
  outputDir: "../../test-results/engines",
  timeout: 60_000,
  workers: 1,
  // Now and then WebKit's driver never hears from the browser that it has started.
  retries: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { baseURL: ADDRESSES.bandeira },
  projects: [{ name: "webkit" }, { name: "firefox" }],
  webServer: [
    { ...bandeira, cwd: "../..", env: { TILE_URL: `${ADDRESSES.blog}/tiles/{z}/{x}/{y}` } },
    {
      command: `xvfb-run -a -s "-screen 0 1440x1000x24" dbus-run-session WebKitWebDriver --port=${PORTS.webkit}`,
      url: `${ADDRESSES.webkit}/status`,
      env: { NO_AT_BRIDGE: "1" },
      stderr: "ignore",
      gracefulShutdown,
    },
    {
      command: `geckodriver --port ${PORTS.firefox}`,
      url: `${ADDRESSES.firefox}/status`,
      stderr: "ignore",
      gracefulShutdown,
    },
  ],
});
