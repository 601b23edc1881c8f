import { existsSync, readFileSync } from "node:fs";
import { announce, Failure, runStep, which } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

const installed = () => NAMES.map(which).find(Boolean) ?? [MAC_CHROME].find(existsSync);

/** Ubuntu's `chromium` package is only a pointer to a snap. */
function isRootOnDebian() {
  return (
    process.getuid?.() === 0 &&
    existsSync("/etc/os-release") &&
    /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))
  );
}

async function install() {
  if (isRootOnDebian()) {
    announce("Installing Chromium with apt");
    await runStep("apt-get", ["update", "-qq"]);
    await runStep("apt-get", ["install", "-qqy", "--no-install-recommends", "chromium", "fonts-noto-color-emoji"]);
    return installed();
  }
  announce("Looking for Playwright's Chromium, and installing it if need be");
  await runStep("playwright", ["install", "--no-shell", "chromium"]);
  return (await import("@playwright/test")).chromium.executablePath();
}

/** Sets CHROMIUM to a browser's path, installing one if there is none. */
export async function useChromium() {
  const chosen = process.env.CHROMIUM;
  const path = chosen ? (which(chosen) ?? chosen) : (installed() ?? (await install()));
  if (!path || !existsSync(path))
    throw new Failure(`No browser at "${path}". Set CHROMIUM to Chromium's or Chrome's path.`);
  process.env.CHROMIUM = path;
}
