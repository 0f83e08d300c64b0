import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { textsByLanguage } from "./scripts/build/texts.ts";
import "./scripts/offline.ts";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        plugins: [textsByLanguage()],
        test: { name: "node", include: ["test/**/*.test.ts"], exclude: ["test/service/**"] },
      },
      {
        extends: true,
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            miniflare: { bindings: { PUSH_ORIGINS: "http://127.0.0.1:*" } },
          }),
        ],
        test: { name: "service", include: ["test/service/**/*.test.ts"], globalSetup: "test/push-service.ts" },
      },
    ],
  },
});
