import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";

// The same engine without the browser's own windows, which halves the time of most tests.
const shell = `${process.env.CHROMIUM}-headless-shell`;

export default defineConfig({
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: "list",
  use: {
    launchOptions: {
      executablePath: existsSync(shell) ? shell : process.env.CHROMIUM,
      // The shell would round the widths of letters, which the whole browser and phones do not.
      args: ["--font-render-hinting=none"],
    },
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    actionTimeout: 10_000,
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "engines", testMatch: "engines.ts", timeout: 180_000 },
    { name: "measure", testMatch: "measure.ts", timeout: 600_000 },
    { name: "record", testMatch: "record.ts", timeout: 600_000 },
  ],
});
