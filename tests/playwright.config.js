// `npm test` runs only the tests with "@quick" in their title, and must stay under 4 minutes on two cores: tag the
// protocol's fast tests and one journey through each feature. `npm test -- all` runs every test.
import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS } from "../scripts/harness/browser.js";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  // More than there are cores, since many tests wait on a real clock.
  workers: 4,
  reporter: "list",
  outputDir: "../test-results",
  // These only end a test that hangs. None measures speed.
  timeout: 600_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: LAUNCH_OPTIONS, actionTimeout: 20_000, reducedMotion: "reduce" },
  projects: [
    // In a run of them all, the longest starts first, and the others take turns with the worker that it leaves.
    { name: "browser", testDir: "browser", workers: 3 },
    { name: "api", testDir: "api" },
    { name: "engines", testDir: "engines", workers: 2 },
    { name: "package", testDir: "package", workers: 2, timeout: 1_200_000 },
  ],
});
