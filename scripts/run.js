// Every npm script. It runs on Node 20, and first sets up whatever its task needs.
import { build, ENGINE_FEATURES } from "./lib/build.js";
import { useChromium } from "./lib/chromium.js";
import { checkEngines } from "./lib/engines.js";
import { announce, Failure, main, run } from "./lib/shell.js";
import { together } from "./lib/steps.js";
import { BUILD_ADVICE, useNode, usePackages, useRust, WASM_TARGET } from "./lib/toolchain.js";
import { rebuildOnEdit } from "./lib/watch.js";
import { serve, wrangler } from "./lib/wrangler.js";

/** @typedef {Record<string, (args: string[]) => Promise<void>>} Tasks */

const SERVED_LAYERS = ["api", "browser", "engines", "package"];

/** @param {string[]} layers @returns {Tasks[string]} */
const playwright = (layers) => async (args) => {
  await build();
  if (layers.includes("browser")) await useChromium();
  if (layers.includes("engines")) checkEngines();
  await run("playwright", ["test", "--config", "tests", ...layers.map((layer) => `--project=${layer}`), ...args]);
};

/** @type {Tasks} */
const PURE_LAYERS = {
  // One process, since loading the assertions takes longer than the tests.
  page: (args) => run("node", ["--test", "--experimental-test-isolation=none", ...args, "tests/page/*.test.js"]),
  rust: (args) => run("cargo", ["test", "--locked", ...args]),
};

/**
 * Runs the pure layers, and then these served ones.
 * @param {string[]} served @param {string[]} args Playwright's @param {string[]} [rustArgs]
 */
async function testInStages(served, args, rustArgs = []) {
  // The served layers run together, so that one has the processor while another waits on a real clock.
  const stages = { ...PURE_LAYERS, [served.join(", ")]: () => playwright(served)(args) };
  for (const [name, stage] of Object.entries(stages)) {
    announce(`Testing: ${name}`);
    await stage(name === "rust" ? rustArgs : []);
  }
}

/** `quick` leaves out the review's calibration, and the served tests with no "@quick" in their title. @type {Tasks} */
const TESTS = {
  quick: (args) => testInStages(["api", "browser"], ["--grep=@quick", ...args], ["--", "--skip=calibrated"]),
  all: (args) => testInStages(SERVED_LAYERS, args),
  ...PURE_LAYERS,
  ...Object.fromEntries(SERVED_LAYERS.map((name) => [name, playwright([name])])),
};

/** @param {string} script @returns {Tasks[string]} */
const withBrowser = (script) => async (args) => {
  await build();
  await useChromium();
  await run("node", [script, ...args]);
};

/** In a Node that is new enough. Each says for itself what went wrong. @param {string} name @returns {Tasks[string]} */
const operatorCommand = (name) => (args) =>
  run("node", [`scripts/operator/${name}.js`, ...args]).catch((error) => {
    process.exitCode = error.exitCode;
  });

/** @type {Tasks} */
const BENCHMARKS = {
  async server(args) {
    await build();
    await run("node", ["bench/server.js", ...args]);
  },
  computer: () => run("cargo", ["bench", "--locked", "--bench", "computer"]),
  voyage: () => run("cargo", ["bench", "--locked", "--bench", "voyage"]),
  page: withBrowser("bench/page.js"),
};

/** @param {Tasks} tasks @param {string[]} words the task's name, then its arguments */
function choose(tasks, [name = "", ...args]) {
  const task = Object.hasOwn(tasks, name) && tasks[name];
  if (!task) throw new Failure(`"${name}" is not one of: ${Object.keys(tasks).join(", ")}.`, 2);
  return task(args);
}

/** @type {Tasks} */
const TASKS = {
  build,
  wrangler: (args) => wrangler(args),
  pictures: withBrowser("scripts/pictures.js"),
  bench: (args) => choose(BENCHMARKS, args.length ? args : ["server"]),
  async start(args) {
    await build();
    await serve(args);
  },
  async dev(args) {
    await build();
    const stopped = new AbortController();
    await Promise.all([serve(args).finally(() => stopped.abort()), rebuildOnEdit(stopped.signal)]);
  },
  async deploy(args) {
    await build();
    await operatorCommand("deploy")(args);
  },
  smoke: operatorCommand("smoke"),
  stats: operatorCommand("stats"),
  test: (args) => choose(TESTS, args.length ? args : ["quick"]),
  async lint() {
    await run("cargo", ["fmt", "--all", "--check"]);
    await run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
    for (const features of [[], ENGINE_FEATURES])
      await run("cargo", ["clippy", "--locked", "--target", WASM_TARGET, ...features, "--", "-D", "warnings"]);
    await run("biome", ["ci", "--error-on-warnings"]);
    for (const project of ["public/src", "public/src/service-worker", "scripts"])
      await run("tsc", ["--project", project]);
  },
  async format() {
    await run("cargo", ["fmt", "--all"]);
    await run("biome", ["check", "--write"]);
  },
};

await main(async () => {
  const needsRust = !/^(test page|smoke|stats)\b/.test(process.argv.slice(2).join(" "));
  await together(useNode(BUILD_ADVICE).then(usePackages), ...(needsRust ? [useRust()] : []));
  await choose(TASKS, process.argv.slice(2));
});
