// Builds public/ into the site that is served, public/dist/.
/** @import { BuildOptions, Metafile, Plugin } from "esbuild" */
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { centredFonts } from "./fonts.js";
import { Failure, ROOT } from "./shell.js";
import { readSite, SITE_FILE, withNames } from "./site.js";
import { applyAddress, writeStaticPages } from "./static-pages.js";

export const SITE = "public/dist";
export const ENGINE = "build/engine";
const [SCRIPT, STYLES] = ["public/src/main.ts", "public/src/main.css"];
const ROOM_FEATURE = "public/src/features/room/index.ts";
const SERVICE_WORKER = "public/src/service-worker/service-worker.ts";
/** By the names under which the page is told their addresses. A worker that shared a file with the page would start it. */
const WORKERS = {
  EFFECT_WORKER: "public/src/board/effect-worker.ts",
  ENGINE_WORKER: "public/src/net/engine-worker.ts",
};
const FEATURES = "public/src/features";
/** No screen of the game shows these. */
const NOT_KEPT_OFFLINE = /\.map$|\/about-\w+\.css$|(preview|challenge)\.jpg$|icon-\d+\.png$/;
const LANGUAGE_FILE = /public\/src\/i18n\/([\w-]+)\.ts$/;
const WORDS_FILE = /public\/src\/i18n\/(game\/)?[\w-]+\.ts$/;
const COMMENT_LINE = /^<!--.*-->$/;
const INLINE_SCRIPT = /(?<=<script>).*?(?=<\/script>)/s;
const COPIED = ["img", "_redirects", ".assetsignore"];
const MANIFEST = "manifest.webmanifest";
export const PAGE_SOURCES = [
  SITE_FILE,
  ...["src", "index.html", "_headers", MANIFEST, ...COPIED].map((name) => `public/${name}`),
];
const BUNDLED_PACKAGES = ["lit-html", "inapp-spy", "@fontsource/tajawal"];

/**
 * esbuild makes a file for each set of screens that share a module, so a first visit would fetch several.
 * With every lazy screen importing the main script, all that the main script needs falls into one.
 * @returns {Plugin}
 */
function oneFirstScript() {
  const lazy = new Set();
  return {
    name: "one-first-script",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind === "dynamic-import") lazy.add(join(resolveDir, path));
        return undefined;
      });
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (!lazy.has(path) || WORDS_FILE.test(path)) return undefined;
        return {
          contents: `${readFileSync(path, "utf8")}\nimport ${JSON.stringify(join(ROOT, SCRIPT))};`,
          loader: "ts",
        };
      });
    },
  };
}

/** @param {BuildOptions} options */
async function bundle(options) {
  const esbuild = await import("esbuild");
  const built = esbuild.build({
    absWorkingDir: ROOT,
    outdir: `${SITE}/assets`,
    entryNames: "[name]-[hash]",
    bundle: true,
    external: ["/img/*"],
    minify: true,
    sourcemap: true,
    charset: "utf8",
    target: ["safari16", "ios16", "chrome108", "firefox121"],
    legalComments: "none",
    ...options,
    metafile: true,
  });
  // esbuild has printed the errors.
  const { metafile } = await built.catch(() => Promise.reject(new Failure("The page did not build.")));
  return metafile.outputs;
}

/** @param {string} feature */
const stylesOf = (feature) => `${FEATURES}/${feature}/index.css`;

async function bundleAll() {
  const styled = readdirSync(join(ROOT, FEATURES)).filter((feature) => existsSync(join(ROOT, stylesOf(feature))));
  const apart = await bundle({
    entryPoints: [...Object.values(WORKERS), ...styled.map((feature) => ({ in: stylesOf(feature), out: feature }))],
    alias: { engine: `./${ENGINE}` },
    loader: { ".wasm": "file" },
    publicPath: "/assets",
  });
  const address = (/** @type {string} */ source) => addressOf(builtFrom(apart, source));
  const constants = {
    ...Object.fromEntries(Object.entries(WORKERS).map(([name, source]) => [name, address(source)])),
    // As text, since esbuild would give an object a file of its own, which a first visit would have to fetch.
    FEATURE_STYLES: JSON.stringify(Object.fromEntries(styled.map((name) => [name, address(stylesOf(name))]))),
  };
  const page = await bundle({
    entryPoints: [SCRIPT, STYLES],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    plugins: [oneFirstScript(), centredFonts],
    splitting: true,
    format: "esm",
  });
  return { ...apart, ...page };
}

/** @param {Metafile["outputs"]} outputs @param {string} source */
function builtFrom(outputs, source) {
  const holders = Object.keys(outputs).filter((file) => outputs[file]?.inputs[source]);
  // One stylesheet may import another's entry.
  const built = holders.find((file) => holders.length === 1 || outputs[file]?.entryPoint === source);
  if (!built) throw new Failure(`No built file holds ${source}.`);
  return built;
}

/** @param {string} built */
const addressOf = (built) => built.slice(SITE.length);

/** Links to the room's screens, all that they import but for the main script, and their styles. @param {Metafile["outputs"]} outputs */
function roomPreloads(outputs) {
  const files = new Set(Object.keys(outputs).filter((file) => outputs[file]?.entryPoint === ROOM_FEATURE));
  for (const file of files)
    for (const { kind, path } of outputs[file]?.imports ?? []) if (kind === "import-statement") files.add(path);
  files.delete(builtFrom(outputs, SCRIPT));
  const scripts = [...files].map((file) => `<link rel="modulepreload" href="${addressOf(file)}">`);
  return `${scripts.join("")}<link rel="preload" as="style" href="${addressOf(builtFrom(outputs, stylesOf("room")))}">`;
}

