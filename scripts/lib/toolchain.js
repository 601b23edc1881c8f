// Finds or fetches Node, Rust and the npm packages, and puts them on this process's PATH.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { CACHE, Failure, outputOf, prependToPath, ROOT, which } from "./shell.js";
import { step } from "./steps.js";

const PINNED_RUST = "1.96.0";
/** As `rust-version` in Cargo.toml. */
const OLDEST_RUST_MINOR = 91;
export const WASM_TARGET = "wasm32-unknown-unknown";

/** @param {string} name */
const doneMarker = (name) => join(CACHE, name, ".complete");

/** Two micromambas at once wait for each other's lock, for minutes. */
let condaIsFree = Promise.resolve();

/**
 * Installs packages of conda-forge into a cache folder of their own, once. An interrupted install starts again.
 * @param {string} name @param {string[]} packages @param {string} advice what to install, if there is no micromamba
 */
async function useConda(name, packages, advice) {
  const folder = join(CACHE, name);
  if (!existsSync(doneMarker(name))) {
    if (!which("micromamba")) throw new Failure(advice);
    const create = ["create", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", ...packages];
    condaIsFree = condaIsFree.then(() =>
      step(`Installing ${name} into ${CACHE}`, async (exec) => {
        rmSync(folder, { recursive: true, force: true });
        await exec("micromamba", create);
        writeFileSync(doneMarker(name), "");
      }),
    );
    await condaIsFree;
  }
  prependToPath(join(folder, "bin"));
}

function nodeIsNewEnough() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 19);
}

/** Makes `node` one that wrangler runs on. @param {string} advice what to install, if it cannot */
export async function useNode(advice) {
  if (!nodeIsNewEnough()) return useConda("node-24", ["nodejs=24"], advice);
  // Only if need be, since a folder such as /usr/bin may hold an old Rust that would hide rustup's.
  if (outputOf("node", ["--version"])?.trim() !== process.version) prependToPath(join(process.execPath, ".."));
}

export const BUILD_ADVICE = `Install Node 22.19 or later and rustup (https://rustup.rs) with Rust 1.${OLDEST_RUST_MINOR} or later, or else micromamba.`;

async function rustupHasWasm() {
  const targets = outputOf("rustup", ["target", "list", "--installed"]);
  const minor = Number(outputOf("rustc", ["--version"])?.split(".")[1]);
  if (targets === null || !(minor >= OLDEST_RUST_MINOR)) return false;
  if (targets.includes(WASM_TARGET)) return true;
  // Where conda-forge must give Node, or has given Rust before, the user's own toolchain is left as it is.
  if (!nodeIsNewEnough() || existsSync(doneMarker(`rust-${PINNED_RUST}`))) return false;
  try {
    await step("Adding Rust's WebAssembly target", (exec) => exec("rustup", ["target", "add", WASM_TARGET]));
    return true;
  } catch (error) {
    if (which("micromamba")) return false;
    throw error;
  }
}

/** Cloudflare's hosted builds have no Rust. Each runs on a machine of its own, so installing it there harms nobody's. */
async function useHostedRust() {
  prependToPath(join(process.env.CARGO_HOME || join(homedir(), ".cargo"), "bin"));
  if (which("rustup")) return;
  const installer = join(CACHE, "rustup-init.sh");
  const options = ["-y", "--no-modify-path", "--profile=minimal", `--default-toolchain=${PINNED_RUST}`];
  await step("Installing Rust", async (exec) => {
    await exec("curl", [
      "--proto",
      "=https",
      "--fail",
      "--silent",
      "--show-error",
      "-o",
      installer,
      "https://sh.rustup.rs",
    ]);
    await exec("sh", [installer, ...options, `--target=${WASM_TARGET}`]);
  });
}

/** Makes `cargo` one that can build for WebAssembly. */
export async function useRust() {
  if (process.env.WORKERS_CI) await useHostedRust();
  if (await rustupHasWasm()) return;
  await useConda(
    `rust-${PINNED_RUST}`,
    [`rust=${PINNED_RUST}`, `rust-std-${WASM_TARGET}=${PINNED_RUST}`],
    BUILD_ADVICE,
  );
}

/** @param {string} lockfile @returns {Record<string, { version?: string, optional?: boolean }>} */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** Installs the locked npm packages, unless they are there. */
export async function usePackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const missing = Object.entries(packagesIn("package-lock.json")).some(
    ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
  );
  if (missing) {
    // With scripts, `prepare` would come back here. An outer npm hands down its own flags, hence the rest.
    const flags = ["--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false", `--prefix=${ROOT}`];
    await step("Installing the npm packages", (exec) => exec("npm", ["ci", "--no-audit", "--no-fund", ...flags]));
  }
  prependToPath(join(ROOT, "node_modules", ".bin"));
}
