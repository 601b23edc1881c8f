// Finds or installs the browser that the tests, the page's benchmark and the pictures use.
import { existsSync, readFileSync } from "node:fs";
import { Failure, which } from "./shell.js";
import { step } from "./steps.js";

/** Chromium with no windows, tabs or profiles to set up, which the tests run faster in. */
const SHELL = "chromium-headless-shell";
const NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

const installed = () => NAMES.map(which).find(Boolean) ?? [MAC_CHROME].find(existsSync);

/** Ubuntu has no such package: its Chromium is a snap. */
function isRootOnDebian() {
  return (
    process.getuid?.() === 0 &&
    existsSync("/etc/os-release") &&
    /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))
  );
}

async function install() {
  if (isRootOnDebian()) {
    await step("Installing Chromium with apt", async (exec) => {
      await exec("apt-get", ["update"]);
      await exec("apt-get", ["install", "-y", "--no-install-recommends", SHELL, "fonts-noto-color-emoji"]);
    });
    return installed();
  }
  await step("Finding Playwright's Chromium", (exec) => exec("playwright", ["install", "--no-shell", "chromium"]));
  return (await import("@playwright/test")).chromium.executablePath();
}

/** The shell has no notifications, so the tests of notices need the whole browser. */
export const fullChromiumPath = () =>
  [process.env.CHROMIUM, ...NAMES.map(which), MAC_CHROME].find(
    (path) => path && !path.includes("headless") && existsSync(path),
  );

/** Sets CHROMIUM to a browser's path, installing one if there is none. */
export async function useChromium() {
  const chosen = process.env.CHROMIUM;
  const path = chosen ? (which(chosen) ?? chosen) : (installed() ?? (await install()));
  if (!path || !existsSync(path))
    throw new Failure(`No browser at "${path}". Set CHROMIUM to Chromium's or Chrome's path.`);
  process.env.CHROMIUM = path;
}
