import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS } from "../scripts/harness/browser.js";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  outputDir: "../test-results",
  // These only end a test that hangs. None measures speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: LAUNCH_OPTIONS, actionTimeout: 20_000 },
  projects: [
    { name: "api", testDir: "api" },
    { name: "browser", testDir: "browser" },
    { name: "package", testDir: "package", timeout: 1_200_000 },
  ],
});
