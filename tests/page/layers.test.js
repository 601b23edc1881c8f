import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { expect, test } from "./support.js";

const LAYERS = ["app", "screens", "session", "widgets", "text", "game"];

/** What the linter finds in a copy of the page with these lines added, as `file rule`. */
function lintWith(t, planted) {
  const folder = mkdtempSync(join(tmpdir(), "sufun-layers-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const path of ["biome.json", ".gitignore", "public/js"])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  for (const [file, line] of Object.entries(planted)) {
    const path = join(folder, "public/js", file);
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, `${line}\n`);
  }
  const args = ["lint", "--reporter=github", "--max-diagnostics=none"];
  const { status, stdout } = spawnSync(join(ROOT, "node_modules/.bin/biome"), args, { cwd: folder, encoding: "utf8" });
  const found = stdout.matchAll(/title=lint\/\w+\/(\w+),file=\S*?public\/js\/([^,]+)/g);
  return { status, found: Array.from(found, ([, rule, file]) => `${file} ${rule}`).sort() };
}

test("the linter refuses every import that runs upwards, and none that runs down", (t) => {
  const pairs = LAYERS.flatMap((from) => LAYERS.filter((to) => to !== from).map((to) => [from, to]));
  const plant = ([from, to]) => [`${from}/uses-${to}.js`, `import "../${to}/leaf.js";`];
  const upwards = [
    ...pairs.filter(([from, to]) => LAYERS.indexOf(to) < LAYERS.indexOf(from)).map(plant),
    ...[
      plant(["game", "browser"]),
      plant(["browser", "game"]),
      plant(["unlisted", "game"]),
      plant(["app", "unlisted"]),
    ],
    ["app/uses-main.js", 'import "../main.js";'],
    ["screens/lazily.js", 'import("../app/leaf.js");'],
  ];
  expect(lintWith(t, Object.fromEntries([...pairs.map(plant), ...upwards]))).toEqual({
    status: 1,
    found: upwards.map(([file]) => `${file} noRestrictedImports`).sort(),
  });
});

test("the linter refuses a ring inside one folder", (t) => {
  const { status, found } = lintWith(t, { "game/grid.js": 'import "./fleet.js";' });
  expect([status, found]).toEqual([1, expect.arrayContaining(["game/grid.js noImportCycles"])]);
});
