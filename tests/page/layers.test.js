import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { expect, test } from "./support.js";

/** What the linter finds in a copy of the page with these lines added, as `file rule`. */
function lintWith(t, planted) {
  const folder = mkdtempSync(join(tmpdir(), "sufun-layers-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const path of ["biome.json", ".gitignore", "site.json", "public/src"])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  for (const [file, line] of planted) {
    const path = join(folder, "public/src", file);
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, `${line}\n`);
  }
  const args = ["lint", "--reporter=github", "--max-diagnostics=none"];
  const { status, stdout } = spawnSync(join(ROOT, "node_modules/.bin/biome"), args, { cwd: folder, encoding: "utf8" });
  const found = stdout.matchAll(/title=lint\/\w+\/(\w+),file=\S*?public\/src\/([^,]+)/g);
  return { status, found: Array.from(found, ([, rule, file]) => `${file} ${rule}`).sort() };
}

/** A new file in `folder` that imports `target`. */
const importing = ([folder, target]) => [
  `${folder}/uses-${target.replace(/\W/g, "-")}.ts`,
  `import "${relative(folder, target)}";`,
];

const LAYERS = ["app", "board", "ui", "net", "storage", "i18n", "game"];
const PAIRS = LAYERS.flatMap((upper, index) => LAYERS.slice(index + 1).map((lower) => [upper, lower]));
const SHARED = [...LAYERS.slice(1), "browser", "ports"];
const IN_FEATURES = ["features/one", "features/one/views"];

test("the linter refuses every import that runs upwards or into a feature's files, and no other", (t) => {
  const allowed = [
    ...PAIRS.map(([upper, lower]) => [upper, `${lower}/leaf.ts`]),
    ...IN_FEATURES.flatMap((from) => SHARED.map((to) => [from, `${to}/leaf.ts`])),
    ...["app", ...IN_FEATURES].map((from) => [from, "features/other/index.ts"]),
    ["features/one/views", "features/one/session/leaf.ts"],
  ].map(importing);
  const refused = [
    ...PAIRS.map(([upper, lower]) => [lower, `${upper}/leaf.ts`]),
    ...SHARED.map((from) => [from, "features/other/index.ts"]),
    ...["app", ...IN_FEATURES].flatMap((from) =>
      ["features/other/leaf.ts", "features/other/views/index.ts", "main.ts"].map((to) => [from, to]),
    ),
    ...IN_FEATURES.map((from) => [from, "app/leaf.ts"]),
    ["game", "browser/leaf.ts"],
    ["browser", "game/leaf.ts"],
    ["unlisted", "game/leaf.ts"],
  ].map(importing);
  refused.push(["ui/lazily.ts", 'import("../app/leaf.ts");']);
  refused.push(["ui/types.ts", 'import type { Leaf } from "../app/leaf.ts";\nexport type Other = Leaf;']);
  expect(lintWith(t, [...allowed, ...refused])).toEqual({
    status: 1,
    found: refused.map(([file]) => `${file} noRestrictedImports`).sort(),
  });
});

test("the linter refuses an import cycle inside one folder", (t) => {
  const { status, found } = lintWith(t, [["game/grid.ts", 'import "./fleet.ts";']]);
  expect([status, found]).toEqual([1, expect.arrayContaining(["game/grid.ts noImportCycles"])]);
});
