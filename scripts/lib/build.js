// Builds the Worker into build/ and the page into public/dist/, each only when its sources changed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, ROOT, runStep } from "./shell.js";
import { useWorkerBuild } from "./toolchain.js";

const RECIPE = ["package-lock.json", "scripts/lib/build.js", "scripts/lib/toolchain.js"];
const BUNDLED_PACKAGES = ["lit-html", "@fontsource/tajawal"];

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).sort();
  return names.flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string} folder @param {string[]} sources @param {() => Promise<void>} make */
async function refresh(folder, sources, make) {
  const hash = createHash("sha256");
  for (const file of [...sources, ...RECIPE].flatMap(filesUnder))
    hash.update(file).update(readFileSync(join(ROOT, file)));
  const [stamp, digest] = [join(ROOT, folder, ".sources"), hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, digest);
}

async function buildWorker() {
  await useWorkerBuild();
  announce("Building the Worker");
  await runStep("worker-build", ["--release"]);
  // worker-build keeps the function names, a tenth of the upload. A panic still logs its file and line.
  await runStep("wasm-opt", ["--strip-debug", "build/index_bg.wasm", "-o", "build/index_bg.wasm"]);
}

async function buildPage() {
  announce("Bundling the page");
  const esbuild = await import("esbuild");
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ["public/js/main.js", "public/css/main.css"],
    outdir: "public/dist",
    entryNames: "[name]",
    assetNames: "[name]",
    loader: { ".woff2": "file" },
    external: ["/img/*"],
    bundle: true,
    minify: true,
    sourcemap: true,
    charset: "utf8",
    format: "esm",
    target: ["safari16", "chrome111", "firefox121"],
    legalComments: "none",
    banner: { js: "/*! Licences of the bundled code and font: NOTICES.txt */" },
  });
  const notices = BUNDLED_PACKAGES.map((name) => {
    return `${name}\n\n${readFileSync(join(ROOT, "node_modules", name, "LICENSE"), "utf8")}`;
  });
  writeFileSync(join(ROOT, "public/dist/NOTICES.txt"), notices.join("\n\n"));
}

export async function build() {
  await refresh("build", ["src", "Cargo.toml", "Cargo.lock"], buildWorker);
  await refresh("public/dist", ["public/js", "public/css"], buildPage);
}
