// The page's benchmark. It fails if a goal is missed.
import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS } from "../scripts/harness/browser.js";
import { withServer } from "../scripts/harness/server.js";
import { firstPractice, firstVisits } from "./first-visit.js";
import { onDevice } from "./on-device.js";
import { puzzleTime } from "./puzzle.js";
import { responsiveness } from "./responsiveness.js";

await withServer({}, async ({ url }) => {
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  await firstVisits(browser, url);
  console.log();
  await firstPractice(browser, url);
  console.log();
  if (!(await responsiveness(browser, url))) process.exitCode = 1;
  console.log();
  await onDevice(browser, url);
  if (!(await puzzleTime(browser, url))) process.exitCode = 1;
  await browser.close();
});
