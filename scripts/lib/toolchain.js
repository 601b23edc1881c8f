// Finds or fetches Node, Rust and the build tools, and puts them on this process's PATH.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, Failure, outputOf, prependToPath, ROOT, runStep, which } from "./shell.js";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "harb-al-sufun");
const CONDA_RUST = "1.96.0";
/** As `rust-version` in Cargo.toml. */
const OLDEST_RUST_MINOR = 91;
const WORKER_BUILD = "0.8.7";
/** Must equal the crate's version in Cargo.toml. */
const WASM_BINDGEN = "0.2.129";
export const WASM_TARGET = "wasm32-unknown-unknown";

/** @param {string} name */
const doneMarker = (name) => join(CACHE, name, ".complete");

/**
 * Installs a tool into its own cache folder, once. An interrupted install starts again.
 * @param {string} name @param {(folder: string) => Promise<void>} install
 */
async function useCached(name, install) {
  const folder = join(CACHE, name);
  if (!existsSync(doneMarker(name))) {
    announce(`Installing ${name} into ${CACHE} (once)`);
    mkdirSync(CACHE, { recursive: true });
    rmSync(folder, { recursive: true, force: true });
    await install(folder);
    writeFileSync(doneMarker(name), "");
  }
  prependToPath(join(folder, "bin"));
}

/** @param {string} name @param {string[]} packages @param {string} advice */
async function useConda(name, packages, advice) {
  if (!existsSync(doneMarker(name)) && !which("micromamba")) throw new Failure(advice);
  const channel = ["--override-channels", "-c", "conda-forge"];
  await useCached(name, (folder) => runStep("micromamba", ["create", "-qy", "-p", folder, ...channel, ...packages]));
}

/** @param {string} crate @param {string} version @param {string} program */
function useCargoTool(crate, version, program) {
  // A debug build compiles in a fraction of the time, and is fast enough.
  const args = ["install", "--debug", "--locked", `${crate}@${version}`, "--bin", program];
  return useCached(`${crate}-${version}`, (folder) => runStep("cargo", [...args, "--root", folder]));
}

function nodeIsNewEnough() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 19);
}

/** Makes `node` one that wrangler runs on. @param {string} advice what to install, if it cannot */
export async function useNode(advice) {
  if (nodeIsNewEnough()) prependToPath(join(process.execPath, ".."));
  else await useConda("node-24", ["nodejs=24"], advice);
}

export const BUILD_ADVICE = `Install Node 22.19 or later and rustup (https://rustup.rs) with Rust 1.${OLDEST_RUST_MINOR} or later, or else micromamba.`;

async function rustupHasWasm() {
  const targets = outputOf("rustup", ["target", "list", "--installed"]);
  const minor = Number(outputOf("rustc", ["--version"])?.split(".")[1]);
  if (targets === null || !(minor >= OLDEST_RUST_MINOR)) return false;
  if (targets.includes(WASM_TARGET)) return true;
  // An earlier run found that rustup could not add it.
  if (existsSync(doneMarker(`rust-${CONDA_RUST}`))) return false;
  announce("Adding Rust's WebAssembly target");
  try {
    await runStep("rustup", ["target", "add", WASM_TARGET]);
    return true;
  } catch (error) {
    if (which("micromamba")) return false;
    throw error;
  }
}

/** Makes `cargo` one that can build for WebAssembly. */
export async function useRust() {
  if (nodeIsNewEnough() && (await rustupHasWasm())) return;
  await useConda(`rust-${CONDA_RUST}`, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`], BUILD_ADVICE);
}

/** worker-build would download its helpers from GitHub. These come from the package registries. */
export async function useWorkerBuild() {
  await useCargoTool("worker-build", WORKER_BUILD, "worker-build");
  await useCargoTool("wasm-bindgen-cli", WASM_BINDGEN, "wasm-bindgen");
  process.env.WASM_BINDGEN_BIN = which("wasm-bindgen");
  process.env.WASM_OPT_BIN = which("wasm-opt");
  process.env.ESBUILD_BIN = which("esbuild");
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
    announce("Installing the npm packages");
    // With scripts, `prepare` would come back here. An outer npm hands down its own flags, hence the rest.
    const flags = ["--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false", `--prefix=${ROOT}`];
    await runStep("npm", ["ci", "--no-audit", "--no-fund", ...flags]);
  }
  prependToPath(join(ROOT, "node_modules", ".bin"));
}
