// Builds the Worker and the page's engine into build/, and the page into public/dist/, each only when its sources changed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPage, ENGINE, PAGE_SOURCES, SITE } from "./page.js";
import { ROOT } from "./shell.js";
import { readSite } from "./site.js";
import { step, together } from "./steps.js";
import { WASM_TARGET } from "./toolchain.js";

const RECIPE = ["package-lock.json", "scripts/bindgen", "scripts/lib/build.js", "scripts/lib/toolchain.js"];
const PAGE_RECIPE = ["fonts", "page", "site", "static-pages"].map((name) => `scripts/lib/${name}.js`);
const WORKER_SOURCES = ["src", "Cargo.toml", "Cargo.lock"];
export const ENGINE_FEATURES = ["--no-default-features", "--features=device"];
const CARGO_FLAGS = ["--locked", "--target-dir=target"];
/** It is the compressed size that counts: inlining makes that larger, and like functions side by side make it smaller. */
const FOR_GZIP = ["--skip-pass=inlining-optimizing", "--reorder-functions-by-name"];
const CARGO_BUILDS = {
  worker: { profile: "release", features: [] },
  engine: { profile: "engine", features: ENGINE_FEATURES },
};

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

/** @type {Promise<void> | undefined} */
let compilingBindgen;

/** The Worker and the engine wait for the same compilation. */
function compileBindgen() {
  const compile = ["build", ...CARGO_FLAGS, "--profile=tool", "--package=bindgen"];
  compilingBindgen ??= step("Compiling wasm-bindgen", (exec) => exec("cargo", compile));
  return compilingBindgen;
}

/**
 * Compiles the crate, and writes its module and glue to `folder`.
 * @param {import("./steps.js").Exec} exec @param {keyof typeof CARGO_BUILDS} kind @param {string} folder
 */
async function compile(exec, kind, folder) {
  const { profile, features } = CARGO_BUILDS[kind];
  const flags = [...CARGO_FLAGS, `--profile=${profile}`, `--target=${WASM_TARGET}`, ...features];
  await together(exec("cargo", ["build", ...flags]), compileBindgen());
  await exec("target/tool/bindgen", [kind, `target/${WASM_TARGET}/${profile}/harb_al_sufun.wasm`, folder]);
}

/** A running server dies if it reads a half-written file, so the Worker is built aside and then moved in. */
const buildWorker = () =>
  step("Building the Worker", async (exec) => {
    const aside = join(ROOT, "build/next");
    const [wasm, glue] = [join(aside, "index_bg.wasm"), join(aside, "glue.js")];
    await compile(exec, "worker", aside);
    // The function names are a tenth of the upload. A panic still logs its file and line.
    await exec("wasm-opt", ["-O", ...FOR_GZIP, "--enable-exception-handling", "--strip-debug", wasm, "-o", wasm]);
    // To a Worker, a plain import of WebAssembly is its source.
    writeFileSync(glue, readFileSync(join(aside, "index.js"), "utf8").replace("import source ", "import "));
    const bundle = ["--bundle", "--format=esm", "--minify", "--external:*.wasm", "--external:cloudflare:*"];
    const aliases = [`--alias:worker-glue=${glue}`, "--alias:web-push-glue=./src/cloudflare/web-push.js"];
    await exec("esbuild", ["src/cloudflare/entry.js", ...bundle, ...aliases, `--outdir=${aside}`]);
    renameSync(wasm, join(ROOT, "build/index_bg.wasm"));
    renameSync(join(aside, "entry.js"), join(ROOT, "build/index.js"));
    rmSync(aside, { recursive: true });
  });

const buildEngine = () =>
  step("Building the page's engine", async (exec) => {
    const wasm = `${ENGINE}/engine_bg.wasm`;
    await compile(exec, "engine", ENGINE);
    await exec("wasm-opt", ["-Oz", ...FOR_GZIP, "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
  });

/** It changes with anything that a build reads. */
export const sourcesDigest = () => digestOf([...WORKER_SOURCES, ...PAGE_SOURCES]);

export async function build() {
  // Before minutes of compiling.
  readSite();
  compilingBindgen = undefined;
  await together(refresh("build", WORKER_SOURCES, buildWorker), refresh(ENGINE, WORKER_SOURCES, buildEngine));
  await refresh(SITE, [...PAGE_SOURCES, ENGINE, ...PAGE_RECIPE], () => step("Bundling the page", buildPage));
}