/** A link to each language's file. @param {Metafile["outputs"]} outputs */
function languagePreloads(outputs) {
  const links = Object.entries(outputs).flatMap(([file, { entryPoint }]) => {
    const language = entryPoint?.match(LANGUAGE_FILE)?.[1];
    return language ? `<link rel="modulepreload" href="${addressOf(file)}" data-language="${language}">` : [];
  });
  return links.join("");
}

/** The page's HTML, with its sources' addresses changed to those of the built files. @param {Metafile["outputs"]} outputs */
async function html(outputs) {
  // Comments and indentation go, and so does any CR: a browser hashes a script with its line ends as LF.
  const lines = withNames(readFileSync(join(ROOT, "public/index.html"), "utf8"))
    .split("\n")
    .map((line) => line.trim());
  const whole = lines.filter((line) => !COMMENT_LINE.test(line)).join("\n");
  const { transform } = await import("esbuild");
  // The inline script must run in browsers too old for the game.
  const { code } = await transform(whole.match(INLINE_SCRIPT)?.[0] ?? "", {
    minify: true,
    format: "iife",
    target: "es2015",
  });
  let page = whole.replace(INLINE_SCRIPT, () => code.trim());
  for (const source of [SCRIPT, STYLES])
    page = page.replace(source.slice("public".length), addressOf(builtFrom(outputs, source)));
  return page
    .replace('<template id="room-files">', `$&${roomPreloads(outputs)}`)
    .replace('<template id="language-files">', `$&${languagePreloads(outputs)}`);
}

/** The headers, with the policy allowing the page's one inline script by its hash. @param {string} page */
function headers(page) {
  const inline = page.match(INLINE_SCRIPT)?.[0] ?? "";
  const hash = createHash("sha256").update(inline).digest("base64");
  return readFileSync(join(ROOT, "public/_headers"), "utf8").replace("script-src", `script-src 'sha256-${hash}'`);
}

/** The first segment of each address that the service worker must leave to the server. @param {string[]} written */
function staticSegments(written) {
  const redirects = readFileSync(join(ROOT, "public/_redirects"), "utf8").match(/(?<=^\/)\w+(?= .* 302$)/gm) ?? [];
  return [...new Set([...written.filter((name) => !name.includes(".")), ...redirects])];
}

/**
 * Any change to the game changes this file, which is how a browser learns of it.
 * @param {Metafile["outputs"]} outputs @param {string[]} staticPages
 */
async function bundleServiceWorker(outputs, staticPages) {
  const pictures = readdirSync(join(ROOT, SITE, "img")).map((name) => `/img/${name}`);
  const all = [...Object.keys(outputs).map(addressOf), ...pictures, `/${MANIFEST}`];
  const files = all.filter((file) => !NOT_KEPT_OFFLINE.test(file)).sort();
  const hash = createHash("sha256");
  const source = join(ROOT, dirname(SERVICE_WORKER));
  for (const name of readdirSync(source)) hash.update(readFileSync(join(source, name)));
  for (const file of [...files, "index.html", "_headers"]) hash.update(readFileSync(join(ROOT, SITE, file)));
  const integrity = (/** @type {string} */ file) =>
    `sha256-${createHash("sha256")
      .update(readFileSync(join(ROOT, SITE, file)))
      .digest("base64")}`;
  const site = {
    version: hash.digest("hex").slice(0, 16),
    script: addressOf(builtFrom(outputs, SCRIPT)),
    files: Object.fromEntries(files.map((file) => [file, integrity(file)])),
    staticPages,
  };
  const define = { SITE: JSON.stringify(site) };
  await bundle({ entryPoints: [SERVICE_WORKER], outdir: SITE, entryNames: "sw", sourcemap: false, define });
}

/** A running server may be reading the site, so the new files come before the page that names them, and the old go last. */
export async function buildPage() {
  const [site, { address }] = [join(ROOT, SITE), readSite()];
  const outputs = await bundleAll();
  for (const name of COPIED) cpSync(join(ROOT, "public", name), join(site, name), { recursive: true });
  const notices = BUNDLED_PACKAGES.map((name) => {
    return `${name}\n\n${readFileSync(join(ROOT, "node_modules", name, "LICENSE"), "utf8")}`;
  });
  writeFileSync(join(site, "NOTICES.txt"), notices.join("\n\n"));
  writeFileSync(join(site, MANIFEST), withNames(readFileSync(join(ROOT, "public", MANIFEST), "utf8")));
  const styles = [STYLES, stylesOf("about")].map((source) => addressOf(builtFrom(outputs, source)));
  const written = await writeStaticPages(site, styles);
  const page = await html(outputs);
  writeFileSync(join(site, "_headers"), headers(page));
  writeFileSync(join(site, "index.html"), page);

  const wanted = {
    ".": [...COPIED, ...written, MANIFEST, "assets", "NOTICES.txt", "_headers", "index.html", "sw.js"],
    img: readdirSync(join(ROOT, "public/img")),
    assets: Object.keys(outputs).map((file) => basename(file)),
  };
  for (const [folder, names] of Object.entries(wanted)) {
    const stale = readdirSync(join(site, folder)).filter((name) => !names.includes(name));
    for (const name of stale) rmSync(join(site, folder, name), { recursive: true });
  }
  if (address) applyAddress(site, address);
  await bundleServiceWorker(outputs, staticSegments(written));
}
