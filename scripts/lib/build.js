// Builds the Worker and the page's engine into build/, and the page into public/dist/, each only when its sources changed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPage, ENGINE, PAGE_SOURCES, SITE } from "./page.js";
import { announce, ROOT, runStep } from "./shell.js";
import { useWorkerBuild, WASM_TARGET } from "./toolchain.js";

const RECIPE = ["package-lock.json", "scripts/lib/build.js", "scripts/lib/toolchain.js"];
const WORKER_SOURCES = ["src", "Cargo.toml", "Cargo.lock"];
export const ENGINE_FEATURES = ["--no-default-features", "--features=local"];

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).sort();
  return names.flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string[]} sources */
function digestOf(sources) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/** @param {string} folder @param {string[]} sources @param {() => Promise<void>} make */
async function refresh(folder, sources, make) {
  const [stamp, digest] = [join(ROOT, folder, ".sources"), digestOf([...sources, ...RECIPE])];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, digest);
}

/** A running server dies if it reads a half-written file, so the Worker is built aside and then moved in. */
async function buildWorker() {
  const aside = "build/next";
  await useWorkerBuild();
  announce("Building the Worker");
  await runStep("worker-build", ["--release", "--out-dir", aside]);
  // worker-build keeps the function names, a tenth of the upload. A panic still logs its file and line.
  await runStep("wasm-opt", ["--strip-debug", `${aside}/index_bg.wasm`, "-o", `${aside}/index_bg.wasm`]);
  for (const file of ["index_bg.wasm", "index.js"]) renameSync(join(ROOT, aside, file), join(ROOT, "build", file));
  rmSync(join(ROOT, aside), { recursive: true });
}

async function buildEngine() {
  const wasm = `${ENGINE}/engine_bg.wasm`;
  await useWorkerBuild();
  announce("Building the page's engine");
  const target = [`--target=${WASM_TARGET}`, "--target-dir=target"];
  await runStep("cargo", ["build", "--locked", "--profile=engine", ...target, ...ENGINE_FEATURES]);
  const glue = ["--target=web", "--omit-default-module-path", "--no-typescript", "--out-name=engine"];
  await runStep("wasm-bindgen", [...glue, `--out-dir=${ENGINE}`, `target/${WASM_TARGET}/engine/harb_al_sufun.wasm`]);
  // It is the compressed size that counts: inlining makes that larger, and like functions side by side make it smaller.
  const forGzip = ["-Oz", "--skip-pass=inlining-optimizing", "--reorder-functions-by-name"];
  await runStep("wasm-opt", [...forGzip, "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
}

/** It changes with anything that a build reads. */
export const sourcesDigest = () => digestOf([...WORKER_SOURCES, ...PAGE_SOURCES]);

export async function build() {
  await refresh("build", WORKER_SOURCES, buildWorker);
  await refresh(ENGINE, WORKER_SOURCES, buildEngine);
  await refresh(SITE, [...PAGE_SOURCES, ENGINE, "scripts/lib/page.js"], buildPage);
}
