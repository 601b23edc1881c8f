// Finds the further browsers that some tests play in.
import { existsSync } from "node:fs";
import { fullChromiumPath } from "./chromium.js";
import { announce, Failure, which } from "./shell.js";

const MAC_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox";

export function firefoxPath() {
  const chosen = process.env.FIREFOX;
  if (chosen) return which(chosen) ?? [chosen].find(existsSync);
  // A snap has a /tmp of its own, where it would not find the test's profile.
  const unconfined = existsSync("/snap/bin/firefox") ? undefined : which("firefox");
  return which("firefox-esr") ?? unconfined ?? [MAC_FIREFOX].find(existsSync);
}

/** For each browser, why it cannot be run here and how to get it, or null if it can. */
export function obstacles() {
  const absent = ["WebKitWebDriver", "Xvfb"].filter((program) => !which(program));
  return {
    WebKit: absent.length
      ? `found no ${absent.join(" or ")}. It needs Linux. On Debian or Ubuntu: apt install webkit2gtk-driver xvfb`
      : null,
    Firefox: firefoxPath()
      ? null
      : "found none. Set FIREFOX to the path of one that is not a snap, or on Debian: apt install firefox-esr",
    "Chromium with notifications": fullChromiumPath()
      ? null
      : "found only its headless shell. On Debian: apt install chromium",
  };
}

/** Says which browsers' tests will be skipped. With REQUIRE_ENGINES set, none may be. */
export function checkEngines() {
  for (const [name, obstacle] of Object.entries(obstacles())) {
    if (!obstacle) continue;
    if (process.env.REQUIRE_ENGINES) throw new Failure(`Cannot test in ${name}: ${obstacle}`);
    announce(`Skipping the tests in ${name}: ${obstacle}`);
  }
}
